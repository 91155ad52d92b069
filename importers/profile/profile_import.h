#pragma once

#include "core/case/file/case_writer.h"
#include "importers/format/format.h"
#include "importers/profile/layout/capture_files.h"

namespace faultline::importers {

/// Reads one capture: from its database if that can be read, else from its trace and tables. Without any events, the
/// result is a source of the kind `Summary`, or nothing but its report.
void importProfile(const CaptureFiles& files, const ReadContext& context, ImportedSource& result);

} // namespace faultline::importers
