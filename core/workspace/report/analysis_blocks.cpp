#include "core/workspace/report/blocks.h"

namespace faultline::workspace {

void addAnalysis(Report& report, const document::Analysis& analysis, Progress& progress)
{
    const OpenCase& openCase = *report.about.openCase;
    if (analysis.applies && !analysis.applies(openCase.source()))
        return;
    if (analysis.composeSection) {
        analysis.composeSection(report, openCase, report.about.notes, progress);
        return;
    }
    const document::View& view = analysis.views.front();
    view.addToDocument(report, view.table(openCase, {.isForPeople = true}, progress));
}

} // namespace faultline::workspace
