#pragma once

#include "core/base/progress.h"
#include "core/case/blocks/encoded_capture.h"
#include "core/case/model/source.h"
#include "importers/input/input_path.h"

namespace faultline {

/// A format of which one file is a whole capture. The vendor's own formats are not, since their files complete each
/// other.
struct LoneFormat {
    bool (*recognises)(std::string_view head);
    std::optional<EncodedCapture> (*import)(const InputPath& file, std::size_t threads, Progress& progress,
                                            ImportReport& report);
};

/// By the first bytes of a file. Null if it is of none.
const LoneFormat* loneFormatOf(std::string_view head);

} // namespace faultline
