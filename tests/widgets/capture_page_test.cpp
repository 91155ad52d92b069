#include "core/base/parallel.h"
#include "core/base/path.h"
#include "core/hosts/ssh/host.h"
#include "core/hosts/ssh/host_choices.h"
#include "tests/support/capture_test.h"
#include "tests/support/login_server.h"
#include "tests/support/window_test.h"
#include "widgets/capture/capture_pane.h"
#include "widgets/hosts/login_dialog.h"
#include "widgets/parts/table_view.h"
#include "widgets/timeline/timeline_page.h"
#include "widgets/timeline/timeline_view.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace faultline {
namespace {

/// A command as a user would type it.
QString typed(const QString& program, const QString& arguments)
{
    return QString::fromStdString(shellWord(program.toStdString())) + " " + arguments;
}

class HostPageTest : public WindowTest, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override
    {
        if (GetParam() && !NpuHost::hasSshd())
            GTEST_SKIP() << "sshd is not installed";
        host.emplace(scratch, GetParam());
        window.navigator().setDeviceReader({.program = FAULTLINE_PROGRAM});
        window.navigator().goTo({.page = "capture"});
        find<QComboBox>("host").setCurrentText(GetParam() ? "npu7" : "");
        press("Connect");
    }

    void choose(CaptureMode mode, const std::map<QString, QString>& fields)
    {
        find<QComboBox>("mode").setCurrentIndex(static_cast<int>(mode));
        find<QLineEdit>("stage").setText(host->stageParent().c_str());
        for (const auto& [name, text] : fields)
            find<QLineEdit>(name).setText(text);
        settle(window);
    }

    void click(const QString& title) const { button(title).click(); }

    bool shows(const std::string& text) const
    {
        return eventually([&] { return visibleText().find(text) != std::string::npos; });
    }

    Lines askOpenCase(std::string_view sql)
    {
        settle(window);
        return window.caseView() ? query(window.caseView()->snapshot().source, sql) : Lines{visibleText()};
    }

    bool hasOpenedKernels() { return askOpenCase("SELECT count(*) > 100 FROM kernel") == Lines{"1"}; }

    std::optional<NpuHost> host;
};

INSTANTIATE_TEST_SUITE_P(On, HostPageTest, testing::Bool(), placeName);

TEST_P(HostPageTest, AsksForAPasswordInADialog)
{
    if (!GetParam() || !LoginServer::isInstalled())
        GTEST_SKIP() << "it needs sshd and pam_wrapper";
    const LoginServer gate(scratch, *host, LoginServer::Method::Password);
    setLoginPrompter(LoginPrompter{.ask = dialogPrompter(window).ask, .program = FAULTLINE_PROGRAM});
    window.navigator().goTo({.page = "devices"});
    find<QComboBox>("host").setCurrentText("gate");
    click("Connect");

    ASSERT_TRUE(eventually([&] { return window.findChild<QDialog*>("login") != nullptr; }));
    auto* dialog = window.findChild<QDialog*>("login");
    EXPECT_EQ(dialog->findChild<QLineEdit*>()->echoMode(), QLineEdit::Password);
    dialog->findChild<QLineEdit*>()->setText(LoginServer::password);
    dialog->accept();
    EXPECT_TRUE(shows("24.1.0"));
    setLoginPrompter(std::nullopt);
}

TEST_P(HostPageTest, AsksForConsentInADialog)
{
    const auto answerTo = [this](const std::function<void(QDialog&)>& act) {
        const ConsentQuestion question{
            .title = verbatim("Place?"), .text = verbatim("<b>text"), .yes = verbatim("Do"), .no = verbatim("Leave")};
        auto answer = startTask([&] { return dialogPrompter(window).askForConsent(question, [] { return true; }); });
        eventually([&] { return window.findChild<QDialog*>("consent") != nullptr; });
        act(*window.findChild<QDialog*>("consent"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return answer.get();
    };
    EXPECT_EQ(answerTo([this](QDialog&) { button("Do").click(); }), true);
    EXPECT_EQ(answerTo([this](QDialog&) { button("Leave").click(); }), false);
    EXPECT_EQ(answerTo([](QDialog& dialog) { dialog.reject(); }), std::nullopt);
}

TEST_P(HostPageTest, KeepsTheChosenEnvironment)
{
    keepHostChoicesIn(scratch / "settings.ini");
    window.navigator().goTo({.page = "environment"});
    settle(window);
    find<QComboBox>("cann").setCurrentIndex(0);
    press("Use These");
    EXPECT_TRUE(shows("Kept for"));
    EXPECT_EQ(keptChoicesOf({GetParam() ? "npu7" : ""}).cann, scratch / "host/cann");
    keepHostChoicesIn({});
}

TEST_P(HostPageTest, ShowsTheChipsOrAdvice)
{
    window.navigator().goTo({.page = "devices"});
    ASSERT_TRUE(shows("2 chips"));
    EXPECT_THAT(find<TableView>("processes").table().rows, SizeIs(1));

    host->removeTool("bin/npu-smi");
    EXPECT_TRUE(shows("No NPUs here"));
}

TEST_P(HostPageTest, StaysUsableWhileTheDriverHangs)
{
    host->behave("hangs");
    window.navigator().goTo({.page = "devices"});
    window.navigator().goTo({.page = "rank table"});
    find<QPlainTextEdit>("rankTable").setPlainText(R"({"status": "initializing", "version": "1.0"})");
    EXPECT_TRUE(shows("server_list"));
}

TEST_P(HostPageTest, LaunchShowsItsCommandOpensAndCollectsAfterAFault)
{
    EXPECT_FALSE(button("Start").isEnabled());
    choose(CaptureMode::Launch, {{"command", typed(NpuHost::job(), "npu fault")}});
    EXPECT_THAT(visibleText(), HasSubstr("does not see the marks of torch_npu.npu.mstx"));
    EXPECT_TRUE(find<QPlainTextEdit>("commands").toPlainText().contains("msprof --type=db"));

    press("Start");
    ASSERT_TRUE(hasOpenedKernels());
    const Path casePath = window.caseView()->source().path();
    press("Collect and diagnose");
    EXPECT_EQ(window.caseView()->source().path(), casePath);
    EXPECT_EQ(window.caseView()->pages().currentId(), "faults");
    EXPECT_THAT(window.caseView()->reported().diagnosis->faults(), SizeIs(1));
    EXPECT_TRUE(hasOpenedKernels());
}

TEST_P(HostPageTest, AttachListsTheJobAndStops)
{
    Running job({NpuHost::job(), "dynamic"});
    job.await("ready");
    choose(CaptureMode::Attach, {});
    auto& jobs = find<QListWidget>("jobs");
    jobs.clearSelection();
    jobs.findItems(QString("%1 ").arg(job.process.processId()), Qt::MatchStartsWith).at(0)->setSelected(true);

    click("Start");
    ASSERT_TRUE(shows("Recording"));
    click("Stop");
    EXPECT_TRUE(hasOpenedKernels());
}

TEST_P(HostPageTest, StepsAndServeOpenByThemselves)
{
    host->setVariable("PROF_CONFIG_PATH", scratch / "config");
    Running job({NpuHost::job(), "steps"});
    job.await("ready");
    choose(CaptureMode::Steps, {{"configFolder", (scratch / "config").c_str()}});
    press("Start");
    EXPECT_TRUE(hasOpenedKernels());

    Running server({DOUBLES_SOURCE "/vllm.py", (scratch / "served").c_str()});
    window.navigator().goTo({.page = "capture"});
    choose(CaptureMode::Serve, {{"address", ("http://127.0.0.1:" + server.await("ready=")).c_str()},
                                {"profileFolder", (scratch / "served").c_str()}});
    find<QSpinBox>("duration").setValue(1);
    press("Start");
    EXPECT_THAT(askOpenCase("SELECT count(*) FROM capture WHERE rank = 0"), ElementsAre("2"));
}

TEST_P(HostPageTest, LiveFollowsPausesAndKeepsACaseWithItsNotes)
{
    choose(CaptureMode::Live, {{"command", typed(NpuHost::msptiJob(), "train 5000 600")}});
    click("Start");
    std::set<Nanos> pictures;
    const auto watch =
        QObject::connect(&find<FollowView>(), &FollowView::shown, [&](Nanos newest) { pictures.insert(newest); });
    ASSERT_TRUE(eventually([&] { return pictures.size() >= 3; }));
    EXPECT_TRUE(shows("0 dropped"));

    click("Pause");
    ASSERT_TRUE(shows("Paused on the last"));
    auto& timeline = find<TimelineView>();
    EXPECT_THAT(query(timeline.source(), "SELECT count(*) > 100 FROM flow"), ElementsAre("1"));
    timeline.marks().add({.kind = NoteKind::Moment, .time = TimeRange{*pictures.begin(), *pictures.begin()}});

    const std::size_t before = pictures.size();
    click("Follow");
    EXPECT_TRUE(eventually([&] { return pictures.size() > before; }));
    QObject::disconnect(watch);
    click("Stop");
    EXPECT_TRUE(hasOpenedKernels());
    EXPECT_THAT(NoteStore(window.caseView()->source().path()).notes(), SizeIs(1));
}

TEST_P(HostPageTest, StartsOnlyWhatTheFormShows)
{
    choose(CaptureMode::Launch, {{"command", typed(NpuHost::job(), "npu")}});
    press("Start");
    window.navigator().goTo({.page = "capture"});
    for (const CaptureMode mode : {CaptureMode::Steps, CaptureMode::Attach, CaptureMode::Collect})
        choose(mode, {});
    EXPECT_TRUE(find<QPlainTextEdit>("commands").toPlainText().contains("asys collect"));

    choose(CaptureMode::Launch, {});
    EXPECT_TRUE(find<QLineEdit>("command").isVisible());
    EXPECT_TRUE(button("Start").isEnabled());
    find<QComboBox>("host").setCurrentText("npu8");
    EXPECT_FALSE(button("Start").isEnabled());
}

TEST_P(HostPageTest, CancelSaysWhereTheDataIs)
{
    choose(CaptureMode::Launch, {{"command", typed(NpuHost::job(), "npu wait")}});
    click("Start");
    ASSERT_TRUE(eventually([&] { return find<QPlainTextEdit>("output").toPlainText().contains("waiting="); }));
    press("Cancel");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Cancelled."), HasSubstr("The data so far stays on")));
    EXPECT_EQ(window.caseView(), nullptr);
}

} // namespace
} // namespace faultline
