#include "app/gui/gui.h"
#include "core/base/path.h"

namespace faultline::app {

bool hasGui()
{
    return false;
}

bool runWindow(const std::vector<std::string>& /*paths*/)
{
    return false;
}

std::vector<std::string> screenshotPages()
{
    return {};
}

void saveScreenshot(const CasePointer& /*opened*/, const std::vector<std::string>& /*paths*/,
                    const ScreenshotRequest& /*request*/)
{
    throw Error(msg("This Faultline was built without its window (FAULTLINE_GUI=OFF), so it cannot draw one."));
}

void saveReport(ReportDraft draft, const Path& path, Progress& /*progress*/)
{
    if (reportFormatOf(path) == ReportFormat::Pdf)
        throw Error(msg("This Faultline was built without its window (FAULTLINE_GUI=OFF), so it cannot draw a PDF. "
                        "Write .html or .md."));

    draft.report.subtitle =
        msg("%1 It was built without its window, so there are no pictures.").with(draft.report.subtitle);
    writeTextReport(draft, path);
}

} // namespace faultline::app
