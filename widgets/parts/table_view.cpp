#include "widgets/parts/table_view.h"

#include "core/base/csv.h"
#include "core/base/platform/whole_file.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/exhibits.h"
#include "widgets/parts/output_guard.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QModelIndexList>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

#include <utility>

namespace faultline::widgets {
namespace {

constexpr int widestColumn = 320;

/// Draws a bar behind each share.
class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = option.rect.adjusted(3, 3, -3, -3);
        bar.setWidth(bar.width() * std::clamp(index.data(TableModel::shareRole).toDouble(), 0.0, 1.0));
        QColor wash = Theme::current().accent;
        wash.setAlphaF(0.2F);
        painter->fillRect(bar, wash);
    }
};

bool writeCsv(const Table& table, const QString& path)
{
    std::string text = csvHeader(table.columns);
    for (const TableRow& row : table.rows)
        text += csvLine(row.cells);
    writeWholeFile(path.toStdString(), text);
    return true;
}

/// The cells that say what a row is about. Its figures, and the ids of slices and captures, may change.
std::vector<Cell> cellsThatNameRow(const Table& table, const TableRow& row)
{
    std::vector<Cell> cells;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        const bool isName = column.type == ColumnType::Text || column.type == ColumnType::Identifier ||
                            column.type == ColumnType::Timestamp;
        if (isName && column.key != "capture" && column.key != "slice_id")
            cells.push_back(row.cells[index]);
    }
    return cells;
}

} // namespace

TableView::TableView(const Message& name) : m_model(new TableModel(this)), m_export(new BackgroundJob(this))
{
    nameExhibit(*this, name);
    addMenuActions();
    setModel(m_model);
    setItemDelegate(new ShareDelegate(this));
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(200);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    connect(this, &QTableView::doubleClicked, this, &TableView::showCurrentInTimeline);
    connect(m_export, &BackgroundJob::failed, this, &TableView::failed);
}

void TableView::addMenuActions()
{
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_showAction = addAction(tr("Show in Timeline"), this, &TableView::showCurrentInTimeline);
    m_showAction->setEnabled(false);
    addAction(tr("Copy"), this, &TableView::copySelection);
    addAction(tr("Export as CSV…"), this, [this] {
        if (const QString path =
                QFileDialog::getSaveFileName(this, tr("Export as CSV"), "table.csv", tr("CSV files (*.csv)"));
            !path.isEmpty())
            exportCsv(path);
    });
    offerTable(*this, [this] { return table().notes; });
}

void TableView::setTable(Table table, Nanos origin, const QStringList& hiddenKeys)
{
    m_model->setTable(std::move(table), origin);
    const Table& shown = m_model->table();
    for (std::size_t column = 0; column < shown.columns.size(); ++column) {
        const bool isEmpty = !shown.rows.empty() && shown.isColumnEmpty(column);
        setColumnHidden(static_cast<int>(column), isEmpty || hiddenKeys.contains(toQString(shown.columns[column].key)));
    }
    fitColumns();
    if (const std::optional<Place> place = std::exchange(m_place, std::nullopt))
        restorePlace(*place);
}

void TableView::keepPlace()
{
    m_place = Place{.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
    if (const TableRow* row = currentRow())
        m_place->currentRow = cellsThatNameRow(table(), *row);
}

void TableView::restorePlace(const Place& place)
{
    for (int row = 0; row < m_model->rowCount() && !place.currentRow.empty(); ++row) {
        if (cellsThatNameRow(table(), table().rows[m_model->tableRow(row)]) == place.currentRow) {
            selectRow(row);
            break;
        }
    }
    updateGeometries();
    horizontalScrollBar()->setValue(place.scroll.x());
    verticalScrollBar()->setValue(place.scroll.y());
}

void TableView::selectFirstRow()
{
    if (!currentIndex().isValid())
        selectTableRow(0);
}

void TableView::setFilter(const QString& text)
{
    m_model->setFilter(text);
}

QWidget* TableView::makeFilterField()
{
    auto* field = new ChoiceField("filter", msg("Filter rows"));
    field->setPlaceholderText(field->accessibleName());
    field->setClearButtonEnabled(true);
    field->setMaximumWidth(220);
    connect(field, &QLineEdit::textChanged, this, &TableView::setFilter);
    return field;
}

void TableView::selectTableRow(std::size_t place)
{
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_model->tableRow(row) == place)
            return selectRow(row);
    }
}

void TableView::selectSlice(SliceId slice)
{
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (table().rows[m_model->tableRow(row)].slice == slice)
            return selectRow(row);
    }
}

void TableView::fitColumns()
{
    ensurePolished();
    m_widthsOfCutColumns.clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int title =
            fontMetrics().horizontalAdvance(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
            22;
        const int widest = column + 1 == m_model->columnCount() ? 3 * widestColumn : widestColumn;
        const int wanted = sizeHintForColumn(column) + 6;
        setColumnWidth(column, std::max(title, std::min(widest, wanted)));
        if (wanted > widest && !isColumnHidden(column))
            m_widthsOfCutColumns[column] = wanted;
    }
    widenCutColumns();
}

void TableView::widenCutColumns()
{
    for (const auto& [column, wanted] : m_widthsOfCutColumns) {
        const int spare = width() - verticalScrollBar()->sizeHint().width() - horizontalHeader()->length();
        if (spare > 0 && wanted > columnWidth(column))
            setColumnWidth(column, std::min(wanted, columnWidth(column) + spare));
    }
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    widenCutColumns();
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        showCurrentInTimeline();
    else
        QTableView::keyPressEvent(event);
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    m_showAction->setEnabled(currentRow() && (currentRow()->slice || currentRow()->time));
    if (current.isValid() && current.row() != previous.row())
        emit rowChosen(m_model->tableRow(current.row()));
}

std::optional<std::size_t> TableView::currentPlace() const
{
    if (!currentIndex().isValid())
        return std::nullopt;
    return m_model->tableRow(currentIndex().row());
}

const TableRow* TableView::currentRow() const
{
    return currentIndex().isValid() ? &table().rows[m_model->tableRow(currentIndex().row())] : nullptr;
}

void TableView::showCurrentInTimeline()
{
    const TableRow* row = currentRow();
    if (const std::optional<Location> location = row ? Location::of(*row) : std::nullopt)
        emit navigate(*location);
    else if (row)
        emit opened();
}

void TableView::copySelection() const
{
    QModelIndexList rows = selectionModel()->selectedRows(currentIndex().column());
    std::ranges::sort(rows, {}, &QModelIndex::row);

    QStringList lines;
    for (const QModelIndex& row : rows) {
        QStringList cells;
        for (const Cell& cell : table().rows[m_model->tableRow(row.row())].cells)
            cells << toQString(spreadsheetText(cell)).simplified();
        lines << cells.join('\t');
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

void TableView::exportCsv(const QString& path)
{
    Table shown{table().columns};
    for (int row = 0; row < m_model->rowCount(); ++row)
        shown.rows.push_back(table().rows[m_model->tableRow(row)]);
    m_export->enqueue(
        [shown = std::move(shown), path, guard = outputGuardOf(*this)](Progress&) {
            guard(path.toStdString());
            return writeCsv(shown, path);
        },
        [](bool) {});
}

} // namespace faultline::widgets
