#include "app/cli/compare_options.h"
#include "core/performance/kernel_profile/compare_kernels.h"

namespace faultline::app {

namespace {

struct KernelsOptions : CompareOptions {
    double percent = performance::usualKernelTolerance * 100;
};

ExitStatus runCompareKernels(const KernelsOptions& options)
{
    const auto profilesAt = [](const std::string& path) {
        const OpenCase openCase(CaseOptions{{}, {path}}.open());
        return performance::kernelProfilesOf(openCase, TerminalProgress().progress());
    };
    const FileComparison result = performance::compareKernelProfiles(
        profilesAt(options.paths[0]), profilesAt(options.paths[1]), options.percent / 100);
    const std::vector<std::string_view> keys = {"name", "figure", "base_text", "new_text", "change"};
    options.writeDocument(msg("Comparison of two kernel profiles"), result, keys);
    return options.report(result, keys);
}

} // namespace

Command compareKernelsCommand(CLI::App& app)
{
    const auto options = std::make_shared<KernelsOptions>();
    options->declare(app,
                     {{{"BASE", "What msprof op has written for the earlier build"}, {"NEW", "The one in question"}}});
    app.add_option("--tolerance", options->percent, "By how many per cent a kernel may be slower. Default: 5")
        ->type_name("PERCENT")
        ->check(CLI::NonNegativeNumber);
    return [options] { return options->run([&] { return runCompareKernels(*options); }); };
}

} // namespace faultline::app
