#include "widgets/chips/fleet_model.h"

#include "widgets/kit/qt_text.h"

namespace faultline::widgets {

namespace {

QString shortAge(Nanos age)
{
    if (age >= oneDay)
        return FleetModel::tr("%1 d").arg(age / oneDay);
    return age >= oneHour ? FleetModel::tr("%1 h").arg(age / oneHour)
                          : FleetModel::tr("%1 min").arg(std::max<Nanos>(0, age) / oneMinute);
}

} // namespace

void FleetModel::setFleet(std::shared_ptr<const chips::Fleet> fleet, const chips::ChipFilter& filter)
{
    beginResetModel();
    m_fleet = std::move(fleet);
    std::set<std::int64_t> usedSlots;
    std::vector<const chips::ChipSummary*> shown;
    for (const chips::ChipSummary& chip : m_fleet->chips) {
        if (chip.identity.slot)
            usedSlots.insert(*chip.identity.slot);
        if (filter.accepts(chip, m_fleet->now))
            shown.push_back(&chip);
    }

    m_slots.assign(usedSlots.begin(), usedSlots.end());
    m_columnCount = static_cast<int>(m_slots.size());
    m_rows.clear();
    for (const chips::ChipSummary* chip : shown)
        place(*chip);
    endResetModel();
}

/// Chips come by host and slot.
void FleetModel::place(const chips::ChipSummary& chip)
{
    if (m_rows.empty() || m_rows.back().host != chip.identity.host)
        m_rows.push_back({chip.identity.host});

    std::map<int, const chips::ChipSummary*>& chips = m_rows.back().chips;
    auto column = static_cast<int>(m_slots.size());
    if (chip.identity.slot)
        column = static_cast<int>(std::ranges::lower_bound(m_slots, *chip.identity.slot) - m_slots.begin());
    else if (!chips.empty())
        column = std::max(column, chips.rbegin()->first + 1);

    if (const chips::ChipSummary*& held = chips[column]; !held || !held->isInService)
        held = &chip;
    m_columnCount = std::max(m_columnCount, column + 1);
}

const chips::ChipSummary* FleetModel::chipAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return nullptr;
    const auto& chips = m_rows.at(static_cast<std::size_t>(index.row())).chips;
    const auto found = chips.find(index.column());
    return found == chips.end() ? nullptr : found->second;
}

QModelIndex FleetModel::indexOf(std::int64_t chip) const
{
    for (int row = 0; const HostRow& host : m_rows) {
        for (const auto& [column, held] : host.chips) {
            if (held->id == chip)
                return index(row, column);
        }
        ++row;
    }
    return {};
}

QModelIndex FleetModel::mostWorrying() const
{
    const chips::ChipSummary* worst = nullptr;
    for (const HostRow& host : m_rows) {
        for (const auto& [column, chip] : host.chips) {
            if (!worst || std::pair(chip->isInService, chip->state) > std::pair(worst->isInService, worst->state))
                worst = chip;
        }
    }
    return worst ? indexOf(worst->id) : QModelIndex();
}

std::size_t FleetModel::chipCount() const
{
    std::size_t count = 0;
    for (const HostRow& host : m_rows)
        count += host.chips.size();
    return count;
}

int FleetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FleetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columnCount;
}

QString FleetModel::describe(const chips::ChipSummary& chip) const
{
    QStringList lines = {toQString(msg("%1: %2").with(chip.title(), chips::stateTitle(chip.state)))};
    if (chip.lastVerdict)
        lines << toQString(msg("Latest test: %1, %2")
                               .with(chips::verdictTitle(*chip.lastVerdict), chips::describeMoment(chip.lastRun)));
    if (chip.testedAt)
        lines << toQString(msg("Last result: %1 ago").with(chips::describeAge(m_fleet->now - *chip.testedAt)));
    lines << tr("Runs: %1. Faults in jobs: %2.").arg(chip.runCount).arg(chip.faultCount);
    return lines.join('\n');
}

QVariant FleetModel::data(const QModelIndex& index, int role) const
{
    const chips::ChipSummary* chip = chipAt(index);
    if (!chip)
        return {};

    switch (role) {
    case Qt::DisplayRole:
        return chip->isInService ? toQString(chips::stateTitle(chip->state)) : tr("Replaced");
    case verdictRole:
        return chip->lastVerdict ? toQString(chips::verdictTitle(*chip->lastVerdict)) : tr("No test");
    case ageRole:
        return chip->lastRun ? shortAge(m_fleet->now - chip->lastRun->instant()) : QString();
    case Qt::ToolTipRole:
        return plainTooltip(describe(*chip));
    case Qt::AccessibleTextRole:
        return describe(*chip);
    default:
        return {};
    }
}

QVariant FleetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const auto place = static_cast<std::size_t>(section);
    if (role != Qt::DisplayRole || section < 0)
        return {};
    if (orientation == Qt::Horizontal)
        return place < m_slots.size() ? tr("Chip %1").arg(m_slots[place]) : tr("Slot unknown");
    if (place >= m_rows.size())
        return {};
    return m_rows[place].host.empty() ? tr("Host unknown") : toQString(m_rows[place].host);
}

Qt::ItemFlags FleetModel::flags(const QModelIndex& index) const
{
    return chipAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemFlags();
}

} // namespace faultline::widgets
