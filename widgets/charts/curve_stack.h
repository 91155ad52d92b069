#pragma once

#include "core/document/figure.h"

#include <QWidget>

class QLabel;

namespace faultline::widgets {

class CurveChart;

/// Up to four charts that zoom and pan together.
class CurveStack : public QWidget {
    Q_OBJECT

public:
    explicit CurveStack(Qt::Orientation orientation = Qt::Vertical);

    void setPlots(std::vector<document::StepPlot> plots);

signals:
    void stepClicked(std::int64_t step);

private:
    std::vector<std::pair<QLabel*, CurveChart*>> m_panes;
};

} // namespace faultline::widgets
