#pragma once

#include "core/base/path.h"
#include "importers/pipeline/import_watch.h"

#include <cstdint>

namespace faultline::importers {

/// What becomes of the sources in the case that the inputs do not hold. With `Remove` the case mirrors its inputs, but
/// still keeps what is out of reach for the moment, and all that is gone if it has notes.
enum class OtherSources : std::uint8_t { Keep, Remove };

/// Whether text that tells of no Ascend software and no error is worth opening. For `diagnose` it is: no fault is an
/// answer.
enum class PlainText : std::uint8_t { Refuse, Accept };

/// How many of the inputs' sources were imported now, and how many were in the case already.
struct ImportOutcome {

    std::size_t imported = 0;
    std::size_t reused = 0;
};

struct ImportOptions {
    OtherSources others = OtherSources::Keep;
    PlainText plainText = PlainText::Refuse;
    ImportWatch* watch = nullptr;
};

} // namespace faultline::importers
