#pragma once

#include "widgets/charts/chart_widget.h"

#include <QLineF>

#include <functional>

namespace faultline::widgets {

struct ChartBox {
    QRectF area; ///< In the axes' coordinates.
    QColor colour;
    std::size_t item = 0;  ///< What it stands for; several boxes may share one.
    QString label;         ///< Inside the box if it fits; else to its right, if the picture allows that.
    bool isMarked = false; ///< It is drawn large enough to be seen among thousands.
};

struct ChartArrow {
    QLineF line; ///< In the axes' coordinates.
    QColor colour;
    QString label;
    bool hasLabelBelow = false;
};

struct ChartAxis {
    /// `Hidden` is for bars that carry their values.
    enum Type : std::uint8_t { Labels, Duration, Number, Hidden };

    Type type = Labels;
    QString title;
    QStringList labels; ///< At 0, 1, 2 and so on.
    bool isReversed = false;
    int fewestPlaces = 2; ///< For labels, so that few bars do not fill the chart.
};

/// Bars, spans and matrices are all boxes.
struct BoxPicture {
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartBox> boxes;
    QList<std::pair<QString, QColor>> legend;
    std::function<QString(std::size_t item)> tooltip;
    QString notice; ///< Stands in for the boxes if there are none.
    bool allowsLabelsOutside = false;
    bool allowsZoom = false;
    std::vector<ChartArrow> arrows;

    /// A box that is centred on a place of the label axis.
    static QRectF column(double x, double bottom, double top)
    {
        return {QPointF(x - 0.4, bottom), QPointF(x + 0.4, top)};
    }

    static QRectF bar(double y, double left, double right) { return {QPointF(left, y - 0.4), QPointF(right, y + 0.4)}; }
};

class BoxChart : public ChartWidget {
    Q_OBJECT

public:
    using Painter = std::function<BoxPicture(const Theme&)>;

    explicit BoxChart(QWidget* parent = nullptr);

    /// It is called again when the theme changes.
    void setPicture(Painter painter);

    const BoxPicture& picture() const { return m_picture; }

signals:
    void clicked(std::size_t item);
    void doubleClicked(std::size_t item);

protected:
    void build(const Theme& theme) override;
    QString describe(QPoint position) const override;

private:
    /// Null if none is near.
    const ChartBox* boxAt(QPoint position) const;

    Painter m_painter;
    BoxPicture m_picture;
};

} // namespace faultline::widgets
