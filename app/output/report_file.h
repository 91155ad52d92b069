#pragma once

#include "core/base/path.h"
#include "core/document/wording.h"
#include "core/workspace/report/report.h"

namespace faultline::app {

enum class ReportFormat : std::uint8_t { Html, Pdf, Markdown };

/// By the name's ending.
std::optional<ReportFormat> reportFormatOf(const Path& path);

/// A report, and how it is to be worded.
struct ReportDraft {
    workspace::Report report;
    document::Wording wording;

    /// Makes the wording replace the names in `cases` and the hosts known in `dataFolder`, and says so under the title.
    void redact(const std::vector<CasePointer>& cases, const std::vector<std::string>& hiddenWords,
                const Path& dataFolder, const Progress& progress);

    /// In the user's language.
    static ReportDraft of(workspace::Report report);
};

/// Writes HTML, or Markdown with its pictures in the folder `<name>-pictures`. A failure leaves an earlier report
/// whole.
void writeTextReport(const ReportDraft& draft, const Path& path);

} // namespace faultline::app
