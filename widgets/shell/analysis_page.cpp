#include "widgets/shell/analysis_page.h"

#include "widgets/parts/choices.h"

namespace faultline::widgets {

AnalysisPage::AnalysisPage(const PageContext& context, const document::Analysis& analysis)
    : m_analysis(analysis), m_scope(context.scope)
{
    if (analysis.takesScope)
        connect(&m_scope, &SharedScope::changed, this, &AnalysisPage::refreshWhenShown);
}

ChoiceBox* AnalysisPage::makeViewBox(const Message& caption)
{
    ChoiceBox::Options options;
    for (const document::View& view : m_analysis.views)
        options.push_back({.id = view.id, .title = caption.empty() ? view.title : caption.with(view.title)});
    m_viewBox = refreshing(new ChoiceBox("view", msg("Show"), std::move(options)));
    return m_viewBox;
}

const document::View& AnalysisPage::view() const
{
    return *m_analysis.findView(m_viewBox->value());
}

document::ViewRequest AnalysisPage::requestFor(const Scope& scope) const
{
    return {.scope = scope, .top = view().limit ? view().limit->onPage : 0, .isForPeople = true};
}

void AnalysisPage::showView(Table table, const QStringList& hiddenKeys)
{
    showTable(std::move(table), m_scope.origin(), m_scope.needlessKeys() + hiddenKeys);
}

} // namespace faultline::widgets
