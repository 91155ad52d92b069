#include "core/base/path.h"
#include "core/case/model/note.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/program.h"

#include <QImage>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStandardPaths>
#include <QUrl>
#include <sys/resource.h>

#include <csignal>

namespace faultline {
namespace {

const QString hostileText =
    "<script>document.title='x'</script><img id=injected src=http://example.invalid/a> | ](x) **b** =1+1 中文";

QStringList matchesIn(const std::string& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(text)))
        found << match.captured(1);
    return found;
}

Lines linesOfList(const QStringList& list)
{
    Lines lines;
    std::ranges::transform(list, std::back_inserter(lines), &QString::toStdString);
    return lines;
}

class Reports : public ProgramTest {
protected:
    std::string report(const QString& path, const QString& file, const QStringList& options = {}) const
    {
        const ProgramResult result = run(QStringList{"report", path, "-o", file} + options);
        EXPECT_EQ(result.status, 0) << result.err;
        return readFile(scratch / file.toStdString());
    }

    static bool isInstalled(const QString& program) { return !QStandardPaths::findExecutable(program).isEmpty(); }

    std::string outputOf(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory((scratch / "").c_str());
        process.start(program, arguments);
        EXPECT_TRUE(process.waitForFinished(120'000));
        return process.readAllStandardOutput().toStdString();
    }

    /// With that text as a kernel's type, a note, its author, the title and the summary.
    std::string hostileReport(const QString& file) const
    {
        const std::string quoted = QString(hostileText).replace('\'', "''").toStdString();
        if (!fs::exists(scratch / "a.db")) {
            writeProfile(scratch / "a.db", "UPDATE COMPUTE_TASK_INFO SET opType = S('" + quoted + "');");
            run({"note", "add", "a.db", "--text", "# one\n- " + hostileText, "--author", hostileText, "--at", "1500"});
        }
        return report("a.db", file, {"--title", hostileText, "--summary", "1. " + hostileText});
    }
};

} // namespace

TEST_F(Reports, WithoutChoicesTheConclusionComesFirstAndAllSectionsFollow)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    run({"note", "add", demo, "--text", "看这里", "--at", "50ms"});
    const std::string html = report(demo, "r.html");

    EXPECT_THAT(linesOfList(matchesIn(html, "<h2[^>]*>(.*)</h2>")),
                ElementsAre("Conclusion", "Notes", "Faults", "Findings", "Step breakdown", "Top operators",
                            "Efficiency", "Memory", "Communication", "Critical path", "MSTX ranges", "Timeline",
                            "Environment", "Sources"));
    EXPECT_LT(html.find("is out of range"), html.find(">Faults</h2>"));
    EXPECT_THAT(html, AllOf(HasSubstr("The data is synthetic"), HasSubstr("Next steps"), HasSubstr("[ASSERT]"),
                            HasSubstr("看这里")));

    const QStringList pictures = matchesIn(html, "src=\"data:image/png;base64,([^\"]*)");
    EXPECT_GE(pictures.size(), 7);
    EXPECT_EQ(QStringList(pictures).removeDuplicates(), 0);

    const QString timeline = matchesIn(html, "alt=\"The whole[^>]*base64,([^\"]*)").value(0);
    const QImage whole =
        QImage::fromData(QByteArray::fromBase64(timeline.toLatin1())).convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(whole.constBits()),
                           static_cast<std::size_t>(whole.sizeInBytes()) / sizeof(QRgb));
    EXPECT_GE(whole.width(), 2000);
    EXPECT_GT(std::ranges::count(pixels, QColor(noteColours().front().rgb).rgb()), 1000) << "the note's flag";
}

TEST_F(Reports, OpenWithTheJobTheUsersWordsTheFiguresAndAChart)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    run({"note", "add", demo, "--text", "My own note"});
    const std::string html = report(demo, "r.html", {"--summary", "My summary"});

    std::vector<std::size_t> places;
    for (const char* words :
         {"2 ranks", "My summary", "My own note", "failed first", "Step time", "<img", ">Faults</h2>"})
        places.push_back(html.find(words, html.find("<body")));
    EXPECT_TRUE(std::ranges::is_sorted(places)) << testing::PrintToString(places);
    EXPECT_NE(places.back(), std::string::npos);
}

TEST_F(Reports, ASingleFindingCanBeLeftOut)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    const QStringList sections = {"--sections", "conclusion,findings"};
    EXPECT_THAT(report(demo, "r.md", sections + QStringList{"--without-finding", "dataloader", "--keep"}),
                AllOf(Not(HasSubstr("workers")), HasSubstr("Dismissed, and so left out: 1")));
    EXPECT_THAT(report(demo, "r.md"), Not(HasSubstr("workers")));
    EXPECT_THAT(report(demo, "r.md", {"--all-findings"}), HasSubstr("workers"));
    EXPECT_THAT(run({"report", demo, "-o", "r.md", "--without-finding", "nonsense"}).err,
                HasSubstr("This case has: dataloader"));
}

TEST_F(Reports, ChoicesHoldForOneReportUnlessTheyAreKept)
{
    writeProfile(scratch / "a.db");
    const auto headings = [this](const QStringList& options) {
        return linesOfList(matchesIn(report("a.db", "r.md", options), "(?m)^##? (.*)"));
    };
    EXPECT_THAT(headings({"--title", "Once", "--sections", "sources,steps"}),
                ElementsAre("Once", "Step breakdown", "Sources"));
    EXPECT_THAT(headings({"--sections", "environment"}), ElementsAre("Performance report", "Environment"));

    headings({"--title", "Kept", "--sections", "sources", "--keep"});
    EXPECT_THAT(headings({}), ElementsAre("Kept", "Sources"));
    EXPECT_FALSE(fs::exists(scratch / "r-pictures")) << "the pictures of the first report";
    EXPECT_EQ(run({"report", "a.db", "-o", "r.docx"}).status, 2);
}

TEST_F(Reports, ChromiumAsksForNothingAndFindsNoInjectedElement)
{
    if (!isInstalled("chromium"))
        GTEST_SKIP() << "chromium is not installed; ./dev install browser adds it";

    // Without its policy, the page must be just as harmless. No name resolves, so nothing leaves the machine.
    const QString page =
        QString::fromStdString(hostileReport("r.html")).remove(QRegularExpression("<meta http-equiv.*>"));
    scratch.write("bare.html", page.toStdString());
    scratch.write("control.html", hostileText.toStdString());
    const auto load = [this](const std::string& name) {
        const std::string dom =
            outputOf("chromium", {"--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=browser",
                                  "--host-resolver-rules=MAP * ~NOTFOUND", "--log-net-log=net.json", "--dump-dom",
                                  ("file://" + (scratch / name).string()).c_str()});
        return std::pair(dom, readFile(scratch / "net.json"));
    };

    const auto [controlDom, controlLog] = load("control.html");
    ASSERT_THAT(controlDom, HasSubstr("<img id=\"injected\""));
    ASSERT_THAT(controlLog, HasSubstr("example.invalid"));
    for (const char* name : {"r.html", "bare.html"}) {
        const auto [dom, log] = load(name);
        const std::string elements =
            QString::fromStdString(dom).remove(QRegularExpression(R"(alt="[^"]*")")).toStdString();
        EXPECT_THAT(elements, AllOf(HasSubstr("&lt;script&gt;"), Not(HasSubstr("<script")), Not(HasSubstr("<img id"))));
        EXPECT_THAT(linesOfList(matchesIn(elements, "(?:src|href)=\"(?!data:|#)([^\"]*)")), IsEmpty());
        EXPECT_TRUE(log.find("example.invalid") == std::string::npos);
    }
}

TEST_F(Reports, MarkdownRendersHostileTextAsText)
{
    if (!isInstalled("cmark-gfm"))
        GTEST_SKIP() << "cmark-gfm is not installed";

    const std::string markdown = hostileReport("my report.md");
    const std::string html = outputOf("cmark-gfm", {"--unsafe", "-e", "table", "-e", "strikethrough", "my report.md"});
    const std::string text = hostileText.toHtmlEscaped().toStdString();
    EXPECT_THAT(html, AllOf(HasSubstr("<h1>" + text), HasSubstr("<p>1. " + text), HasSubstr("<td>" + text + "</td>"),
                            HasSubstr("<p># one<br>- " + text), Not(HasSubstr("<script")), Not(HasSubstr("<a "))));

    const QStringList links = matchesIn(markdown, R"(!\[\]\((.*)\))");
    ASSERT_THAT(links, Not(IsEmpty()));
    for (const QString& link : links)
        EXPECT_FALSE(QImage((scratch / QUrl::fromPercentEncoding(link.toUtf8()).toStdString()).c_str()).isNull());
}

TEST_F(Reports, ThePdfHasNumberedPagesAndItsTextIsText)
{
    if (!isInstalled("pdftotext"))
        GTEST_SKIP() << "poppler-utils is not installed";

    hostileReport("r.pdf");
    const std::string text = outputOf("pdftotext", {"-layout", "r.pdf", "-"});
    const auto pages = std::ranges::count(text, '\f');
    EXPECT_THAT(text, AllOf(HasSubstr("<script>document.title="), HasSubstr("中文"),
                            HasSubstr("Page 1 of " + std::to_string(pages))));
    EXPECT_EQ(matchesIn(text, "(Page \\d+ of)").size(), pages);
}

TEST_F(Reports, RedactionReachesTextAndPictures)
{
    // Two jobs that differ in nothing but their names must give the same report, to the last pixel. Unlike a kernel, a
    // collective does not take its colour from its name.
    const auto reportOf = [this](const std::string& host, const std::string& user, const std::string& address,
                                 const QStringList& options) {
        fs::remove_all(scratch / "home");
        fs::remove(scratch / "a.db");
        writeProfile(scratch / "a.db",
                     "CREATE TABLE IF NOT EXISTS HOST_INFO (hostUid, hostName); DELETE FROM HOST_INFO;"
                     "INSERT INTO HOST_INFO VALUES ('1234567890', '" +
                         host +
                         "');"
                         "UPDATE COMMUNICATION_OP SET opName = S('to  " +
                         host + "');");
        run({"note", "add", "a.db", "--at", "1500", "--author", user.c_str(), "--text",
             (address + " /home/" + user + "/x token=abcdef123").c_str()});
        return QString::fromStdString(report("a.db", "r.html", options))
            .remove(QRegularExpression(R"(\d\d:\d\d UTC|\d{4}-\d\d-\d\d)"))
            .toStdString();
    };
    const std::string plain = reportOf("atlas-17", "liwei", "10.1.2.3", {});
    EXPECT_THAT(plain, AllOf(HasSubstr("atlas-17"), HasSubstr("10.1.2.3 /home/liwei/x token=&lt;masked&gt;")));

    const std::string redacted = reportOf("atlas-17", "liwei", "10.1.2.3", {"--redact"});
    EXPECT_THAT(redacted, AllOf(HasSubstr("host-A"), HasSubstr("ip-A /home/user-A/x"), Not(HasSubstr("atlas-17")),
                                Not(HasSubstr("liwei"))));
    const auto timelinesOf = [](const std::string& html) {
        return matchesIn(html, "alt=\"(?:The whole|Note)[^>]*base64,([^\"]*)");
    };
    EXPECT_THAT(timelinesOf(redacted), SizeIs(2));
    EXPECT_TRUE(timelinesOf(redacted) != timelinesOf(plain));
    EXPECT_TRUE(redacted == reportOf("kunlun-5", "zhangsan", "192.168.7.9", {"--redact"}));
}

TEST_F(Reports, AFullDiskLeavesTheEarlierFileWhole)
{
    writeProfile(scratch / "a.db");
    run({"import", "a.db", "-o", "c.faultline"});
    const QList<QStringList> commands = {
        {"report", "c.faultline", "-o", "r.html"}, {"report", "c.faultline", "-o", "r.pdf"},
        {"report", "c.faultline", "-o", "r.md"},   {"report", "c.faultline", "-o", "small.md", "--sections", "sources"},
        {"export", "c.faultline", "-o", "t.json"}, {"save", "c.faultline", "-o", "copy.faultline"}};
    for (const QStringList& command : commands) {
        ASSERT_EQ(run(command).status, 0);
        const Path file = scratch / command[3].toStdString();
        const std::string before = readFile(file);

        QProcess process;
        process.setChildProcessModifier([] {
            constexpr rlimit tiny{100, 100};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
        });
        start(process, command);
        process.waitForFinished(-1);
        EXPECT_EQ(process.exitCode(), 1) << file;
        EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("cannot be written"));
        EXPECT_TRUE(readFile(file) == before) << file;
    }
}

TEST_F(Reports, AComparisonHasOneToo)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    writeProfile(scratch / "a.db");
    run({"compare", "runs", "a.db", demo, "--report", "r.html"});
    const std::string html = readFile(scratch / "r.html");
    EXPECT_THAT(linesOfList(matchesIn(html, "<h2[^>]*>(.*)</h2>")),
                ElementsAre("Conclusion", "Differences", "Base", "New"));
    EXPECT_THAT(html, AllOf(HasSubstr("MatMulV3"), HasSubstr("data:image/png")));
}

TEST_F(Reports, ARealBundleKeepsItsEvidenceWithoutItsUser)
{
    const Path sample = samplePath("faults/910b-gatherv3-assert");
    if (!fs::exists(sample))
        GTEST_SKIP() << "the real samples are not there";
    EXPECT_THAT(report(sample.c_str(), "r.md", {"--redact"}),
                AllOf(HasSubstr("Index 100000000 is out of range"), HasSubstr("serial number is 19"),
                      HasSubstr("plog-155320_20250508095618528.log:34"), Not(HasSubstr("phisik3"))));
}

} // namespace faultline
