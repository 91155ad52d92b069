#include "app/gui/main_window.h"
#include "app/gui/settle.h"
#include "core/base/parallel.h"
#include "core/base/path.h"
#include "core/performance/findings/findings.h"
#include "measure.h"
#include "tests/bench/measure.h"
#include "tests/support/rooms.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/overview_strip.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_view.h"

#include <QApplication>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <fmt/core.h>

#include <random>

namespace faultline {
namespace {

void showAtFullSize(MainWindow& window)
{
    window.applyTheme("light");
    window.resize(1920, 1080);
    window.show();
    settle(window);
}

/// The baseline: 50 rows of one-pixel bars across 1920x1080.
double plainPaint()
{
    QImage image(1920, 1080, QImage::Format_RGB32);
    std::vector<double> runs(15);
    std::ranges::generate(runs, [&] {
        return secondsOf([&] {
            QPainter painter(&image);
            for (int row = 0; row < 50; ++row) {
                for (int x = 0; x < image.width(); ++x)
                    painter.fillRect(x, row * 21, 1, 20, QColor(x % 256, row * 5, 128));
            }
        });
    });
    return medianOf(runs);
}

/// At each scroll position: zooms from the whole case to single events, panning on the way, and out again.
std::vector<double> frameTimes(TimelineView& timeline, QWidget& overview)
{
    constexpr int stops = 8;
    constexpr int levels = 26;
    std::vector<double> frames;
    const auto frame = [&](const std::function<void(Viewport&)>& move) {
        Viewport view = timeline.view();
        move(view);
        timeline.setView(view);
        frames.push_back(secondsOf([&] {
            timeline.viewport()->repaint();
            overview.repaint();
        }));
        QCoreApplication::processEvents();
    };

    QScrollBar& bar = *timeline.verticalScrollBar();
    for (int stop = 0; stop < stops; ++stop) {
        bar.setValue(stop < stops / 2 ? stop * bar.pageStep() : bar.maximum() * stop / stops);
        for (int step = 0; step < 2 * levels; ++step) {
            frame([&](Viewport& view) { view.zoom(step < levels ? 1.7 : 1 / 1.7, 300 + 130 * stop); });
            frame([](Viewport& view) { view.pan(60); });
            frame([](Viewport& view) { view.pan(-40); });
        }
    }
    return frames;
}

/// To places that were never shown, at zooms from a hundredth of the case to a few events.
std::vector<double> jumpTimes(MainWindow& window, TimelineView& timeline)
{
    const TimeRange whole = timeline.source()->time().value_or(TimeRange());
    std::minstd_rand random(1);
    std::vector<double> jumps;
    for (Nanos length = whole.length() / 100; length > 100'000; length /= 2) {
        const Nanos begin = whole.begin + whole.length() / 1000 * static_cast<Nanos>(random() % 980);
        jumps.push_back(secondsOf([&] {
            timeline.zoomTo({begin, begin + length});
            settle(window);
        }));
    }
    return jumps;
}

/// From typing to the count, before any block of slices is cached.
double searchTime(MainWindow& window)
{
    const auto& bar = *window.findChild<SearchBar*>();
    auto& text = *bar.findChild<QLineEdit*>();
    const double seconds = secondsOf([&] {
        text.setText("aclnn");
        while (bar.counter()->isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    if (!bar.search() || bar.search()->count() == 0)
        throw std::runtime_error("the search found nothing");

    text.clear();
    settle(window);
    return seconds;
}

} // namespace

void probeView(const Path& casePath, bool withFrames)
{
    MainWindow window(Workspace(casePath.parent_path() / "home"), Saving::Nothing);
    showAtFullSize(window);

    fmt::print("{}\n", secondsOf([&] {
                   window.opener().open({casePath.c_str()}, "timeline");
                   settle(window);
               }));
    auto* timeline = window.findChild<TimelineView*>();
    if (!timeline || !timeline->isFrameComplete())
        throw std::runtime_error("the case did not open to a complete frame");
    if (!withFrames)
        return;

    const double search = searchTime(window);
    timeline->changeLanes([](LaneTree& lanes) { lanes.setAllExpanded(true); });
    settle(window);
    const double slowestJump = std::ranges::max(jumpTimes(window, *timeline));
    timeline->showAll();
    const double frame = percentileOf(frameTimes(*timeline, *window.findChild<OverviewStrip*>()), 0.95);
    fmt::print("{}\n{}\n{}\n{}\n", slowestJump, frame, plainPaint(), search);

    // So that the peak memory includes the statistics of everything.
    timeline->setRange(LaneRange{TimeRange::everything(), timeline->lanes().tracksBetween(0, INT_MAX)});
    settle(window);
}

void probeFirstPicture(const Path& input)
{
    const Path home = input.parent_path() / "new-home";
    std::filesystem::remove_all(home);
    MainWindow window(Workspace(home), Saving::Nothing);
    showAtFullSize(window);

    const auto showsLanes = [&] {
        const auto* timeline = window.findChild<TimelineView*>();
        return timeline && timeline->isVisible() && timeline->isFrameComplete();
    };
    fmt::print("{}\n", secondsOf([&] {
                   window.opener().open({input.c_str()});
                   while (!showsLanes() && window.opener().job().isBusy())
                       QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                   window.repaint();
               }));
    if (!showsLanes() || !window.caseView()->source().hasPreviews())
        throw std::runtime_error("no lanes were shown before the import ended");
    window.opener().job().cancel();
    waitForBackgroundWork();
}

void probeOverview(const Path& casePath)
{
    MainWindow window(Workspace(casePath.parent_path() / "home"), Saving::Nothing);
    showAtFullSize(window);

    fmt::print("{}\n", secondsOf([&] {
                   window.opener().open({casePath.c_str()});
                   settle(window);
               }));
    if (!window.caseView() || !window.caseView()->snapshot().openCase->has<performance::Findings>())
        throw std::runtime_error("the Overview has no findings");
}

void probeLogs(const Path& logs)
{
    MainWindow window(Workspace(logs.parent_path() / "home"));
    showAtFullSize(window);
    window.opener().open({logs.c_str()});
    settle(window);
    fmt::print("{}\n", secondsOf([&] {
                   window.navigator().goTo({.page = "logs"});
                   settle(window);
               }));

    QScrollBar& bar = *window.findChild<QTableView*>("logLines")->verticalScrollBar();
    std::vector<double> jumps(20);
    std::ranges::generate(jumps, [&] {
        return secondsOf([&] {
            bar.setValue(bar.value() + bar.maximum() / 20);
            settle(window);
        });
    });
    fmt::print("{}\n", std::ranges::max(jumps));
}

void probePages(const Path& casePath)
{
    MainWindow window(Workspace(casePath.parent_path() / "home"), Saving::Nothing);
    showAtFullSize(window);

    // A timer that cannot fire shows for how long the window was blocked.
    QElapsedTimer sinceBeat;
    qint64 longestPause = 0;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, [&] { longestPause = std::max(longestPause, sinceBeat.restart()); });
    sinceBeat.start();
    heart.start(1);

    window.opener().open({casePath.c_str()});
    settle(window);
    const auto switchTo = [&](const std::string& page) {
        const double seconds = secondsOf([&] {
            window.navigator().goTo({.page = page});
            settle(window);
            window.repaint();
        });
        QCoreApplication::processEvents();
        return seconds;
    };
    for (const char* page : pagesSwitched)
        switchTo(page);
    fmt::print("{}\n", longestPause);

    for (const char* page : pagesSwitched)
        fmt::print("{}\n", switchTo(page) * 1000);
}

} // namespace faultline
