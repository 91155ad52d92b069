#include "core/base/pickle.h"
#include "tests/support/log_lines.h"
#include "tests/support/recorder_fixture.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace faultline {
namespace {

Diagnosis diagnoseEachRank(const Lines& contents, const std::string& prefix = "hccl_trace_rank_",
                           const std::string& ending = {})
{
    const Scratch scratch;
    for (std::size_t rank = 0; rank < contents.size(); ++rank)
        scratch.write(fmt::format("dumps/{}{}{}", prefix, rank, ending), contents[rank]);
    return diagnose(*scratch.open(scratch / "dumps"));
}

/// Such as "absent 3".
std::string culpritOf(const Diagnosis& diagnosis)
{
    const HangDetails hang = diagnosis.failures.at(0).hang.value();
    return fmt::format("{} {}", hang.reason.value_or("unknown"), hang.culprit.value_or(-1));
}

std::string faulthandlerStack(const std::string& function, const std::string& file)
{
    return fmt::format("Thread 0x00007f50 (most recent call first):\n  File \"/usr/lib/python3.11/{}\", line 9 in {}\n "
                       " File \"/work/train.py\", line 40 in <module>\n",
                       file, function);
}

} // namespace

TEST(SilentHang, IsFollowedThroughGroupsToTheRankThatMadeNoCall)
{
    const RecordedCall finishedInA{.group = "a", .sequence = 6, .isPending = false};
    const Diagnosis diagnosis = diagnoseEachRank({recorderPickle({{.group = "a", .sequence = 7}}),
                                                  recorderPickle({finishedInA, {.group = "b", .sequence = 3}}),
                                                  recorderPickle({{.group = "b", .sequence = 2, .isPending = false}})});
    EXPECT_EQ(culpritOf(diagnosis), "absent 2");
    EXPECT_EQ(diagnosis.rootCause.chain.size(), 3U);
}

TEST(SilentHang, TellsAStuckDeviceFromAnotherCallAndFromNoClue)
{
    const std::string usual = recorderPickle({{.sequence = 7}});
    EXPECT_EQ(culpritOf(diagnoseEachRank({usual, recorderPickle({{.sequence = 6}}), usual})), "device_stuck 1");
    EXPECT_EQ(culpritOf(diagnoseEachRank({usual, usual, recorderPickle({{.sequence = 7, .operation = "broadcast"}})})),
              "diverged 2");
    EXPECT_EQ(culpritOf(diagnoseEachRank({usual, usual})), "unknown -1");
}

TEST(SilentHang, IsNotSeenWhereAllHaveFinished)
{
    const std::string finished = recorderPickle({{.isPending = false}});
    EXPECT_THAT(diagnoseEachRank({finished, finished}).failures, IsEmpty());
}

TEST(SilentHang, IsReadFromStatusFiles)
{
    const auto status = [](int sequence, const char* state) {
        return fmt::format(
            R"({{"last_comm_op":[{{"comm_ids":"all","op_type":"ALLREDUCE","pg_id":"g","seq":{},"status":"{}"}}]}})",
            sequence, state);
    };
    EXPECT_EQ(culpritOf(diagnoseEachRank({status(41, "start"), status(40, "end"), status(41, "start")},
                                         "torch_hccl_status-", "_my_host_0_3_77_1750000000000.log")),
              "absent 1");
}

TEST(SilentHang, BlamesTheStackThatIsNotWaitingAndNotTheRarest)
{
    const std::string loading = faulthandlerStack("get", "queue.py");
    const Diagnosis diagnosis = diagnoseEachRank(
        {faulthandlerStack("all_reduce", "site-packages/torch/distributed/distributed_c10d.py"), loading, loading},
        "rank", ".txt");
    ASSERT_EQ(diagnosis.rootCause.roots.size(), 2U);
    EXPECT_EQ(diagnosis.rootCause.roots[0].rank, 1);
}

TEST(Pickle, RefusesCodeAndEveryCutOfAFile)
{
    EXPECT_THROW(Pickle("cos\nsystem\n(S'true'\ntR."), Error);
    const std::string whole = recorderPickle({RecordedCall()});
    const Pickle pickle(whole);
    EXPECT_EQ(pickle.itemsOf(pickle.field(pickle.root(), "entries")).size(), 1U);
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_THROW(Pickle(std::string_view(whole).substr(0, size)), Error) << size;
}

TEST(Pickle, DoesNotUnfoldAListThatHoldsItself)
{
    const Pickle pickle("\x80\x02]q\x01h\x01"
                        "a.");
    std::size_t budget = 1000;
    EXPECT_THROW(pickle.toJson(pickle.root(), budget), Error);
}

} // namespace faultline
