#pragma once

#include "core/precision/dumps/layer_dump.h"

#include <array>

namespace faultline::precision {

/// How far one value of a call is from its partner.
struct ValueError {
    const DumpValue* base = nullptr;
    const DumpValue* changed = nullptr;
    double error = 0;  ///< Relative. Infinite for another shape, another checksum, or NaN on one side.
    double excess = 0; ///< The error over the tolerance of the type, so above 1 they differ.
};

/// The worst value of each kind.
struct CallErrors {
    ValueError data;    ///< The first tensor among the inputs.
    ValueError other;   ///< Any further tensor among them. Most are weights.
    ValueError weight;  ///< The parameters of a module.
    ValueError setting; ///< The plain arguments.
    ValueError output;
};

/// By statistics or checksums alone.
CallErrors errorsByFigures(const DumpedCall& base, const DumpedCall& changed);

/// By the elements, where both dumps have them. `folders` are those of the two `dump.json` files.
CallErrors errorsByPayloads(const DumpedCall& base, const DumpedCall& changed, const std::array<Path, 2>& folders,
                            Progress& progress);

/// Empty if it was not dumped.
Path payloadOf(const DumpValue& value, const Path& folder);

} // namespace faultline::precision
