#include "app/demo/demo_snapshot.h"
#include "core/failures/diagnosis.h"
#include "tests/support/answers.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace faultline {
namespace {

// All snapshots here are synthetic, except those of the tests that name a sample.

constexpr std::int64_t mebibyte = 1 << 20;

std::string pickleOfJson(const nlohmann::ordered_json& json)
{
    const auto bytesOf = [](std::int64_t number, int length) {
        std::string bytes;
        for (int byte = 0; byte < length; ++byte)
            bytes += static_cast<char>(number >> (8 * byte));
        return bytes;
    };
    if (json.is_number())
        return "\x8a\x08" + bytesOf(json.get<std::int64_t>(), 8);
    if (json.is_string())
        return 'X' + bytesOf(std::ssize(json.get<std::string>()), 4) + json.get<std::string>();

    std::string items;
    for (const auto& [key, value] : json.items())
        items += (json.is_object() ? pickleOfJson(key) : "") + pickleOfJson(value);
    return json.is_object() ? "}(" + items + 'u' : "](" + items + 'e';
}

class Snapshots : public testing::Test {
protected:
    /// Its first block is in use, and the rest is free. Sizes are in MiB.
    void addSegment(std::int64_t total, std::int64_t used, int stream = 0)
    {
        const std::int64_t address = (std::ssize(segments) + 1) << 36;
        const nlohmann::ordered_json inUse = {{"address", address},
                                              {"size", used * mebibyte},
                                              {"requested_size", used * mebibyte},
                                              {"state", "active_allocated"}};
        const nlohmann::ordered_json unused = {
            {"address", address + used * mebibyte}, {"size", (total - used) * mebibyte}, {"state", "inactive"}};
        segments.push_back({{"device", 0},
                            {"address", address},
                            {"total_size", total * mebibyte},
                            {"stream", stream},
                            {"segment_type", "large"},
                            {"blocks", {inUse, unused}}});
    }

    void failAt(std::int64_t request, std::int64_t deviceFree)
    {
        events.push_back(
            {{"action", "oom"}, {"size", request * mebibyte}, {"device_free", deviceFree * mebibyte}, {"stream", 0}});
    }

    CasePointer openWritten()
    {
        const nlohmann::ordered_json all = {{"segments", segments},
                                            {"device_traces", nlohmann::ordered_json::array({events})}};
        return scratch.open(scratch.write("job/a.pickle", "\x80\x02" + pickleOfJson(all) + '.').parent_path());
    }

    std::string cause() { return findingIdsOf(answerOf(openWritten(), "snapshot")).at(0); }

    CasePointer openDemo(const DemoSnapshot& wanted)
    {
        return scratch.open(scratch.write("b.pkl", pickleOfDemoSnapshot(wanted)));
    }

    Scratch scratch;
    nlohmann::ordered_json segments = nlohmann::ordered_json::array();
    nlohmann::ordered_json events = nlohmann::ordered_json::array();
};

TEST_F(Snapshots, AFullDeviceDoesNotFit)
{
    addSegment(30'000, 29'900);
    failAt(1000, 50);
    EXPECT_EQ(cause(), "does_not_fit");
}

TEST_F(Snapshots, EnoughInSmallPiecesIsFragmentation)
{
    for (int index = 0; index < 20; ++index)
        addSegment(1000, 200);
    failAt(1000, 50);
    const document::Answer answer = answerOf(openWritten(), "snapshot");
    EXPECT_EQ(answer.findings.at(0).id, "fragmentation");
    EXPECT_EQ(answer.findings.at(0).card.fix.english(), "Set PYTORCH_NPU_ALLOC_CONF=expandable_segments:True.");
}

TEST_F(Snapshots, WhatIsFreeOnAnotherStreamIsNoFragmentation)
{
    addSegment(20'000, 19'990);
    addSegment(8000, 10, 7);
    failAt(1000, 50);
    EXPECT_EQ(cause(), "other_pools");
}

TEST_F(Snapshots, TheLogCompletesASnapshotWithoutHistoryAndLeadsToIt)
{
    addSegment(10'240, 10'200);
    scratch.write(
        "job/console.log",
        "RuntimeError: NPU out of memory. Tried to allocate 1.00 GiB (NPU 0; 60.96 GiB total capacity; 9.96 GiB "
        "already allocated; 9.96 GiB current active; 20.00 MiB free; 10.00 GiB reserved in total by PyTorch)\n");
    EXPECT_EQ(cause(), "held_by_others");
    EXPECT_TRUE(failures::diagnose(*openWritten()).failures.at(0).hasSnapshot);
    EXPECT_THAT(viewOf(openWritten(), "snapshot", "device", {"peak_allocated_bytes"}), ElementsAre("null"));
}

TEST_F(Snapshots, TheLogOfAnotherRunIsNotTakenForItsOwn)
{
    addSegment(10'240, 10'200);
    scratch.write("job/console.log", "RuntimeError: NPU out of memory. Tried to allocate 1.00 GiB (NPU 0; 60.96 GiB "
                                     "total capacity; 58.00 GiB already allocated; 20.00 MiB free)\n");
    EXPECT_EQ(cause(), "holders");
}

TEST_F(Snapshots, AWorkspaceCountsThroughoutAndAPendingFreeIsNotAllocated)
{
    addSegment(100, 100);
    addSegment(20, 10);
    segments[1]["blocks"][0]["state"] = "active_pending_free";
    for (const char* action : {"workspace_snapshot", "segment_alloc", "alloc"})
        events.push_back({{"action", action}, {"addr", segments[0]["address"]}, {"size", 100 * mebibyte}});
    for (const char* action : {"alloc", "free_requested"})
        events.push_back({{"action", action}, {"addr", segments[1]["address"]}, {"size", 10 * mebibyte}});
    EXPECT_THAT(viewOf(openWritten(), "snapshot", "event", {"allocated_bytes"}),
                ElementsAre("104857600", "104857600", "104857600", "115343360", "104857600"));
    EXPECT_THAT(viewOf(openWritten(), "snapshot", "module", {"module"}), Contains("Workspace of operators"));
}

TEST_F(Snapshots, ALeakIsNamedWithItsLine)
{
    const CasePointer source = openDemo({});
    EXPECT_THAT(findingIdsOf(answerOf(source, "snapshot")), ElementsAre("leak", "holders"));
    EXPECT_THAT(viewOf(source, "snapshot", "growth", {"line", "bytes_per_step"}),
                ElementsAre("metrics.py:23 record|1610613248"));
}

TEST_F(Snapshots, TheLayersOfOneForwardPassAreNoLeak)
{
    const document::Answer answer = answerOf(openDemo({.steps = 0, .layers = 40, .leakedBytes = 0}), "snapshot");
    EXPECT_THAT(findingIdsOf(answer), ElementsAre("does_not_fit"));
    EXPECT_THAT(answer.findings.at(0).card.fix.english(), HasSubstr("activations"));
}

TEST_F(Snapshots, LoadingWeightsThroughATemporaryIsNoLeak)
{
    const auto add = [this](const char* action, const nlohmann::ordered_json& address, int line) {
        const nlohmann::ordered_json frame = {{"filename", "loader.py"}, {"line", line}, {"name", "load_weights"}};
        events.push_back({{"action", action},
                          {"addr", address},
                          {"size", 100 * mebibyte},
                          {"frames", nlohmann::ordered_json::array({frame})}});
    };
    for (int layer = 0; layer < 10; ++layer) {
        addSegment(100, 100);
        add("alloc", 512, 10);
        add("alloc", segments.back()["address"], 11);
        add("free_completed", 512, 10);
    }
    failAt(100, 5);
    EXPECT_EQ(cause(), "does_not_fit");
}

TEST_F(Snapshots, SteadyStepsHaveNoLeak)
{
    EXPECT_THAT(answerOf(openDemo({.leakedBytes = 0, .runsOut = false}), "snapshot").verdict.english(),
                HasSubstr("no leak shows in 6 steps"));
}

TEST_F(Snapshots, ACutOneKeepsItsStateAndOneWithCodeIsRefused)
{
    const std::string whole = pickleOfDemoSnapshot({});
    const CasePointer cut = scratch.open(scratch.write("cut.pickle", whole.substr(0, whole.size() - 500)));
    EXPECT_THAT(warningsOf(cut), ElementsAre(HasSubstr("it is cut short")));
    EXPECT_EQ(viewOf(cut, "snapshot", "device", {"allocated_bytes"}),
              viewOf(openDemo({}), "snapshot", "device", {"allocated_bytes"}));
    EXPECT_THAT(errorOf(scratch.tryOpen(
                    {scratch.write("code.pickle", "\x80\x02}(" + pickleOfJson("segments") + "cos\nsystem\nu.")})),
                HasSubstr("GLOBAL at byte 17"));
}

TEST_F(Snapshots, GiveTheVendorsAnswersOnTheSamples)
{
    if (!exists(samplePath("snapshots")))
        GTEST_SKIP() << "no samples";
    const CasePointer npu = scratch.open(samplePath("snapshots/npu-two-devices/snapshot_with_multi_devices.pkl"));
    const Lines keys = {"segments",           "reserved_bytes",       "allocated_bytes", "requested_bytes",    "blocks",
                        "largest_free_bytes", "peak_allocated_bytes", "peak_event",      "peak_reserved_bytes"};
    EXPECT_THAT(viewOf(npu, "snapshot", "device", keys),
                ElementsAre("3|490733568|408698880|408384288|645|19791360|597800960|7467|643825664",
                            "52|551550976|0|0|0|20971520|471970304|2599|551550976"));
    const Lines starts = viewOf(npu, "snapshot", "block", {"allocated_at"}, {{"id", {"1"}}});
    EXPECT_THAT(starts, AllOf(SizeIs(3219), Contains("null").Times(320)));
    EXPECT_EQ(viewOf(npu, "snapshot", "event", {"allocated_bytes", "reserved_bytes"}).at(0), "94482944|155189248");

    const ViewParameters range = {{"id", {"1"}}, {"from", {"100"}}, {"to", {"1000"}}};
    const auto unfreed = [&](const std::string& key) {
        std::vector<std::int64_t> numbers;
        for (const std::string& line : viewOf(npu, "snapshot", "unfreed", {key}, range))
            numbers.push_back(std::stoll(line));
        return key == "largest_bytes" ? std::ranges::max(numbers) : std::reduce(numbers.begin(), numbers.end());
    };
    EXPECT_THAT(viewOf(npu, "snapshot", "block", {"bytes"}, range), SizeIs(764));
    EXPECT_EQ(unfreed("blocks"), 146);
    EXPECT_EQ(unfreed("bytes"), 108'473 * 1024);
    EXPECT_EQ(unfreed("largest_bytes"), 9216 * 1024 + 512);
    EXPECT_THAT(viewOf(npu, "snapshot", "growth", {"line", "bytes_per_step"}, {{"id", {"1"}}}),
                ElementsAre("memory_leaks_demo.py:11 train_one_step|41943552"));

    const auto rowsOf = [&](const char* sample, const Lines& wanted) {
        return viewOf(scratch.open(samplePath("snapshots") / sample), "snapshot", "device", wanted);
    };
    EXPECT_THAT(rowsOf("cuda-2026", keys),
                ElementsAre("96|4238344192|3072871424|3064418304|447|155189248|3857686016|6463|4238344192"));
    EXPECT_THAT(rowsOf("cuda-2023-old-layout", {"segments", "allocated_bytes", "blocks"}),
                ElementsAre("176|11840159744|460"));
    EXPECT_THAT(rowsOf("memscope-db-2026", {"peak_allocated_bytes", "allocated_bytes"}),
                ElementsAre("22683648|19664896"));
    EXPECT_THAT(rowsOf("memscope-csv-2025", {"pool", "events"}), testing::IsSupersetOf({"PTA|233", "PTA|18"}));
}

} // namespace
} // namespace faultline
