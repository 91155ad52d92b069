#include "widgets/performance/communication_page.h"

#include "core/case/query/clock_alignment.h"
#include "core/performance/communication/collectives.h"
#include "core/workspace/analysis_list.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QSplitter>

#include <map>
#include <set>

namespace faultline::widgets {

namespace {

/// Each by its label. A label that repeats is numbered.
ChoiceBox::Options groupOptions(const std::vector<performance::CommGroup>& groups)
{
    ChoiceBox::Options options = {{.id = "", .title = msg("All groups")}};
    std::map<std::string, int> uses;
    for (const performance::CommGroup& group : groups) {
        const std::string label = group.label();
        const int use = ++uses[label];
        options.push_back(
            {.id = use == 1 ? label : label + '/' + std::to_string(use), .title = verbatim(group.title())});
    }
    return options;
}

ChoiceBox::Options kindOptions(const std::vector<performance::Collective>& collectives)
{
    std::set<std::string> kinds;
    for (const performance::Collective& collective : collectives)
        kinds.insert(collective.kind);

    ChoiceBox::Options options = {{.id = "", .title = msg("All operators")}};
    for (const std::string& kind : kinds)
        options.push_back({.id = kind, .title = verbatim(kind)});
    return options;
}

/// The rank that the others wait for has least to wait itself.
Table withLeastWaitingFirst(Table table)
{
    const auto column = static_cast<std::size_t>(std::ranges::find(table.columns, "peer_wait_ns", &Column::key) -
                                                 table.columns.begin());
    std::ranges::stable_sort(table.rows, {}, [column](const TableRow& row) {
        const auto* wait = std::get_if<std::int64_t>(&row.cells.at(column));
        return wait ? *wait : latestTime;
    });
    return table;
}

/// A view cannot be narrowed to a group or a kind of collective, so the page asks for such a table itself.
Table commTableInScope(const OpenCase& openCase, const document::View& view, const document::ViewRequest& request,
                       const performance::CommScope& scope, Progress& progress)
{
    const performance::Communication& all = performance::communicationOf(openCase, progress);
    if (view.id == "rank")
        return withLeastWaitingFirst(performance::commRankTable(all, scope));
    if (view.id == "collective")
        return performance::collectiveTable(all, scope, request.top);
    if (view.id == "link")
        return performance::linkTable(all, scope);
    if (view.id == "transport")
        return performance::bandwidthTable(all, scope);
    if (view.id == "group")
        return performance::commGroupTable(all, scope);
    return view.table(openCase, request, progress);
}

MatrixValue matrixValueOfId(const std::string& id)
{
    static const std::map<std::string, MatrixValue> values = {{"bandwidth", MatrixValue::Bandwidth},
                                                              {"size", MatrixValue::Size},
                                                              {"time", MatrixValue::Time},
                                                              {"transport", MatrixValue::Transport}};
    return values.at(id);
}

} // namespace

CommunicationPage::CommunicationPage(const PageContext& context)
    : AnalysisPage(context, *workspace::findAnalysis("comm")),
      m_spans(new BoxChart),
      m_matrix(new BoxChart),
      m_matrixTitle(headingLabel({})),
      m_groupBox(refreshing(new ChoiceBox("group", msg("Group"), groupOptions({})))),
      m_kindBox(refreshing(new ChoiceBox("kind", msg("Kind"), kindOptions({})))),
      m_matrixBox(refreshing(new ChoiceBox("matrix", msg("Show"),
                                           {{"bandwidth", msg("Matrix: GB/s")},
                                            {"size", msg("Matrix: size")},
                                            {"time", msg("Matrix: time")},
                                            {"transport", msg("Matrix: transport")}})))
{
    m_spans->setObjectName("spans");
    m_matrix->setObjectName("matrix");
    m_groupBox->setMaximumWidth(260);
    m_kindBox->setMaximumWidth(260);

    QWidget* spans = titledExhibit(msg("Collectives over time; a slow rank has short bars"), m_spans);
    layOut({sharedScope().makeStepBox(), m_groupBox, m_kindBox, m_matrixBox},
           splitPanes(Qt::Horizontal, spans, 3, titled(m_matrixTitle, m_matrix), 2), {makeViewChoice()});

    connect(m_spans, &BoxChart::doubleClicked, this, [this](std::size_t item) {
        if (const std::optional<SliceId> slice = m_all->collectives.at(item).slice)
            emit navigate({.slice = slice});
    });
}

void CommunicationPage::refresh()
{
    job().start(
        [openCase = snapshot().openCase, view = &view(), request = requestFor({.step = sharedScope().scope().step}),
         group = m_groupBox->value(), kind = m_kindBox->value(),
         value = matrixValueOfId(m_matrixBox->value())](Progress& progress) {
            const performance::Communication& all = performance::communicationOf(*openCase, progress);
            Shown shown{
                .all = {openCase, &all}, .groups = groupOptions(all.groups), .kinds = kindOptions(all.collectives)};

            performance::CommScope scope{request.scope};
            const auto chosen = std::ranges::find(shown.groups, group, &ChoiceBox::Option::id);
            if (chosen != shown.groups.begin() && chosen != shown.groups.end())
                scope.group = static_cast<std::size_t>(chosen - shown.groups.begin() - 1);
            if (!kind.empty())
                scope.kind = kind;

            shown.table = commTableInScope(*openCase, *view, request, scope, progress);
            shown.spans = collectiveSpans(openCase, all, scope, alignClocks(openCase->source(), progress).offsets());
            shown.matrix = linkMatrix(all, scope, value);
            return shown;
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void CommunicationPage::showResult(Shown shown)
{
    m_all = shown.all;
    m_groupBox->setOptions(std::move(shown.groups));
    m_kindBox->setOptions(std::move(shown.kinds));
    if (m_all->collectives.empty() && m_all->links.empty()) {
        showEmpty(tr("No communication"), toQString(joined(m_all->notes, " ")));
        return;
    }

    m_spans->setPicture(std::move(shown.spans));
    setPaneTitle(*m_matrixTitle, shown.matrix.title);
    m_matrix->setPicture(std::move(shown.matrix.painter));
    noteSumOverSteps(shown.table);
    showView(std::move(shown.table));
}

} // namespace faultline::widgets
