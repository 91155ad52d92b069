#pragma once

#include "core/failures/timeline_link.h"
#include "widgets/parts/theme.h"

namespace faultline {

/// The verdict first; below it all that is known. Links are `slice:<id>`, `time:<ns>`, `chip:<id>`, `host:`, and
/// `line:<n>` for the verdict's evidence. `notes` is HTML that goes under the verdict.
QString faultHtml(const Case& source, const Failure& diagnosed, const FaultLink& link, const QString& notes,
                  const Theme& theme);
QString problemHtml(const Failure& problem, const QString& notes, const Theme& theme);

} // namespace faultline
