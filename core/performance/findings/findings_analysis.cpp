#include "core/document/analysis.h"
#include "core/performance/findings/finding_document.h"

namespace faultline::performance {

namespace {

Table findingsByCost(const OpenCase& openCase, const document::ViewRequest& /*request*/, Progress& progress)
{
    return findingTable(findingsOf(openCase, progress));
}

Table findingsByCheck(const OpenCase& openCase, const document::ViewRequest& /*request*/, Progress& progress)
{
    return checkTable(findingsOf(openCase, progress));
}

void composeFindingsText(document::Document& document, const OpenCase& openCase,
                         const document::ViewRequest& /*request*/, Progress& progress)
{
    const Findings& findings = findingsOf(openCase, progress);
    addFindings(document, openCase.source(), findings, {});
    addLackingChecks(document, findings);
}

void composeFindingsSection(document::Document& document, const OpenCase& openCase,
                            const document::SectionRequest& request, Progress& progress)
{
    constexpr std::size_t maxFindings = 20;
    const Findings& findings = findingsOf(openCase, progress);
    addFindings(document, openCase.source(), findings, request, maxFindings);
    addLackingChecks(document, findings);
}

} // namespace

document::Analysis findingsAnalysis()
{
    return {
        .id = "findings",
        .title = msg("Findings"),
        .summary = "Say why the job is slow and what to fix first",
        .applies = document::hasSpeedData,
        .takesScope = false,
        .views =
            {
                {.id = "finding",
                 .title = msg("Findings"),
                 .compute = findingsByCost,
                 .composeText = composeFindingsText},
                {.id = "check", .title = msg("Checks"), .compute = findingsByCheck, .jsonKey = "checks"},
            },
        .viewHelp = "What was found (default), or each check with its result",
        .composeSection = composeFindingsSection,
    };
}

} // namespace faultline::performance
