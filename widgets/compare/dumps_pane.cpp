#include "widgets/compare/dumps_pane.h"

#include "core/precision/dumps/compare_dumps.h"
#include "widgets/charts/box_chart.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QPushButton>

namespace faultline::widgets {

namespace {

/// Neighbouring calls that lie in one module, at one depth of the tree.
struct ModuleSpan {
    QString name;
    std::size_t depth = 0;
    std::size_t firstRow = 0;
    std::size_t lastRow = 0;
    std::size_t worstRow = 0;
    int severity = 0; ///< 0 without a partner, 1 agrees, 2 differs, 3 holds the first difference.
};

int severityOfState(const std::string& state)
{
    if (state == "first difference")
        return 3;
    if (state == "differs")
        return 2;
    return state == "agrees" ? 1 : 0;
}

/// A number belongs to the name before it, as in `layers.3`. The call itself is the last.
QStringList levelsOfCall(const Table& table, std::size_t row)
{
    QStringList levels;
    for (const QString& part : toQString(exactText(table.at(row, "module"))).split('.', Qt::SkipEmptyParts)) {
        if (!levels.empty() && part.front().isDigit())
            levels.back() += '.' + part;
        else
            levels << part;
    }
    const QString entry = toQString(exactText(table.at(row, "entry")));
    if (!entry.startsWith("Module.") && !entry.startsWith("Cell."))
        levels << entry.section('.', 1, 1);
    return levels;
}

std::vector<ModuleSpan> spansOfModules(const Table& table)
{
    constexpr qsizetype maxDepth = 6;
    std::vector<ModuleSpan> spans;
    std::vector<std::size_t> open;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const QStringList levels = levelsOfCall(table, row).mid(0, maxDepth);
        const int severity = severityOfState(exactText(table.at(row, "state")));
        for (std::size_t depth = 0; const QString& name : levels) {
            if (depth >= open.size() || spans[open[depth]].name != name) {
                open.resize(depth);
                open.push_back(spans.size());
                spans.push_back({.name = name, .depth = depth, .firstRow = row, .worstRow = row});
            }
            ModuleSpan& span = spans[open[depth++]];
            span.lastRow = row;
            span.worstRow = severity > span.severity ? row : span.worstRow;
            span.severity = std::max(span.severity, severity);
        }
        open.resize(static_cast<std::size_t>(levels.size()));
    }
    return spans;
}

BoxPicture treeOfModules(const std::vector<ModuleSpan>& spans, const Theme& theme)
{
    const std::array<QColor, 4> colours = {theme.rule, theme.tinted(theme.good, 0.45F),
                                           theme.tinted(theme.warning, 0.55F), theme.fault};
    BoxPicture picture{.x = {.type = ChartAxis::Number, .title = DumpsPane::tr("Calls in their order")},
                       .y = {.isReversed = true},
                       .allowsZoom = true};
    picture.legend = {{DumpsPane::tr("Agrees"), colours[1]},
                      {DumpsPane::tr("Holds the first difference"), colours[3]},
                      {DumpsPane::tr("Differs"), colours[2]},
                      {DumpsPane::tr("On one side only"), colours[0]}};
    QHash<std::size_t, QString> names;
    for (const ModuleSpan& span : spans) {
        while (picture.y.labels.size() <= static_cast<qsizetype>(span.depth))
            picture.y.labels << QString();
        const QRectF area = BoxPicture::bar(static_cast<double>(span.depth), static_cast<double>(span.firstRow) + 0.03,
                                            static_cast<double>(span.lastRow) + 0.97);
        picture.boxes.push_back({.area = area,
                                 .colour = colours.at(static_cast<std::size_t>(span.severity)),
                                 .item = span.worstRow,
                                 .label = span.name,
                                 .isMarked = span.severity == 3});
        QString& path = names[span.worstRow];
        path += (path.isEmpty() ? "" : " › ") + span.name;
    }
    picture.tooltip = [names](std::size_t row) { return names.value(row); };
    return picture;
}

} // namespace

DumpsPane::DumpsPane()
    : m_fields(new PathFields({{{msg("Base"), tr("A dump.json of msprobe, or a folder with some")},
                                {msg("New"), tr("Those of the run in question")}}},
                              true)),
      m_tree(new BoxChart),
      m_elementsButton(plainButton(tr("Show the elements"), [this] { showElements(); }))
{
    m_elementsButton->setToolTip(tr("The heat map of the chosen call's output. It needs a dump with the task tensor."));
    m_elementsButton->setEnabled(false);
    layOut({}, titled(headingLabel(tr("Modules")), m_tree), {m_elementsButton});
    addTopRow(m_fields);
    connect(m_fields, &PathFields::changed, this, &DumpsPane::refreshWhenShown);
    connect(m_tree, &BoxChart::clicked, &tableView(), &TableView::selectTableRow);
    connect(&tableView(), &TableView::rowChosen, this, &DumpsPane::chooseCall);
}

void DumpsPane::refresh()
{
    if (!m_fields->areBothGiven()) {
        job().cancel();
        showEmpty(tr("Compare dumps"), tr("Name what msprobe has dumped in a good run and in the bad one. Faultline "
                                          "names the first call that differs, and why."));
        return;
    }
    job().start(
        [paths = m_fields->paths()](Progress& progress) {
            precision::DumpComparison comparison = precision::compareDumps(paths, progress);
            std::vector<ModuleSpan> spans = spansOfModules(comparison.result.table);
            return std::pair(std::move(comparison), std::move(spans));
        },
        [this](std::pair<precision::DumpComparison, std::vector<ModuleSpan>> compared) {
            auto& [comparison, spans] = compared;
            const auto first = std::ranges::max_element(spans, {}, &ModuleSpan::severity);
            const std::size_t chosen = first == spans.end() ? 0 : first->worstRow;
            setHeadline(comparison.result.headline);
            comparison.result.table.notes = comparison.remarks;
            m_tree->setPicture([all = std::move(spans)](const Theme& theme) { return treeOfModules(all, theme); });
            showTable(std::move(comparison.result.table), 0, {"base_file", "new_file"});
            tableView().selectTableRow(chosen);
        });
}

void DumpsPane::chooseCall(std::size_t row)
{
    const Table& table = tableView().table();
    m_elementsButton->setEnabled(!exactText(table.at(row, "base_file")).empty() &&
                                 !exactText(table.at(row, "new_file")).empty());
}

void DumpsPane::showElements()
{
    const Table& table = tableView().table();
    if (const std::optional<std::size_t> row = tableView().currentPlace())
        emit navigate({.page = "compare",
                       .choices = {{"subject", "tensors"},
                                   {"path0", exactText(table.at(*row, "new_file"))},
                                   {"path1", exactText(table.at(*row, "base_file"))}}});
}

} // namespace faultline::widgets
