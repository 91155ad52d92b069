#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

#include <random>

namespace faultline {
namespace {

class EveryParser : public testing::TestWithParam<FuzzTarget> {};

/// Any other exception would reach the user in the words of a library.
TEST_P(EveryParser, ReadsOrRefusesItsInputWhereverThatIsCut)
{
    const std::vector<std::string> seeds = GetParam().seeds();
    std::minstd_rand random(1);
    for (int round = 0; round < 60; ++round) {
        const std::string& seed = seeds.at(random() % seeds.size());
        const std::string input = seed.substr(0, round % 6 == 0 ? seed.size() : random() % seed.size());
        try {
            GetParam().read(input);
        } catch (const Error& refusal) {
            EXPECT_FALSE(refusal.message().empty());
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what() << " for " << testing::PrintToString(input.substr(0, 200));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Of, EveryParser, testing::ValuesIn(fuzzTargets().begin(), fuzzTargets().end()),
                         [](const auto& info) { return std::string(info.param.name); });

} // namespace
} // namespace faultline
