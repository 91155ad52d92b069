#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/gui/gui.h"
#include "app/output/output_file.h"
#include "core/base/text.h"

namespace faultline::app {
namespace {

struct ScreenshotOptions {
    CaseOptions input;
    ScreenshotRequest request;
};

void parseSize(const std::string& text, ScreenshotRequest& request)
{
    constexpr std::int64_t largest = 8192;
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    const std::int64_t width = parseInteger(sides.front()).value_or(0);
    const std::int64_t height = parseInteger(sides.back()).value_or(0);
    if (sides.size() != 2 || width < 640 || height < 480 || width > largest || height > largest)
        throw CLI::ValidationError(
            "--size", printable(msg("expected WIDTHxHEIGHT from 640x480 to 8192x8192, not %1").with(text)));

    request.width = static_cast<int>(width);
    request.height = static_cast<int>(height);
}

} // namespace

Command screenshotCommand(CLI::App& app)
{
    const auto options = std::make_shared<ScreenshotOptions>();
    ScreenshotRequest& request = options->request;
    app.add_option("PATH", options->input.paths,
                   "Profiles, fault bundles, logs or cases; without any, the welcome page");
    app.add_option("-o,--output", request.output, "The picture to write")->required()->type_name("PNG");
    app.add_option("--page", request.page, "Default: the page that the window would open on");
    app.add_option("--by", request.view, "The view of that page, as its command names it")
        ->type_name("VIEW")
        ->needs("--page");
    if (hasGui())
        app.get_option("--page")->transform(CLI::IsMember(screenshotPages(), CLI::ignore_case));
    app.get_option("--page")->transform([](std::string name) {
        std::ranges::replace(name, '-', ' ');
        return name;
    });
    app.add_option_function<std::string>(
           "--size", [&request](const std::string& text) { parseSize(text, request); }, "Default: 1600x900")
        ->type_name("WxH");
    app.add_option("--theme", request.theme, "Default: light")
        ->transform(CLI::IsMember({"light", "dark"}, CLI::ignore_case));
    app.add_option("--select", request.slice, "Select this slice on the timeline and zoom to it")
        ->type_name("SLICE_ID");

    return [options] {
        const CaseOptions& input = options->input;
        refuseToReplaceInput(input.paths, options->request.output);
        const CasePointer opened = input.paths.empty() ? nullptr : input.open(importers::PlainText::Accept);
        if (opened)
            refuseToReplaceSource(*opened, options->request.output);
        saveScreenshot(opened, input.paths, options->request);
        return ExitStatus::Done;
    };
}

} // namespace faultline::app
