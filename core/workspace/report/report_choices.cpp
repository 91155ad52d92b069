#include "core/workspace/report/report_choices.h"

#include "core/base/result.h"

#include <nlohmann/json.hpp>

namespace faultline {

// The member names are the stored keys.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ReportChoices, title, summary, omitted, isRedacted, hiddenWords)

std::span<const ReportSection> reportSections()
{
    static const std::vector<ReportSection> sections = {{"conclusion", msg("Conclusion")},
                                                        {"faults", msg("Faults")},
                                                        {"findings", msg("Findings")},
                                                        {"steps", msg("Step breakdown")},
                                                        {"operators", msg("Top operators")},
                                                        {"ranges", msg("MSTX ranges")},
                                                        {"timeline", msg("Timeline")},
                                                        {"added", msg("Added to the report")},
                                                        {"notes", msg("Notes")},
                                                        {"environment", msg("Environment")},
                                                        {"sources", msg("Sources")}};
    return sections;
}

ReportChoices ReportChoices::parse(std::string_view json)
{
    return attempt([&] { return nlohmann::json::parse(json).get<ReportChoices>(); }).value_or(ReportChoices());
}

std::string ReportChoices::toJson() const
{
    return nlohmann::json(*this).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace faultline
