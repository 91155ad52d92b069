#pragma once

#include "core/performance/critical_path/critical_path.h"
#include "widgets/parts/table_page.h"
#include "widgets/performance/shared_scope.h"

class QPushButton;

namespace faultline {

class BoxChart;

/// The critical path of one step: its course, and what it is made of.
class PathPage : public TablePage {
    Q_OBJECT

public:
    explicit PathPage(SharedScope& shared, QWidget* parent = nullptr);

signals:
    void highlightWanted(std::shared_ptr<const faultline::CriticalPath> path);

protected:
    void refresh() override;

private:
    void show(std::shared_ptr<const CriticalPath> path, Table table);

    SharedScope& m_shared;
    BoxChart* m_chart;
    QPushButton* m_highlight;
    std::optional<PathGrouping> m_grouping = PathGrouping::Name; ///< Not set for single pieces.
    std::shared_ptr<const CriticalPath> m_path;
};

} // namespace faultline
