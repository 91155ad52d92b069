#pragma once

#include "core/performance/ranges/ranges.h"
#include "widgets/shell/page.h"

#include <QLabel>

#include <memory>
#include <vector>

namespace faultline::widgets {

class BackgroundJob;
class BoxChart;
class ContentPane;
class DomainButton;
class HistogramChart;
class TableView;

/// MSTX ranges by domain and name: their statistics, and the histogram and instances of the chosen one.
class MstxPage : public Page {
    Q_OBJECT

public:
    explicit MstxPage(const PageContext& context);

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    void refresh() override;

private:
    /// The rows of the table are the groups.
    struct Ranges {
        CasePointer source;
        std::vector<performance::RangeGroup> groups;
        Table table;
    };

    void showRanges(std::shared_ptr<const Ranges> ranges);
    void chooseGroup(std::size_t row);
    void showBarsOf(const Capture& capture);

    BackgroundJob* m_collector;
    BackgroundJob* m_describer;
    DomainButton* m_included;
    DomainButton* m_excluded;
    QLabel* m_note;
    QLabel* m_barsTitle;
    QLabel* m_chartTitle;
    QLabel* m_instancesTitle;
    BoxChart* m_bars;
    HistogramChart* m_chart;
    TableView* m_instances;
    TableView* m_table;
    ContentPane* m_content = nullptr;
    std::shared_ptr<const Ranges> m_ranges;
};

} // namespace faultline::widgets
