#pragma once

#include "core/case/query/location.h"
#include "widgets/timeline/timeline_view.h"

namespace faultline::widgets {

class FlameGraph;
class PanelTab;
class TableView;

/// The Slice List and the flame graph. Both follow the timeline's range, from one pass over it.
class RangeTabs : public QObject {
    Q_OBJECT

public:
    /// The caller must give both tabs a parent.
    RangeTabs(TimelineView& timeline, QObject* parent);

    PanelTab* listTab() const { return m_listTab; }

    PanelTab* flameTab() const { return m_flameTab; }

signals:
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    void sumRange();
    void showStatistics(RangeStatistics statistics, Table table);
    void listInstances(std::size_t row);
    void showNotice(const QString& notice);

    TimelineView& m_timeline;
    BackgroundJob* m_summer;
    BackgroundJob* m_lister;
    std::vector<NameSums> m_names;
    TableView* m_nameTable;
    TableView* m_instanceTable;
    FlameGraph* m_flame;
    PanelTab* m_instancesTab;
    PanelTab* m_listTab;
    PanelTab* m_flameTab = nullptr;
};

} // namespace faultline::widgets
