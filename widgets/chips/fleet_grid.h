#pragma once

#include "core/chips/history/history_tables.h"
#include "widgets/kit/theme.h"

#include <QTableView>

namespace faultline::widgets {

class FleetModel;

QColor colourOfState(chips::ChipState state, const Theme& theme);

/// A row for each host, and in it a tile for each chip: its assessment, its latest verdict and the age of that.
class FleetGrid : public QTableView {
    Q_OBJECT

public:
    explicit FleetGrid(QWidget* parent = nullptr);

    /// The chosen chip stays chosen if it is still shown. Otherwise the most worrying one is.
    void setFleet(std::shared_ptr<const chips::Fleet> fleet, const chips::ChipFilter& filter);

    /// Does nothing if the chip is not shown.
    void choose(std::int64_t chip);

    void forgetChoice() { m_chosen.reset(); }

    std::size_t shownCount() const;

signals:
    /// Nothing if no chip is shown.
    void chipChosen(std::optional<std::int64_t> chip);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTiles();

    FleetModel* m_model;
    std::optional<std::int64_t> m_chosen;
};

} // namespace faultline::widgets
