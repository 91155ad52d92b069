#include "core/workspace/report/blocks.h"

namespace faultline::workspace {

void addAnalysis(Report& report, const document::Analysis& analysis, Progress& progress)
{
    const OpenCase& openCase = *report.about.openCase;
    if (analysis.applies && !analysis.applies(openCase.source()))
        return;
    if (analysis.composeSection) {
        analysis.composeSection(report, openCase, {.notes = report.about.notes, .dismissed = report.about.dismissed},
                                progress);
        return;
    }
    const document::View& view = analysis.views.front();
    constexpr std::size_t maxRowsOfSection = 20;
    const bool picksItsRows = view.limit && view.limit->isAppliedByView;
    const document::ViewRequest request{.top = picksItsRows ? maxRowsOfSection : 0, .isForPeople = true};
    view.addToDocument(report, view.table(openCase, request, progress));
}

} // namespace faultline::workspace
