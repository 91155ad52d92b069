#include "widgets/page_list.h"

#include "widgets/compare/compare_page.h"
#include "widgets/faults/faults_page.h"
#include "widgets/logs/logs_page.h"
#include "widgets/performance/cluster_page.h"
#include "widgets/performance/communication_page.h"
#include "widgets/performance/findings_page.h"
#include "widgets/performance/memory_page.h"
#include "widgets/performance/operators_page.h"
#include "widgets/performance/overview_page.h"
#include "widgets/performance/path_page.h"
#include "widgets/performance/steps_page.h"
#include "widgets/precision/curves_page.h"
#include "widgets/ranges/mstx_page.h"
#include "widgets/shell/answer_page.h"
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

bool hasCaptures(const CaseSnapshot& snapshot)
{
    return !snapshot.source->captures().empty();
}

bool hasSearchedFiles(const CaseSnapshot& snapshot)
{
    return snapshot.diagnosis->fileCount > 0 || !snapshot.diagnosis->unread.empty();
}

bool hasLogLines(const CaseSnapshot& snapshot)
{
    return !snapshot.logs->files().empty();
}

} // namespace

std::vector<PageKind> pageList(const CompareServices& services, std::span<const document::Analysis> allAnalyses)
{
    const auto makeComparePage = [services](const PageContext&) { return new ComparePage(services); };

    // clang-format off
    std::vector<PageKind> pages = {
        {.id = "overview", .title = msg("Overview"), .entry = RailEntry::Overview, .key = 1, .make = makePage<OverviewPage>},
        {.id = "timeline", .title = msg("Timeline"), .entry = RailEntry::Timeline, .key = 2, .make = makePage<TimelinePage>, .applies = hasCaptures, .showsPartialCase = true},
        {.id = "findings", .title = msg("Findings"), .key = 3, .make = makePage<FindingsPage>, .analysis = "findings"},
        {.id = "cluster", .title = msg("Cluster"), .make = makePage<ClusterPage>, .analysis = "cluster"},
        {.id = "steps", .title = msg("Steps"), .key = 4, .make = makePage<StepsPage>, .analysis = "steps"},
        {.id = "operators", .title = msg("Operators"), .key = 5, .make = makePage<OperatorsPage>, .analysis = "ops"},
        {.id = "memory", .title = msg("Memory"), .key = 6, .make = makePage<MemoryPage>, .analysis = "memory"},
        {.id = "communication", .title = msg("Communication"), .key = 7, .make = makePage<CommunicationPage>, .analysis = "comm"},
        {.id = "critical path", .title = msg("Critical Path"), .key = 8, .make = makePage<PathPage>, .analysis = "path"},
        {.id = "mstx", .title = msg("MSTX"), .key = 9, .make = makePage<MstxPage>, .analysis = "ranges"},
        {.id = "faults", .title = msg("Faults"), .entry = RailEntry::Failures, .make = makePage<FaultsPage>, .applies = hasSearchedFiles, .count = failureCountOf},
        {.id = "logs", .title = msg("Logs"), .entry = RailEntry::Failures, .make = makePage<LogsPage>, .applies = hasLogLines},
        {.id = "precision", .title = msg("Curves"), .entry = RailEntry::Precision, .make = makePage<CurvesPage>, .analysis = "precision"},
        {.id = "compare", .title = msg("Compare"), .entry = RailEntry::Compare, .make = makeComparePage},
        {.id = "sources", .title = msg("Sources"), .entry = RailEntry::Data, .make = makePage<SourcesPage>},
        {.id = "sql", .title = msg("SQL"), .entry = RailEntry::Data, .make = makePage<SqlPage>},
    };
    // clang-format on

    for (const document::Analysis& analysis : allAnalyses) {
        auto page = std::ranges::find(pages, analysis.id, &PageKind::analysis);
        if (!analysis.hasPage)
            continue;
        if (page == pages.end()) {
            const bool isOnNumbers = analysis.id == "layers";
            page = pages.insert(std::ranges::find(pages, isOnNumbers ? "compare" : "faults", &PageKind::id),
                                analysis.answer ? AnswerPage::kindOf(analysis) : GenericPage::kindOf(analysis));
            page->entry = isOnNumbers ? RailEntry::Precision : RailEntry::Speed;
        }
        page->applies = [&analysis](const CaseSnapshot& snapshot) {
            return !analysis.applies || analysis.applies(*snapshot.source);
        };
    }
    return pages;
}

} // namespace faultline::widgets
