#include "core/base/path.h"
#include "measure.h"
#include "tests/bench/measure.h"
#include "tests/support/rooms.h"
#include "widgets/kit/scale.h"

#include <QApplication>
#include <fmt/core.h>

#include <set>

namespace {

void runRows(const faultline::Path& folder, std::set<std::string> rows)
{
    if (rows.empty())
        rows = {"demo",  "demo-json", "fleet", "limits", "link",      "live",    "logs",  "failure",
                "pages", "precision", "ranks", "real",   "real-json", "scaling", "tuning"};
    std::filesystem::create_directories(folder);
    qputenv("FAULTLINE_HOME", (folder / "home").c_str());

    for (const std::string& row : rows) {
        if (row.starts_with("real") && !std::filesystem::exists(SHARED_FOLDER "/tools/grow-profile"))
            fmt::print("\nreal profile: skipped, since the real samples are not beside the checkout\n");
        else if (row == "demo" || row == "real")
            faultline::benchProfiles(folder, row);
        else if (row == "demo-json" || row == "real-json")
            faultline::benchTrace(folder, row.substr(0, row.find('-')));
        else if (row == "cluster")
            faultline::benchCluster(folder);
        else if (row == "huge")
            faultline::benchHuge(folder);
        else if (row == "billion")
            faultline::benchBillion(folder);
        else if (row == "ranks")
            faultline::benchRanks(folder);
        else if (row == "pages")
            faultline::benchPages(folder);
        else if (row == "fleet")
            faultline::benchFleet(folder);
        else if (row == "scaling")
            faultline::benchScaling(folder);
        else if (row == "limits")
            faultline::benchLimits(folder);
        else if (row == "link")
            faultline::benchLink(folder);
        else if (row == "live")
            faultline::benchLive(folder);
        else if (row == "logs")
            faultline::benchLogs(folder);
        else if (row == "precision")
            faultline::benchPrecision(folder);
        else if (row == "tuning")
            faultline::benchTuning(folder);
        else if (row == "failure")
            faultline::benchFailedCluster(folder);
        else
            throw std::runtime_error("there is no row " + row + "; docs/performance.md lists them");
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.empty())
        throw std::runtime_error("usage: faultline_bench FOLDER [ROW...]");

    if (std::set<std::string>{"--open", "--view", "--logs", "--live", "--fleet", "--pages", "--curves", "--answer",
                              "--first", "--overview"}
            .contains(arguments[0])) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false");
        const QApplication application(argc, argv);
        QApplication::setStyle("Fusion");
        faultline::widgets::chooseApplicationFont();
        if (arguments[0] == "--logs")
            faultline::probeLogs(arguments.at(1));
        else if (arguments[0] == "--first")
            faultline::probeFirstPicture(arguments.at(1));
        else if (arguments[0] == "--overview")
            faultline::probeOverview(arguments.at(1));
        else if (arguments[0] == "--pages")
            faultline::probePages(arguments.at(1));
        else if (arguments[0] == "--curves")
            faultline::probeCurves(arguments.at(1));
        else if (arguments[0] == "--answer")
            faultline::probeAnswer(arguments.at(1));
        else if (arguments[0] == "--fleet")
            faultline::probeFleet(arguments.at(1));
        else if (arguments[0] == "--live")
            faultline::probeLive(arguments.at(1));
        else
            faultline::probeView(arguments.at(1), arguments[0] == "--view");
    } else if (arguments[0] == "--json-floor") {
        fmt::print("{}\n", faultline::jsonFloor(arguments.at(1)));
    } else {
        runRows(arguments[0], {arguments.begin() + 1, arguments.end()});
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
