#include "widgets/charts/curve_stack.h"

#include "widgets/charts/curve_chart.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace faultline::widgets {

CurveStack::CurveStack(Qt::Orientation orientation)
{
    constexpr std::size_t maxCharts = 4;
    QVBoxLayout* column = tightColumn(this);
    column->setDirection(orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    while (m_panes.size() < maxCharts) {
        const auto [title, chart] = m_panes.emplace_back(headingLabel({}), new CurveChart);
        chart->setMinimumHeight(90);
        column->addWidget(titled(title, chart), m_panes.size() == 1 ? 3 : 2);
        connect(chart, &CurveChart::stepClicked, this, &CurveStack::stepClicked);
        connect(chart, &CurveChart::zoomed, this, [this, moved = chart](double first, double last) {
            for (const auto& pane : m_panes) {
                if (pane.second != moved && pane.second->isVisible())
                    pane.second->showSteps(first, last);
            }
        });
    }
    setPlots({});
}

void CurveStack::setPlots(std::vector<document::StepPlot> plots)
{
    plots.resize(std::min(plots.size(), m_panes.size()));
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        const auto& [title, chart] = m_panes[index];
        chart->parentWidget()->setVisible(index < plots.size());
        document::StepPlot plot = index < plots.size() ? std::move(plots[index]) : document::StepPlot();
        title->setText(toQString(plot.title));
        chart->setPlot(std::move(plot));
    }
}

} // namespace faultline::widgets
