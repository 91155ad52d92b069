#include "core/base/parallel.h"
#include "core/base/stopping.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/model/mstx_message.h"
#include "tests/support/fixtures.h"

#include <rapidcheck/gtest.h>

namespace faultline {

TEST(Message, LeavesUsersTextAlone)
{
    const Message message = msg("%2 before %1").with("100%2", msg("rank %1").with(3));
    EXPECT_EQ(message.english(), "rank 3 before 100%2");
    EXPECT_EQ(message.render([](const std::string& pattern) { return "<" + pattern + ">"; }),
              "<<rank 3> before 100%2>");
}

TEST(Message, HasNoBlankBetweenChineseWords)
{
    const auto inChinese = [](const std::string&) { return "已在 %1 上就绪"; };
    EXPECT_EQ(msg("Ready on %1").with("本机").render(inChinese), "已在本机上就绪");
    EXPECT_EQ(msg("Ready on %1").with("npu7").render(inChinese), "已在 npu7 上就绪");
    EXPECT_EQ(msg("Ready on %1").with("一 二").render(inChinese), "已在一 二上就绪");
    EXPECT_EQ(joined({verbatim("一"), verbatim("二")}, " ").english(), "一 二");
}

TEST(Units, KeepFourSignificantFigures)
{
    EXPECT_EQ(formatDuration(950), "950 ns");
    EXPECT_EQ(formatDuration(12'345'678), "12.35 ms");
    EXPECT_EQ(formatDuration(999'990), "1.000 ms");
    EXPECT_EQ(formatBytes(1536), "1.500 KiB");
    EXPECT_EQ(formatCount(-1'234'567), "-1,234,567");
}

TEST(MstxMessage, ReadsEverySpellingOfTheCommunicationPayload)
{
    for (const char* payload :
         {"HcclSend@g@fp16@4096", "comm:HcclSend,g,fp16,4096",
          R"({"count": "4096","opName": "HcclSend","groupName": "g","dataType": "fp16"})",
          R"({\"opName\": \"HcclSend\",\"groupName\": \"g\",\"dataType\": \"fp16\",\"count\": \"4096\"})"}) {
        const MstxMessage message = parseMstxMessage(payload, "default");
        EXPECT_EQ(message.role, RangeRole::Communication) << payload;
        EXPECT_EQ(message.label, "HcclSend");
        EXPECT_THAT(message.fields,
                    AllOf(Contains(testing::Pair("count", "4096")), Contains(testing::Pair("groupName", "g"))));
    }
}

TEST(MstxMessage, KeepsAPayloadThatDoesNotParse)
{
    EXPECT_EQ(parseMstxMessage(R"({"opName" "Hccl)", "communication").label, R"({"opName" "Hccl)");
}

TEST(MstxMessage, RecognisesBuiltInAndPluginRanges)
{
    EXPECT_EQ(parseMstxMessage("dataloader", "default").role, RangeRole::Dataloader);
    EXPECT_EQ(parseMstxMessage("save_checkpoint", "default").role, RangeRole::Checkpoint);
    EXPECT_EQ(parseMstxMessage("forward", "default").role, RangeRole::Forward);
    EXPECT_EQ(parseMstxMessage("step 12", "default").step, 12);
    EXPECT_EQ(parseMstxMessage("4096-aten::mm", "mfu_flops").label, "aten::mm");
    EXPECT_EQ(parseMstxMessage("step up", "default").role, RangeRole::User);
}

TEST(Parallel, HandsTheFirstErrorToTheCaller)
{
    const auto failAtFive = [](std::size_t i) {
        if (i == 5)
            throw Error(msg("five"));
    };
    EXPECT_EQ(errorOf(attempt([&] { forEachInParallel(100, 4, failAtFive); })), "five");
}

TEST(Parallel, WakesASleepingTaskToStopIt)
{
    EXPECT_TRUE(sleepUnlessStopped({}, std::chrono::milliseconds(1)));
    bool hasSleptOn = true;
    {
        const StoppableTask task(
            [&](const std::stop_token& stop) { hasSleptOn = sleepUnlessStopped(stop, std::chrono::hours(1)); });
    }
    EXPECT_FALSE(hasSleptOn);
}

RC_GTEST_PROP(Numbers, OfAnyLengthAreReadAsWritten, (std::int64_t number, std::uint8_t shift, char other))
{
    const std::int64_t value = number >> shift % 64;
    std::string text = std::to_string(value);
    RC_ASSERT(parseInteger(text) == value);
    if (value >= 1000 && value < latestTime)
        RC_ASSERT(parseScaled(std::string(text).insert(text.size() - 3, "."), 3) == value);

    text.insert(1 + shift % text.size(), 1, other);
    RC_ASSERT(isDigit(other) || !parseInteger(text));
}

} // namespace faultline
