#include "core/base/parallel.h"
#include "core/case/query/open_case.h"
#include "core/performance/findings/findings.h"
#include "tests/support/fixtures.h"

namespace faultline {
namespace {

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
