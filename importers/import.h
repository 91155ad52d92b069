#pragma once

#include "core/base/path.h"
#include "core/base/result.h"
#include "importers/pipeline/discovery.h"

namespace faultline {

/// What becomes of the sources in the case that the inputs do not hold. With `Remove` the case mirrors its inputs, but
/// still keeps what is out of reach for the moment, and all that is gone if it has notes.
enum class OtherSources : std::uint8_t { Keep, Remove };

/// Whether text that tells of no Ascend software and no error is worth opening. For `diagnose` it is: no fault is an
/// answer.
enum class PlainText : std::uint8_t { Refuse, Accept };

struct GivenInput {
    InputPath root;
    ImportReport omissions; ///< What is known to be missing under it, as after fetching it from a host.
};

/// How many of the inputs' sources were imported now, and how many were in the case already.
struct ImportOutcome {

    std::size_t imported = 0;
    std::size_t reused = 0;
};

/// Called from any thread with the case's path, when a capture is in it and more sources are to come.
using PartialCaseListener = std::function<void(const Path&)>;

/// Brings a case up to date with the inputs, and creates it if need be. Unchanged sources are not read again.
/// What cannot be read costs only itself and goes into the import report; an error means that nothing could be
/// read, which leaves the case as it was, that the case could not be written, or that the work was cancelled.
Result<ImportOutcome> importInto(const Path& casePath, const std::vector<GivenInput>& inputs, OtherSources others,
                                 PlainText plainText, Progress& progress, const PartialCaseListener& listener = {});

} // namespace faultline
