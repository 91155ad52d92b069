#include "app/gui/gui.h"

#include "app/gui/given_paths.h"
#include "app/gui/main_window.h"
#include "app/gui/report_dialog.h"
#include "app/gui/settle.h"
#include "app/opening/language.h"
#include "app/output/output_file.h"
#include "core/base/parallel.h"
#include "core/base/platform/scoped_variable.h"
#include "core/base/platform/startup.h"
#include "core/base/platform/whole_file.h"
#include "core/case/file/slice_reader.h"
#include "core/hosts/ssh/ssh_link.h"
#include "widgets/charts/drawing_recorder.h"
#include "widgets/hosts/login_dialog.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/work_queue.h"
#include "widgets/print/figures.h"

#include <QApplication>
#include <QByteArrayList>
#include <QGuiApplication>
#include <QMessageLogContext>

namespace faultline::app {
namespace {

/// Points Qt to the plug-ins and fonts of the portable package. It must exist while Qt starts.
class PortableSetup {
public:
    PortableSetup()
    {
        if (portableFolder().empty())
            return;

        QCoreApplication::setLibraryPaths({QString::fromStdString((portableFolder() / "lib/plugins").string())});
        m_fonts.emplace("FONTCONFIG_FILE", (portableFolder() / "share/fonts/fonts.conf").string());
    }

private:
    std::optional<ScopedVariable> m_fonts;
};

/// The command line is parsed already, so Qt gets none of it.
class Application : public QApplication {
public:
    explicit Application(const PortableSetup& /*setup*/ = {}) : QApplication(argumentCount, arguments.data())
    {
        setApplicationName("faultline");
        setDesktopFileName("faultline");
        setStyle("Fusion");
        widgets::chooseApplicationFont();
        installLanguage();
    }

    /// The window is gone by now, and has cancelled all but its writes. A capture still needs its login to end its
    /// job, and a login keeps a thread of the pool until it is closed.
    ~Application() override
    {
        widgets::WorkQueue::waitForAll();
        hosts::closeSshLinks();
        waitForBackgroundWork();
    }

private:
    static inline int argumentCount = 1;
    static inline std::string name = "faultline";
    static inline std::array<char*, 2> arguments = {name.data(), nullptr};
};

/// Qt aborts if it cannot reach a display. With `offscreen` as the last resort it starts, and can be asked.
bool choosePlatforms()
{
    if (isWindows)
        return true;

    QByteArrayList platforms;
    if (qEnvironmentVariableIsSet("DISPLAY"))
        platforms << "xcb";
    if (qEnvironmentVariableIsSet("WAYLAND_DISPLAY"))
        platforms << "wayland";
    if (!qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        platforms = {qgetenv("QT_QPA_PLATFORM")};

    qputenv("QT_QPA_PLATFORM", platforms.join(';') + ";offscreen");
    return !platforms.isEmpty();
}

void hideOffscreenNotices(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text)
{
    if (!text.startsWith("This plugin does not support") && !text.contains("XDG_RUNTIME_DIR"))
        std::fputs(qPrintable(text + '\n'), stderr);
}

void goOffscreen()
{
    if (isWindows) // Only its own platform has fonts there. Pictures get the size that was asked for.
        qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    else
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler(hideOffscreenNotices);
}

} // namespace

bool hasGui()
{
    return true;
}

bool runWindow(const std::vector<std::string>& paths)
{
    if (!choosePlatforms())
        return false;

    const Application application;
    if (QGuiApplication::platformName() == "offscreen")
        return false;

    const Workspace workspace = Workspace::standard();
    MainWindow window(workspace);
    window.applyTheme(Preferences(workspace.folder()).theme());
    hosts::setLoginPrompter(widgets::dialogPrompter(window));
    window.show();
    if (!paths.empty())
        window.opener().open(toQStrings(paths));
    QApplication::exec();
    hosts::setLoginPrompter(std::nullopt);
    return true;
}

void saveReport(ReportDraft draft, const Path& path, Progress& progress)
{
    goOffscreen();
    const Application application;
    widgets::drawCharts(draft.report);
    widgets::finishFigures(draft.report, draft.wording, progress);
    writeReport(draft, path, progress);
}

std::vector<std::string> screenshotPages()
{
    return Navigator::pageIds();
}

void saveScreenshot(const CasePointer& opened, const std::vector<std::string>& paths, const ScreenshotRequest& request)
{
    if (request.slice && !(opened && SliceReader(*opened).exists(SliceId::fromNumber(*request.slice))))
        throw Error(msg("The case has no slice with the id %1.").with(*request.slice));

    goOffscreen();
    const Application application;
    MainWindow window(Workspace::standard(), Saving::Nothing);
    window.applyTheme(widgets::toQString(request.theme));
    window.setAttribute(Qt::WA_DontShowOnScreen, isWindows);
    window.setWindowState(Qt::WindowNoState);
    window.setFixedSize(request.width, request.height);
    Progress progress;
    if (opened && request.page != "welcome") {
        const HistoryUse history{.dataFolder = Workspace::standard().folder(), .enters = false};
        window.currentCase().show(LoadedCase::of(opened, progress, history),
                                  {.paths = toQStrings(paths), .page = request.page});
    }
    if (!request.page.empty())
        window.navigator().goTo(
            {.page = request.page, .choices = request.view.empty() ? Choices() : Choices{{"view", request.view}}});
    window.show();
    settle(window);

    if (request.slice && window.caseView()) {
        window.navigator().goTo({.slice = SliceId::fromNumber(*request.slice)});
        settle(window);
    }
    writeWholeFile(request.output, widgets::pngOf(window.grab().toImage()));
}

} // namespace faultline::app
