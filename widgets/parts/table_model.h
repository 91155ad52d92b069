#pragma once

#include "core/base/table.h"

#include <QAbstractTableModel>

namespace faultline::widgets {

/// Shows any `Table`, sorted and filtered.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The value of a cell that is a share.
    static constexpr int shareRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Timestamps are shown as the time since `origin`.
    void setTable(Table table, Nanos origin);

    /// Keeps the rows in which some cell contains the text.
    void setFilter(const QString& text);

    const Table& table() const { return m_table; }

    /// The position in the table of a row that is shown.
    std::size_t tableRow(int row) const { return m_shown.at(static_cast<std::size_t>(row)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// A negative column restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    QString displayText(const Cell& cell, ColumnType type) const;
    void arrangeRows();

    Table m_table;
    Nanos m_origin = 0;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<std::size_t> m_shown;
};

} // namespace faultline::widgets
