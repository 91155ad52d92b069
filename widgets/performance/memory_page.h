#pragma once

#include "core/performance/memory/memory.h"
#include "widgets/parts/table_page.h"
#include "widgets/performance/shared_scope.h"

namespace faultline {

class Marks;
class MemoryChart;

/// The memory of one rank over time, and what holds it.
class MemoryPage : public TablePage {
    Q_OBJECT

public:
    MemoryPage(SharedScope& shared, const Marks& marks, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void show(std::vector<MemoryCurve> curves, Table table);

    SharedScope& m_shared;
    MemoryChart* m_chart;
    bool m_isByComponent = false;
    MemoryView m_view = MemoryView::Alive;
};

} // namespace faultline
