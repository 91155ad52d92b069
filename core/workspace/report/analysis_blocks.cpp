#include "core/workspace/report/blocks.h"

namespace faultline {

void addAnalysis(Report& report, const Analysis& analysis, Progress& progress)
{
    const OpenCase& openCase = *report.about.openCase;
    if (!analysis.applies(openCase.source()))
        return;
    if (analysis.composeSection) {
        analysis.composeSection(report, openCase, report.about.notes, progress);
        return;
    }
    const View& view = analysis.views.front();
    view.addToDocument(report, view.table(openCase, {.isForPeople = true}, progress));
}

} // namespace faultline
