#pragma once

#include "core/base/message.h"
#include "core/base/path.h"
#include "core/base/progress.h"

#include <optional>
#include <string>
#include <vector>

namespace faultline::precision {

/// One tensor or plain argument of a call. A figure that the dump lacks is not set.
struct DumpValue {
    enum class Role : std::uint8_t { Input, Parameter, Output };

    Role role = Role::Input;
    std::string place; ///< Such as `input.1.0` or `parameters.weight`.
    std::string dtype; ///< In lower case and without `torch.`. Empty for a plain argument.
    std::string shape; ///< Of a plain argument, its value.
    std::optional<double> max;
    std::optional<double> min;
    std::optional<double> mean;
    std::optional<double> norm;
    double count = 1; ///< Of its elements.
    std::string checksum;
    std::string payload; ///< The name of its file in `dump_tensor_data`.

    bool isTensor() const { return !dtype.empty(); }
};

/// A call of an API or a module, forward or backward.
struct DumpedCall {
    std::string name;
    std::string parent;     ///< The call of the module around it.
    std::string sourceLine; ///< Such as `model.py:28 (forward)`.
    std::vector<DumpValue> values;
};

/// What msprobe has dumped of one step on one rank.
struct LayerDump {
    Path folder;
    std::optional<std::int64_t> step;
    std::optional<std::int64_t> rank;
    std::vector<DumpedCall> calls; ///< In the order in which they ended, so a module follows the calls inside it.
    bool isCut = false;
};

/// Reads a `dump.json`, and the `stack.json` and `construct.json` beside it.
LayerDump readLayerDump(const Path& file, const Progress& progress);

/// `layers.1.down` for a call of that module. Empty for any other name.
std::string modulePathOf(const std::string& call);

/// Of the call, or else of the module around it.
std::string modulePathOf(const DumpedCall& call);

/// Such calls give memory that nothing has written yet.
bool isUninitialised(const std::string& call);

/// "Torch.exp.1.forward in layers.1 (model.py:28 (forward))"
Message describeCall(const DumpedCall& call);

} // namespace faultline::precision
