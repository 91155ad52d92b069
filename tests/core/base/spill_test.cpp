#include "core/base/spill/sorted_runs.h"
#include "core/base/workers.h"
#include "tests/support/fixtures.h"
#include "tests/support/tiny_pieces.h"

#include <QScopeGuard>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <random>

namespace faultline {

namespace {

struct Numbered {
    std::int64_t id = 0;
    std::size_t arrival = 0;
    ByteSpan args;

    std::int64_t key() const { return id; }
};

/// Shuffled, nearly in order, or spread over all of 64 bits.
std::vector<Numbered> randomRecords(std::uint32_t seed)
{
    std::mt19937_64 random(seed);
    std::vector<Numbered> records(random() % 3000);
    for (std::size_t index = 0; index < records.size(); ++index) {
        const std::array<std::uint64_t, 3> ids = {random() % 200, index / 2 + random() % 9, random()};
        records[index] = {.id = static_cast<std::int64_t>(ids.at(seed % ids.size())), .arrival = index};
    }
    return records;
}

std::vector<std::size_t> arrivalsOf(const std::vector<Numbered>& records)
{
    std::vector<std::size_t> arrivals;
    for (const Numbered& record : records)
        arrivals.push_back(record.arrival);
    return arrivals;
}

RC_GTEST_PROP(SortedRuns, GiveWhatAStableSortGives, (std::uint32_t seed))
{
    constexpr std::size_t batchSize = 400;
    const TinyPieces tiny;
    std::vector<Numbered> records = randomRecords(seed);
    SortedRuns<Numbered> runs;
    for (std::size_t piece = records.size() / batchSize + 1; piece-- > 0;) {
        Batch<Numbered> batch;
        for (std::size_t index = piece * batchSize; index < std::min(records.size(), (piece + 1) * batchSize); ++index)
            batch.add(records[index], std::to_string(index));
        runs.add(piece, batch);
    }

    std::vector<Numbered> loaded;
    for (const KeyRange range : rangesOf(runs)) {
        const Batch<Numbered> batch = runs.load(range);
        for (const Numbered& record : batch.records) {
            RC_ASSERT(batch.argsOf(record) == std::to_string(record.arrival));
            loaded.push_back(record);
        }
    }
    std::ranges::stable_sort(records, {}, &Numbered::id);
    RC_ASSERT(arrivalsOf(loaded) == arrivalsOf(records));
}

TEST(SpillLog, NamesTheFolderThatFailsAndStaysFailed)
{
    const TinyPieces tiny;
    const QByteArray usual = qgetenv("TMPDIR");
    const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
    qputenv("TMPDIR", "/no/such/folder");

    SpillLog log;
    EXPECT_THAT(errorOf(attempt([&] { return log.append("a"); })),
                AllOf(HasSubstr("/no/such/folder"), HasSubstr("TMPDIR")));
    EXPECT_THAT(errorOf(attempt([&] { log.throwIfFailed(); })), HasSubstr("No such file"));
}

TEST(Turns, AreTakenInOrder)
{
    std::vector<std::size_t> order;
    Workers(8, Progress()).forEachWithTurns(200, [&](std::size_t piece, Turns& turns) {
        turns.take(piece, [&] { order.push_back(piece); });
    });

    std::vector<std::size_t> expected(200);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(order, expected);
}

TEST(Turns, EndWithTheErrorOfAPieceThatNeverTakesItsOwn)
{
    const auto work = [](std::size_t piece, Turns& turns) {
        if (piece == 20)
            throw Error(verbatim("piece 20"));
        turns.take(piece, [] {});
    };
    EXPECT_EQ(errorOf(attempt([&] { Workers(8, Progress()).forEachWithTurns(200, work); })), "piece 20");
}

} // namespace

} // namespace faultline
