#pragma once

#include "core/case/blocks/block_buffer.h"
#include "core/case/file/case.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/logs/log_record.h"
#include "importers/format/format.h"

namespace faultline::importers {

/// What the first pass finds in one input, which may be an archive.
struct Survey {
    InputPath input;
    std::vector<BundleFile> files;
    std::vector<failures::LogContent> contents; ///< Of those files that have text, in their order.
    std::vector<KernelMetadata> kernels;
    ImportReport report;
    ImportReport leftOut; ///< Only the first of each kind in the whole import is named.
};

/// The logs that an earlier import of the same source has left in the case.
struct EarlierLogs {
    CasePointer source; ///< Null if there are none.
    Bundle bundle;
};

/// Masks, searches and compresses every log, and reads the headers of the other files. A file that cannot be read
/// costs only itself. Text that is no log is left out, unless the user has named it. An input whose logs are among
/// the `earlier` ones and have not changed is not opened.
std::vector<Survey> surveyInputs(const std::vector<FoundFile>& inputs, const EarlierLogs& earlier,
                                 const failures::CataloguePointer& catalogue, const ReadContext& context,
                                 BlockBuffer& text);

/// Raise this when the same logs would be stored in another way.
constexpr int logsFormatVersion = 2;

} // namespace faultline::importers
