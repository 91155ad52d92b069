#include "widgets/parts/table_view.h"

#include "core/base/csv.h"
#include "core/base/platform/whole_file.h"
#include "widgets/notes/exhibits.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/output_guard.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/theme.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace faultline {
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

} // namespace

TableView::TableView(QWidget* parent)
    : QTableView(parent), m_model(new TableModel(this)), m_export(new BackgroundJob(this))
{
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
}

void TableView::setFilter(const QString& text)
{
    m_model->setFilter(text);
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
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int title =
            fontMetrics().horizontalAdvance(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
            22;
        const int widest = column + 1 == m_model->columnCount() ? 3 * widestColumn : widestColumn;
        setColumnWidth(column, std::max(title, std::min(widest, sizeHintForColumn(column) + 6)));
    }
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

const TableRow* TableView::currentRow() const
{
    return currentIndex().isValid() ? &table().rows[m_model->tableRow(currentIndex().row())] : nullptr;
}

void TableView::showCurrentInTimeline()
{
    if (const TableRow* row = currentRow(); row && row->slice)
        emit showInTimeline(*row->slice);
    else if (row && row->time)
        emit showTime(*row->time);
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

} // namespace faultline
