#include "core/chips/results/voltages.h"

#include "core/base/re2.h"

#include <array>
#include <cstdlib>

namespace faultline::chips {

bool voltagesAgree(std::string_view first, std::string_view second)
{
    // In public captures of 910B chips under no stress test, the AI Core has 725 to 775 mV, and the bus 850 to 930.
    constexpr int maxCoreMovement = 50;
    constexpr int maxBusMovement = 80;
    static const RE2 reading(R"(AI Core (\d{1,6}) mV, bus (\d{1,6}) mV)");

    std::array<int, 2> core{};
    std::array<int, 2> bus{};
    if (!RE2::FullMatch(first, reading, &core.front(), &bus.front()) ||
        !RE2::FullMatch(second, reading, &core.back(), &bus.back()))
        return first == second;
    return std::abs(core[0] - core[1]) <= maxCoreMovement && std::abs(bus[0] - bus[1]) <= maxBusMovement;
}

} // namespace faultline::chips
