#pragma once

#include "core/case/query/location.h"
#include "widgets/timeline/timeline_view.h"

#include <QTabWidget>

class QCheckBox;

namespace faultline::widgets {

class DetailsPanel;
class PanelTab;
class SearchBar;
class TableView;

/// The tabs under the timeline. Each follows its selection, range, search or clocks.
class BottomPanel : public QTabWidget {
    Q_OBJECT

public:
    enum Tab : std::uint8_t { Detail, List, Flame, Find, Clocks };

    BottomPanel(TimelineView& timeline, const SearchBar& search, QWidget* parent = nullptr);

    /// As `TimelineState::panel`.
    std::string currentTabId() const;
    static std::optional<Tab> tabOfId(const std::string& id);

signals:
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
