#include "core/base/parallel.h"
#include "core/case/query/open_case.h"
#include "core/case/query/sql/sql_session.h"
#include "core/performance/findings/findings.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

#include <QScopeGuard>

namespace faultline {
namespace {

class ThreadsCommand : public ProgramTest {
protected:
    /// All that SQL, the diagnosis and the list of files show of a case that so many threads have imported.
    Lines contentWithThreads(const Path& job, const char* threads)
    {
        qputenv("FAULTLINE_THREADS", threads);
        const auto restore = qScopeGuard([] { qunsetenv("FAULTLINE_THREADS"); });
        const QString path = (scratch / (std::string(threads) + ".faultline")).c_str();
        EXPECT_EQ(run({"import", job.c_str(), "-o", path}).status, 0);

        const CasePointer source = required(Case::open(path.toStdString()));
        Lines content = {run({"diagnose", path, "--json", "--no-history"}).out,
                         run({"info", path, "--json"}).json()["files"].dump()};
        const SqlSession sql(source);
        for (const std::string& table : sql.tableNames())
            std::ranges::move(query(source, "SELECT * FROM " + table), std::back_inserter(content));
        return content;
    }
};

TEST_F(ThreadsCommand, OneAndSixteenImportTheSameCase)
{
    const Path job = scratch / "job";
    ASSERT_EQ(run({"demo", "-o", (job / "database").c_str(), "--ranks", "3", "--steps", "3"}).status, 0);
    ASSERT_EQ(
        run({"demo", "-o", (job / "text").c_str(), "--ranks", "2", "--steps", "3", "--export-type", "text"}).status, 0);

    const Lines alone = contentWithThreads(job, "1");
    const Lines together = contentWithThreads(job, "16");
    ASSERT_GT(alone.size(), 50'000);
    ASSERT_EQ(alone.size(), together.size());
    const auto [first, second] = std::ranges::mismatch(alone, together);
    EXPECT_TRUE(first == alone.end()) << *first << "\nis not\n" << *second;
}

// The window's jobs share a case like this. The cache is so small that its blocks are pushed out while they are in use.
TEST(Threads, ShareOneCaseAndItsAnalyses)
{
    const Scratch scratch;
    const CasePointer alone = scratch.open(scratch.writeSmallDemo());
    const char* sql = "SELECT kind, count(*), sum(dur), count(DISTINCT name) FROM slice GROUP BY 1";
    const Lines expected = query(alone, sql);

    const CasePointer shared = required(Case::open(alone->path(), 20'000));
    const OpenCase openCase(shared);
    std::array<Lines, 8> answers;
    std::array<const Findings*, answers.size()> findings{};
    forEachInParallel(answers.size(), 4, [&](std::size_t job) {
        Progress progress;
        answers.at(job) = query(shared, sql);
        findings.at(job) = &findingsOf(openCase, progress);
    });

    EXPECT_THAT(answers, testing::Each(expected));
    EXPECT_THAT(findings, testing::Each(findings.front()));
}

} // namespace
} // namespace faultline
