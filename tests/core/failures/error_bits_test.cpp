#include "core/failures/aicore/registers.h"
#include "tests/support/log_lines.h"

namespace faultline {

TEST(ErrorBits, GiveTheCategory)
{
    const std::map<std::string, std::string> categories = {{"0x800000, 0x4000, 0", "global_memory_out_of_range"},
                                                           {"0, 0x8000, 0", "bus_error"},
                                                           {"0x200000000, 0, 0", "local_buffer_out_of_range"},
                                                           {"0, 0x800, 0", "misaligned_access"},
                                                           {"0x10, 0, 0", "illegal_instruction"},
                                                           {"0, 0x4000000000000000, 0", "invalid_parameter"},
                                                           {"0x8, 0, 0", "numeric_exception"},
                                                           {"0x20000, 0, 0x10000", "pipeline_conflict"},
                                                           {"0, 0x80000000, 0", "memory_hardware"},
                                                           {"0, 0, 0x1000000000", "illegal_instruction"},
                                                           {"0, 0, 0", "timeout_or_trap"}};
    for (const auto& [words, category] : categories)
        EXPECT_EQ(
            categoryOf(diagnoseText(asPlog(ErrorReport{.words = words}.all())).failures.at(0).aiCore.value().fault),
            category)
            << words;
}

TEST(ErrorBits, AreUnknownWhenTheHigherWordsAreMissing)
{
    EXPECT_EQ(categoryOf(diagnoseText(asPlog({ErrorReport{.words = "0, 0x800, 0"}.coreReport()}))
                             .failures.at(0)
                             .aiCore.value()
                             .fault),
              "unknown");
}

TEST(PcEstimate, MatchesTheFirmwareOnA910B)
{
    const CoreReport core{
        .bits = {23}, .pcStart = 0x1240c0018874, .pcCurrent = 0x1240c00188ec, .registers = {{"mte", 0x6206000034}}};
    EXPECT_EQ(estimatedPcOffset(core), 0x1240c00188d0U - 0x1240c0018874U);
}

TEST(PcEstimate, IgnoresTheFlagBitsOfA910)
{
    const CoreReport core{.layout = RegisterLayout::Early,
                          .bits = {4},
                          .pcStart = 0x1000124080064000,
                          .pcCurrent = 0x124080067d2c,
                          .registers = {{"ccu", 0x2020c0f00324442}}};
    EXPECT_EQ(core.pcOffset(), 0x3d2cU);
    EXPECT_EQ(estimatedPcOffset(core), 0x3d08U);
}

TEST(PcEstimate, IsUnknownWithoutAnErrorBitOrOutsideTheKernel)
{
    EXPECT_FALSE(estimatedPcOffset({.pcStart = 0x1000, .pcCurrent = 0x1100, .registers = {{"mte", 0x34}}}));
    EXPECT_FALSE((CoreReport{.pcStart = 0x1000, .pcCurrent = 0}.pcOffset()));
}

} // namespace faultline
