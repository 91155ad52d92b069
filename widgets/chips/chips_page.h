#pragma once

#include "core/base/path.h"
#include "core/chips/history/history_tables.h"

#include <QWidget>

class QComboBox;
class QFileSystemWatcher;
class QLabel;
class QLineEdit;
class QSpinBox;
class QStackedWidget;
class QTimer;
class QToolButton;

namespace faultline::chips {
class HistoryWriter;
} // namespace faultline::chips

namespace faultline::widgets {

class BackgroundJob;
class FleetGrid;
class HistoryTabs;
class DocumentView;

/// The fleet and its history. It follows the file, whoever writes to it.
class ChipsPage : public QWidget {
    Q_OBJECT

public:
    /// `prepareDemo` is called in the background, and gives the demo's history.
    ChipsPage(Path history, std::function<Path()> prepareDemo, QWidget* parent = nullptr);

    /// The demo's fleet, or the user's own.
    void showFleet(bool isDemo);

    /// Of the fleet that was asked for last. Filters are cleared.
    void showChip(std::int64_t chip);

    void reload();

signals:
    /// With an empty host and no slot if no chip is meant.
    void testWanted(const faultline::chips::ChipIdentity& chip);
    void importWanted();
    void reportWanted(const Path& history, const faultline::chips::ChipRecord& chip);
    void historyChanged();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeToolRow();
    QWidget* makeFleetPanes();
    QWidget* makeRecordPane();
    QWidget* makeEmptyPane();
    chips::ChipFilter filter() const;
    void takeFleet(const Path& history, chips::Fleet fleet);
    void showUnreadable(const QString& cause);
    void applyFilter();
    void loadRecord(std::optional<std::int64_t> chip);
    void takeRecord(std::shared_ptr<const chips::ChipRecord> chip);
    void askForReplacement();
    void askForRemoval(std::int64_t run);
    void edit(const std::function<void(chips::HistoryWriter&)>& change);

    Path m_ownHistory;
    std::function<Path()> m_prepareDemo;
    Path m_shownHistory;
    std::shared_ptr<const chips::Fleet> m_fleet;
    std::shared_ptr<const chips::ChipRecord> m_chip;
    std::optional<std::int64_t> m_wantedChip; ///< Until the fleet is there. The grid may not show it.

    BackgroundJob* m_fleetReader;
    BackgroundJob* m_recordReader;
    BackgroundJob* m_writer;
    QFileSystemWatcher* m_watcher;
    QTimer* m_reloadTimer;
    QStackedWidget* m_panes;
    FleetGrid* m_grid;
    HistoryTabs* m_tabs;
    DocumentView* m_record;
    QLabel* m_headline;
    QLabel* m_badge = nullptr;
    QComboBox* m_source = nullptr;
    QLineEdit* m_search = nullptr;
    QComboBox* m_leastState = nullptr;
    QSpinBox* m_untestedDays = nullptr;
    QToolButton* m_testButton = nullptr;
    QToolButton* m_reportButton = nullptr;
    QToolButton* m_replaceButton = nullptr;
};

} // namespace faultline::widgets
