#pragma once

#include "core/performance/critical_path/critical_path.h"
#include "widgets/shell/analysis_page.h"

#include <memory>

class QPushButton;

namespace faultline::widgets {

class BoxChart;

/// The critical path of one step: its course, and what it is made of.
class PathPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit PathPage(const PageContext& context);

protected:
    void refresh() override;

private:
    struct Shown {
        std::shared_ptr<const performance::CriticalPath> path;
        Table table;
    };

    void showResult(Shown shown);
    void goToPiece(std::size_t item);

    BoxChart* m_chart;
    QPushButton* m_highlight;
    std::shared_ptr<const performance::CriticalPath> m_path;
};

} // namespace faultline::widgets
