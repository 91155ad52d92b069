#include "widgets/parts/table_model.h"

#include "widgets/kit/qt_text.h"
#include "widgets/parts/exhibits.h"

#include <QFont>

#include <algorithm>

namespace faultline::widgets {
namespace {

QVariant alignmentOf(ColumnType type)
{
    return QVariant::fromValue((type == ColumnType::Text ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

/// Unknown comes before any value.
bool isLess(const Cell& left, const Cell& right)
{
    if (left.index() != right.index())
        return left.index() < right.index();
    if (const auto* integer = std::get_if<std::int64_t>(&left))
        return *integer < std::get<std::int64_t>(right);
    if (const auto* real = std::get_if<double>(&left))
        return *real < std::get<double>(right);
    if (const auto* text = std::get_if<std::string>(&left))
        return *text < std::get<std::string>(right);
    return exactText(left) < exactText(right);
}

} // namespace

void TableModel::setTable(Table table, Nanos origin)
{
    beginResetModel();
    m_table = std::move(table);
    m_origin = origin;
    arrangeRows();
    endResetModel();
}

void TableModel::setFilter(const QString& text)
{
    beginResetModel();
    m_filter = text.trimmed();
    arrangeRows();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrangeRows();
    endResetModel();
}

void TableModel::arrangeRows()
{
    const auto matches = [this](const Cell& cell) {
        return displayText(cell, ColumnType::Text).contains(m_filter, Qt::CaseInsensitive);
    };
    m_shown.clear();
    for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
        if (m_filter.isEmpty() || std::ranges::any_of(m_table.rows[row].cells, matches))
            m_shown.push_back(row);
    }

    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    const auto cellOfRow = [this](std::size_t row) -> const Cell& {
        return m_table.rows[row].cells[static_cast<std::size_t>(m_sortColumn)];
    };
    const auto comesFirst = [this](const Cell& a, const Cell& b) {
        return m_sortOrder == Qt::AscendingOrder ? isLess(a, b) : isLess(b, a);
    };
    std::ranges::stable_sort(m_shown, comesFirst, cellOfRow);
    std::ranges::stable_partition(m_shown, [this](std::size_t row) { return m_table.rows[row].isTotals; });
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QString TableModel::displayText(const Cell& cell, ColumnType type) const
{
    if (const auto* moment = std::get_if<std::int64_t>(&cell); moment && type == ColumnType::Timestamp)
        return formatMoment(*moment, m_origin);
    return toQString(readable(cell, type));
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};

    const auto column = static_cast<std::size_t>(index.column());
    const Cell& cell = m_table.rows[tableRow(index.row())].cells[column];
    const ColumnType type = m_table.columns[column].type;
    if (role == Qt::DisplayRole)
        return displayText(cell, type).simplified();
    if (role == messageRole && std::holds_alternative<Message>(cell))
        return QVariant::fromValue(std::get<Message>(cell));
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(type);
    if (const auto* share = std::get_if<double>(&cell); share && role == shareRole && type == ColumnType::Share)
        return *share;
    if (role == Qt::FontRole && m_table.rows[tableRow(index.row())].isTotals) {
        QFont font;
        font.setBold(true);
        return font;
    }
    if (role != Qt::ToolTipRole)
        return {};

    if (std::holds_alternative<std::monostate>(cell))
        return tr("Not known");
    const bool isTime = type == ColumnType::Duration || type == ColumnType::Change || type == ColumnType::Timestamp;
    return plainTooltip(displayText(cell, ColumnType::Text) + (isTime ? " ns" : ""));
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};

    const Column& column = m_table.columns[static_cast<std::size_t>(section)];
    if (role == Qt::DisplayRole)
        return toQString(column.title);
    if (role == messageRole)
        return QVariant::fromValue(column.title);
    if (role == Qt::ToolTipRole && !column.definition.empty())
        return plainTooltip(toQString(column.definition));
    return role == Qt::TextAlignmentRole ? alignmentOf(column.type) : QVariant();
}

} // namespace faultline::widgets
