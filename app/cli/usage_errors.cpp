#include "app/cli/usage_errors.h"

#include "core/base/re2.h"

#include <array>

namespace faultline::app {

Message usageError(const std::string& complaint)
{
    // Each pattern has three groups, for %1 to %3.
    const std::array<std::pair<const char*, Message>, 9> wordings = {
        {{"A subcommand is required()()()", msg("A subcommand is required")},
         {R"((\S+) is required()())", msg("%1 is required")},
         {R"((\S+): \d+ required .* missing()())", msg("%1 needs a value")},
         {R"((\S+) requires (\S+)())", msg("%1 requires %2")},
         {R"((\S+) excludes (\S+)())", msg("%1 excludes %2")},
         {R"(Could not convert: (\S+) = (.*)())", msg("%1: %2 is not a valid value")},
         {R"((\S+): Value (.*) not in range (.*))", msg("%1: %2 is not in the range %3")},
         {R"((\S+): (.*) not in \{(.*)\})", msg("%1: %2 is not one of %3")},
         {"The following arguments? (?:was|were) not expected: (.*)()()", msg("Not expected: %1")}}};

    for (const auto& [pattern, wording] : wordings) {
        std::string first;
        std::string second;
        std::string third;
        if (RE2::FullMatch(complaint, pattern, &first, &second, &third))
            return wording.with(first, second, third);
    }
    return verbatim(complaint);
}

} // namespace faultline::app
