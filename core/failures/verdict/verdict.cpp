#include "core/failures/verdict/verdict.h"

#include <array>

namespace faultline {

std::string_view blameName(Blame blame)
{
    static constexpr std::array names = {msgid("software"), msgid("hardware"), msgid("remote"), msgid("undetermined")};
    return names.at(static_cast<std::size_t>(blame));
}

std::string_view confidenceName(Confidence confidence)
{
    static constexpr std::array names = {msgid("possible"), msgid("likely"), msgid("certain")};
    return names.at(static_cast<std::size_t>(confidence));
}

std::string_view outcomeName(Check::Outcome outcome)
{
    static constexpr std::array names = {msgid("passed"), msgid("failed"), msgid("not_run")};
    return names.at(static_cast<std::size_t>(outcome));
}

} // namespace faultline
