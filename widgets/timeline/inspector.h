#pragma once

#include "core/case/query/location.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/timeline_view.h"

#include <QTabWidget>

class QCheckBox;

namespace faultline::widgets {

class DetailsPanel;
class PanelTab;
class SearchBar;
class TableView;

/// The tabs under the timeline, or at its side. Each follows its selection, range, search or clocks.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    enum Tab : std::uint8_t { Detail, List, Flame, Find, Clocks };

    Inspector(TimelineView& timeline, const SearchBar& search, QWidget* parent = nullptr);

    void setAtSide(bool isAtSide);

    /// As `TimelineState::panel`.
    std::string currentTabId() const;
    static std::optional<Tab> tabOfId(const std::string& id);

signals:
    void moveWanted();
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    QWidget* makeClocksTab();
    void showDetails();
    void listHits();
    void showClocks();

    TimelineView& m_timeline;
    const SearchBar& m_search;
    DetailsPanel* m_details;
    BackgroundJob* m_hitLister;
    TableView* m_hits;
    PanelTab* m_findTab;
    TableView* m_clocks;
    QCheckBox* m_alignsHosts;
};

} // namespace faultline::widgets
