#pragma once

#include "core/document/figure.h"

#include <QWidget>

#include <array>
#include <memory>
#include <vector>

class QLabel;

namespace faultline::widgets {

class BoxChart;
class CurveStack;

/// Charts that the core has composed: up to two of boxes, above curves that zoom together.
class FigureStack : public QWidget {
    Q_OBJECT

public:
    FigureStack();

    void setFigures(std::vector<document::Figure> figures);

signals:
    void linkClicked(const faultline::Choices& choices);
    void failed(const QString& message);

private:
    struct BoxPane {
        QLabel* title = nullptr;
        BoxChart* chart = nullptr;
        std::shared_ptr<const document::BoxPlot> plot;
    };

    void followBox(std::size_t pane, std::size_t box);
    void followStep(std::int64_t step);

    std::array<BoxPane, 2> m_boxes;
    CurveStack* m_curves;
    document::ChartLink m_link;
    std::string m_stepKey;
};

} // namespace faultline::widgets
