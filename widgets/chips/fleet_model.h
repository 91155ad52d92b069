#pragma once

#include "core/chips/history/history_tables.h"

#include <QAbstractTableModel>

#include <map>

namespace faultline::widgets {

/// Hosts by slots. A slot shows the chip that is in service there; failing that, the last one that was.
class FleetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// What a tile shows beside its assessment, which is the display text.
    static constexpr int verdictRole = Qt::UserRole;
    static constexpr int ageRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    void setFleet(std::shared_ptr<const chips::Fleet> fleet, const chips::ChipFilter& filter);

    /// Null for an empty slot.
    const chips::ChipSummary* chipAt(const QModelIndex& index) const;

    /// Both are invalid if there is no such chip.
    QModelIndex indexOf(std::int64_t chip) const;
    QModelIndex mostWorrying() const;

    std::size_t chipCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct HostRow {
        std::string host;
        std::map<int, const chips::ChipSummary*> chips; ///< By column.
    };

    void place(const chips::ChipSummary& chip);
    QString describe(const chips::ChipSummary& chip) const;

    std::shared_ptr<const chips::Fleet> m_fleet;
    std::vector<HostRow> m_rows;
    std::vector<std::int64_t> m_slots; ///< Of the first columns. Chips whose slot is unknown come after them.
    int m_columnCount = 0;
};

} // namespace faultline::widgets
