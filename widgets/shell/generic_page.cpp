#include "widgets/shell/generic_page.h"

#include "core/base/text.h"
#include "widgets/charts/box_chart.h"
#include "widgets/charts/table_chart.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QSplitter>

#include <algorithm>

namespace faultline::widgets {

namespace {

bool isTakenBy(const document::Parameter& parameter, const document::View& view)
{
    return parameter.view.empty() || parameter.view == view.id;
}

/// Commas separate the items of a list.
std::vector<std::string> valuesOfParameter(const document::Parameter& parameter, QString text)
{
    QStringList items = {text};
    if (parameter.type == document::Parameter::Type::TextList)
        items = text.replace(u'，', ',').split(',');

    std::vector<std::string> values;
    for (const QString& item : items) {
        if (!item.trimmed().isEmpty())
            values.push_back(item.trimmed().toStdString());
    }
    return values;
}

void checkIntegerParameters(const document::Analysis& analysis, const document::ViewRequest& request)
{
    for (const document::Parameter& parameter : analysis.parameters) {
        const std::string text = request.text(parameter.key);
        if (parameter.type == document::Parameter::Type::Integer && !text.empty() && !parseInteger(text))
            throw Error(msg("%1: %2 is not a whole number.").with(parameter.title, text));
    }
}

} // namespace

GenericPage::GenericPage(const PageContext& context, const document::Analysis& analysis)
    : AnalysisPage(context, analysis)
{
    layOut(makeFilters(), makeCharts(), {makeViewChoice()});
    viewChoice().setVisible(analysis.views.size() > 1);
}

PageKind GenericPage::kindOf(const document::Analysis& analysis)
{
    return {.id = analysis.id, .title = analysis.title, .make = [&analysis](const PageContext& context) {
                return new GenericPage(context, analysis);
            }};
}

QList<QWidget*> GenericPage::makeFilters()
{
    QList<QWidget*> filters;
    if (analysis().takesScope)
        filters << sharedScope().makeRankBox(true) << sharedScope().makeStepBox();

    for (const document::Parameter& parameter : analysis().parameters) {
        auto* field = new ChoiceField(parameter.key, parameter.title);
        field->setPlaceholderText(toQString(parameter.title));
        field->setMaximumWidth(200);
        connect(field, &QLineEdit::editingFinished, this, &GenericPage::refreshWhenShown);
        m_fields.push_back({.parameter = &parameter, .field = field});
        filters << field;
    }
    return filters;
}

QWidget* GenericPage::makeCharts()
{
    std::size_t maxCharts = 0;
    for (const document::View& view : analysis().views)
        maxCharts = std::max(maxCharts, view.charts.size());

    auto* row = new QSplitter(Qt::Horizontal);
    row->setHandleWidth(1);
    row->setChildrenCollapsible(false);
    while (m_charts.size() < maxCharts) {
        const ChartPane pane{.title = headingLabel({}), .chart = new BoxChart};
        connect(pane.chart, &BoxChart::clicked, &tableView(), &TableView::selectTableRow);
        connect(pane.chart, &BoxChart::doubleClicked, this, &GenericPage::followRow);
        row->addWidget(titled(pane.title, pane.chart));
        m_charts.push_back(pane);
    }

    return row;
}

document::ViewRequest GenericPage::request() const
{
    document::ViewRequest request = requestFor(analysis().takesScope ? sharedScope().scope() : Scope());
    for (const auto& [parameter, field] : m_fields) {
        std::vector<std::string> values = valuesOfParameter(*parameter, field->text());
        if (values.empty() || !isTakenBy(*parameter, view()))
            continue;
        request.parameters[parameter->key] = std::move(values);
        if (parameter->hasOwnSteps)
            request.scope.step.reset();
    }
    return request;
}

void GenericPage::refresh()
{
    for (const auto& [parameter, field] : m_fields)
        field->setVisible(isTakenBy(*parameter, view()));

    job().start(
        [openCase = snapshot().openCase, analysis = &analysis(), view = &view(),
         request = request()](Progress& progress) {
            checkIntegerParameters(*analysis, request);
            Table table = view->table(*openCase, request, progress);
            if (analysis->warnings)
                std::ranges::copy(analysis->warnings(openCase->source(), request), std::back_inserter(table.notes));
            return table;
        },
        [this, view = &view()](Table table) { showResult(*view, std::move(table)); });
}

void GenericPage::showResult(const document::View& view, Table table)
{
    constexpr std::size_t barCount = 8; // More would leave no room for their names.
    if (table.rows.empty() && analysis().views.size() > 1) {
        showNoRows(table.notes.empty() ? msg("Nothing to list") : joined(table.notes, " "));
        return;
    }
    if (table.rows.empty()) {
        showEmpty(tr("Nothing to list"), toQString(joined(table.notes, " ")));
        return;
    }

    setChartsShown(!view.charts.empty() && table.rows.size() > 1);
    for (std::size_t index = 0; index < m_charts.size(); ++index) {
        const ChartPane& pane = m_charts[index];
        pane.chart->parentWidget()->setVisible(index < view.charts.size());
        if (index >= view.charts.size())
            continue;
        const document::ViewChart& chart = view.charts[index];
        setPaneTitle(*pane.title, chart.title);
        pane.chart->setPicture(pictureOfTable({table, chart.nameKeys, chart.valueKey, chart.type}, barCount));
    }
    showView(std::move(table));
}

} // namespace faultline::widgets
