#include "app/cli/given_moment.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"

namespace faultline::app {

namespace {

GivenMoment parseMoment(const std::string& option, std::string_view text)
{
    for (const auto& [unit, power] :
         {std::pair<std::string_view, int>("ns", 0), {"us", 3}, {"µs", 3}, {"ms", 6}, {"s", 9}, {"", 0}}) {
        if (!text.ends_with(unit))
            continue;
        const std::optional<std::int64_t> value =
            parseScaled(trimmed(text.substr(0, text.size() - unit.size())), power);
        if (value >= 0 && value <= latestTime)
            return {*value, !unit.empty()};
    }
    throw CLI::ValidationError(
        option,
        printable(msg("expected a time such as 1.5s, 200ms or 40us, or a ts in nanoseconds, not %1").with(text)));
}

} // namespace

Nanos GivenMoment::in(const Case& source) const
{
    return std::min(latestTime, value + (isRelative ? source.time().value_or(TimeRange()).begin : 0));
}

CLI::Option* addMoment(CLI::App& app, const std::string& name, GivenMoment& moment, const std::string& help)
{
    const auto take = [name, &moment](const std::string& text) { moment = parseMoment(name, text); };
    return app.add_option_function<std::string>(name, take, help)->type_name("TIME");
}

} // namespace faultline::app
