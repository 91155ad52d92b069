#include "widgets/charts/figure_stack.h"

#include "widgets/charts/box_plot.h"
#include "widgets/charts/curve_stack.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace faultline::widgets {

FigureStack::FigureStack() : m_curves(new CurveStack)
{
    QVBoxLayout* column = tightColumn(this);
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        BoxPane& pane = m_boxes.at(index);
        pane = {.title = headingLabel({}), .chart = new BoxChart};
        column->addWidget(titled(pane.title, pane.chart), 1);
        connect(pane.chart, &BoxChart::clicked, this, [this, index](std::size_t box) { followBox(index, box); });
    }
    column->addWidget(m_curves, 1);
    connect(m_curves, &CurveStack::stepClicked, this, &FigureStack::followStep);
    for (const ChartWidget* chart : findChildren<ChartWidget*>())
        connect(chart, &ChartWidget::failed, this, &FigureStack::failed);
    setFigures({});
}

void FigureStack::setFigures(std::vector<document::Figure> figures)
{
    std::vector<std::shared_ptr<const document::BoxPlot>> boxes;
    std::vector<document::StepPlot> curves;
    for (document::Figure& figure : figures) {
        if (auto* plot = std::get_if<document::BoxPlot>(&figure.subject))
            boxes.push_back(std::make_shared<const document::BoxPlot>(std::move(*plot)));
        else if (auto* lines = std::get_if<document::StepPlot>(&figure.subject))
            curves.push_back(std::move(*lines));
    }

    boxes.resize(m_boxes.size());
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        BoxPane& pane = m_boxes.at(index);
        pane.plot = boxes[index];
        pane.chart->parentWidget()->setVisible(pane.plot != nullptr);
        pane.title->setText(pane.plot ? toQString(pane.plot->title) : QString());
        pane.chart->setAccessibleName(pane.title->text());
        pane.chart->setPicture(pane.plot ? pictureOfBoxPlot(pane.plot) : BoxChart::Painter());
    }

    m_link = curves.empty() ? document::ChartLink() : curves.front().link;
    m_stepKey = curves.empty() ? std::string() : curves.front().stepKey;
    m_curves->setVisible(!curves.empty());
    m_curves->setPlots(std::move(curves));
}

void FigureStack::followBox(std::size_t pane, std::size_t box)
{
    const document::ChartLink link = m_boxes.at(pane).plot->boxes.at(box).link;
    if (!link.empty())
        emit linkClicked(link);
}

void FigureStack::followStep(std::int64_t step)
{
    if (m_stepKey.empty())
        return;
    document::ChartLink link = m_link;
    link[m_stepKey] = std::to_string(step);
    emit linkClicked(link);
}

} // namespace faultline::widgets
