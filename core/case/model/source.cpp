#include "core/case/model/source.h"

#include <array>

namespace faultline {

std::string_view severityName(Severity severity)
{
    static constexpr std::array names = {msgid("note"), msgid("warning"), msgid("error")};
    return names.at(static_cast<std::size_t>(severity));
}

std::string_view kindName(SourceKind kind)
{
    static constexpr std::array names = {msgid("profile"), msgid("logs"), msgid("text"), msgid("skipped"),
                                         msgid("summary")};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace faultline
