#include "widgets/shell/analysis_page.h"

#include "widgets/kit/choices.h"

namespace faultline::widgets {

AnalysisPage::AnalysisPage(const PageContext& context, const document::Analysis& analysis)
    : m_analysis(analysis), m_scope(context.scope)
{
    if (analysis.takesScope) {
        connect(&m_scope, &SharedScope::changed, this, &AnalysisPage::refreshWhenShown);
        connect(&m_scope, &SharedScope::boxesChanged, this, &AnalysisPage::warnOfCutData);
    }
}

Segments* AnalysisPage::makeViewChoice()
{
    ChoiceBox::Options options;
    for (const document::View& view : m_analysis.views)
        options.push_back({.id = view.id, .title = view.title});
    m_viewChoice = refreshing(new Segments("view", msg("Show"), std::move(options)));
    return m_viewChoice;
}

void AnalysisPage::noteSumOverSteps(Table& table) const
{
    const auto hasSeveralSteps = [](const Capture& capture) { return capture.steps.size() > 1; };
    if (!m_scope.scope().step && std::ranges::any_of(snapshot().source->captures(), hasSeveralSteps))
        table.notes.insert(table.notes.begin(),
                           msg("Totals and counts are sums over all steps. Choose a step to see one."));
}

void AnalysisPage::warnOfCutData()
{
    setCaveat(m_scope.describeCutData(shownScope()));
}

const document::View& AnalysisPage::view() const
{
    return m_viewChoice ? *m_analysis.findView(m_viewChoice->value()) : m_analysis.views.front();
}

document::ViewRequest AnalysisPage::requestFor(const Scope& scope) const
{
    return {.scope = scope, .top = view().limit ? view().limit->onPage : 0, .isForPeople = true};
}

void AnalysisPage::showView(Table table, const QStringList& hiddenKeys)
{
    if (m_analysis.takesScope)
        warnOfCutData();
    showTable(std::move(table), m_scope.origin(), m_scope.needlessKeys() + hiddenKeys);
}

} // namespace faultline::widgets
