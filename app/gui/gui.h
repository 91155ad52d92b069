#pragma once

#include "app/output/report_file.h"
#include "core/base/path.h"

namespace faultline::app {

/// False in a build with `-DFAULTLINE_GUI=OFF`.
bool hasGui();

/// Shows the window until the user closes it. False if there is no display to show it on.
bool runWindow(const std::vector<std::string>& paths);

/// The ids of all pages. Empty in a build without the window.
std::vector<std::string> screenshotPages();

struct ScreenshotRequest {
    std::string output;
    std::string page; ///< One of `screenshotPages`; empty for the one that the case opens on.
    std::string view; ///< Of that page, as after `--by`. Empty for its first.
    std::string theme = "light";
    int width = 1600;
    int height = 900;
    std::optional<std::int64_t> slice;
};

/// Draws its figures, without a display, and writes it in the format of the path. A build without the window leaves
/// the figures out, and refuses PDF.
void saveReport(ReportDraft draft, const Path& path, Progress& progress);

/// Draws the real window, off screen, once it has loaded all that it shows. `opened` may be null.
void saveScreenshot(const CasePointer& opened, const std::vector<std::string>& paths, const ScreenshotRequest& request);

} // namespace faultline::app
