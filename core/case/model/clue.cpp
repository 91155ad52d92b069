#include "core/case/model/clue.h"

#include "core/base/text.h"

namespace faultline::inline cases {

std::string Clue::field(const std::string& key) const
{
    const auto found = fields.find(key);
    return found == fields.end() ? std::string() : found->second;
}

std::optional<std::int64_t> Clue::integer(const std::string& key) const
{
    return parseInteger(field(key));
}

std::optional<std::uint64_t> Clue::word(const std::string& key) const
{
    return parseUnsigned(field(key));
}

std::string Clue::process() const
{
    if (!pid)
        return line.file;
    return origin + '\n' + std::to_string(*pid) + '\n' + std::to_string(namesake);
}

} // namespace faultline::inline cases
