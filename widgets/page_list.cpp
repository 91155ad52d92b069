#include "widgets/page_list.h"

#include "widgets/compare/compare_page.h"
#include "widgets/faults/faults_page.h"
#include "widgets/logs/logs_page.h"
#include "widgets/performance/communication_page.h"
#include "widgets/performance/findings_page.h"
#include "widgets/performance/memory_page.h"
#include "widgets/performance/operators_page.h"
#include "widgets/performance/overview_page.h"
#include "widgets/performance/path_page.h"
#include "widgets/performance/steps_page.h"
#include "widgets/ranges/mstx_page.h"
#include "widgets/shell/generic_page.h"
#include "widgets/sources/sources_page.h"
#include "widgets/sql/sql_page.h"
#include "widgets/timeline/timeline_page.h"

#include <algorithm>

namespace faultline::widgets {

namespace {

std::size_t failureCountOf(const CaseSnapshot& snapshot)
{
    return snapshot.diagnosis->failures.size();
}

} // namespace

std::vector<PageKind> pageList(const CompareServices& services, std::span<const document::Analysis> allAnalyses)
{
    const auto makeComparePage = [services](const PageContext&) { return new ComparePage(services); };

    // clang-format off
    std::vector<PageKind> pages = {
        {.id = "overview", .title = msg("Overview"), .make = makePage<OverviewPage>},
        {.id = "timeline", .title = msg("Timeline"), .make = makePage<TimelinePage>},
        {.id = "findings", .title = msg("Findings"), .make = makePage<FindingsPage>, .analysis = "findings"},
        {.id = "steps", .title = msg("Steps"), .make = makePage<StepsPage>, .analysis = "steps"},
        {.id = "operators", .title = msg("Operators"), .make = makePage<OperatorsPage>, .analysis = "ops"},
        {.id = "memory", .title = msg("Memory"), .make = makePage<MemoryPage>, .analysis = "memory"},
        {.id = "communication", .title = msg("Communication"), .make = makePage<CommunicationPage>, .analysis = "comm"},
        {.id = "critical path", .title = msg("Critical Path"), .make = makePage<PathPage>, .analysis = "path"},
        {.id = "mstx", .title = msg("MSTX"), .make = makePage<MstxPage>, .analysis = "ranges"},
        {.id = "compare", .title = msg("Compare"), .make = makeComparePage},
        {.id = "faults", .title = msg("Faults"), .make = makePage<FaultsPage>, .count = failureCountOf},
        {.id = "logs", .title = msg("Logs"), .make = makePage<LogsPage>},
        {.id = "sql", .title = msg("SQL"), .make = makePage<SqlPage>},
        {.id = "sources", .title = msg("Sources"), .make = makePage<SourcesPage>},
    };
    // clang-format on

    for (const document::Analysis& analysis : allAnalyses) {
        if (std::ranges::count(pages, analysis.id, &PageKind::analysis) == 0)
            pages.insert(std::ranges::find(pages, "compare", &PageKind::id), GenericPage::kindOf(analysis));
    }
    return pages;
}

} // namespace faultline::widgets
