#include "core/workspace/report/report_choices.h"

#include "core/base/result.h"

#include <nlohmann/json.hpp>

namespace faultline::workspace {

// The member names are the stored keys.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ReportChoices, title, summary, omitted, isRedacted, hiddenWords,
                                                dismissed)

ReportChoices ReportChoices::parse(std::string_view json)
{
    return attempt([&] { return nlohmann::json::parse(json).get<ReportChoices>(); }).value_or(ReportChoices());
}

std::string ReportChoices::toJson() const
{
    return nlohmann::json(*this).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace faultline::workspace
