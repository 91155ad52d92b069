#pragma once

#include "core/performance/memory/memory.h"
#include "widgets/kit/segments.h"
#include "widgets/shell/analysis_page.h"

#include <vector>

namespace faultline::widgets {

class MemoryChart;

/// The memory of one rank over time, and what holds it.
class MemoryPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit MemoryPage(const PageContext& context);

protected:
    void refresh() override;

    Scope shownScope() const override { return sharedScope().ofOneRank(); }

private:
    struct Shown {
        std::vector<performance::MemoryCurve> curves;
        Table table;
    };

    void showResult(Shown shown);

    MemoryChart* m_chart;
    Segments* m_curveBox;
};

} // namespace faultline::widgets
