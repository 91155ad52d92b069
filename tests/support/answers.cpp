#include "tests/support/answers.h"

#include "core/document/answering.h"
#include "core/workspace/analysis_list.h"

namespace faultline {

Lines viewOf(const CasePointer& source, const std::string& analysis, const std::string& view, const Lines& keys,
             const ViewParameters& parameters)
{
    Progress progress;
    const Table whole = workspace::findAnalysis(analysis)->findView(view)->table(OpenCase(source),
                                                                                 {.parameters = parameters}, progress);
    Table narrow = whole.withColumnsFirst(keys);
    narrow.columns.resize(keys.size());
    for (TableRow& row : narrow.rows)
        row.cells.resize(keys.size());
    return linesOf(narrow);
}

document::Answer answerOf(const CasePointer& source, const std::string& analysis)
{
    Progress progress;
    const OpenCase openCase(source);
    const document::Analysis& asked = *workspace::findAnalysis(analysis);
    return asked.answer(openCase, document::requestAbout(asked.subjects(openCase, progress).at(0)), progress);
}

Lines findingIdsOf(const document::Answer& answer)
{
    Lines ids;
    for (const document::Answer::Finding& finding : answer.findings)
        ids.push_back(finding.id);
    return ids;
}

} // namespace faultline
