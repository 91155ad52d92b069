#include "widgets/charts/box_chart.h"

#include "widgets/charts/tickers.h"
#include "widgets/kit/scale.h"

#include <QMouseEvent>

#include <ranges>

namespace faultline::widgets {

namespace {

QRectF pixelsOf(const QCustomPlot& plot, const ChartBox& box)
{
    const auto pixelOf = [&](QPointF point) {
        return QPointF(plot.xAxis->coordToPixel(point.x()), plot.yAxis->coordToPixel(point.y()));
    };
    QRectF pixels = QRectF(pixelOf(box.area.topLeft()), pixelOf(box.area.bottomRight())).normalized();
    pixels.setWidth(std::max(pixels.width(), 1.0));
    if (box.area.height() > 0.5 && plot.yAxis->rangeReversed())
        pixels.setHeight(std::max(pixels.height(), 1.0));
    if (box.isMarked) {
        constexpr double smallestMarked = 7;
        const QSizeF size = pixels.size().expandedTo({smallestMarked, smallestMarked});
        pixels = QRectF(pixels.center() - QPointF(size.width(), size.height()) / 2, size);
    }
    return pixels;
}

class BoxLayer : public QCPLayerable {
public:
    BoxLayer(QCustomPlot& plot, const BoxPicture& picture) : QCPLayerable(&plot, "main"), m_picture(picture) {}

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }

    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override
    {
        painter->setFont(mParentPlot->font());
        for (const ChartBox& box : m_picture.boxes) {
            const QRectF pixels = pixelsOf(*mParentPlot, box).intersected(clipRect());
            const bool isSetOff = m_picture.allowsZoom && pixels.width() > 5; // From the span that follows it.
            painter->fillRect(pixels.adjusted(0, 0, isSetOff ? -1 : 0, 0), box.colour);
            if (!box.label.isEmpty() && pixels.height() >= painter->fontMetrics().ascent() - 1)
                drawLabel(*painter, box, pixels.adjusted(0, -4, 0, 4));
        }
        for (const ChartArrow& arrow : m_picture.arrows)
            drawArrow(*painter, arrow);
    }

private:
    void drawArrow(QCPPainter& painter, const ChartArrow& arrow) const
    {
        constexpr double labelRoom = 200;
        const auto pixelOf = [this](QPointF point) {
            return QPointF(mParentPlot->xAxis->coordToPixel(point.x()), mParentPlot->yAxis->coordToPixel(point.y()));
        };
        const QLineF line(pixelOf(arrow.line.p1()), pixelOf(arrow.line.p2()));
        painter.setAntialiasing(true);
        painter.setPen(QPen(arrow.colour, 1.6));
        painter.drawLine(line);
        QCPLineEnding(QCPLineEnding::esFlatArrow, 6, 7).draw(&painter, line.p2(), QCPVector2D(line.dx(), line.dy()));

        QRectF room(line.center() - QPointF(labelRoom / 2, arrow.hasLabelBelow ? -2 : labelRoom + 2),
                    QSizeF(labelRoom, labelRoom));
        Qt::Alignment alignment = Qt::AlignHCenter | (arrow.hasLabelBelow ? Qt::AlignTop : Qt::AlignBottom);
        if (std::abs(line.dx()) < 1) {
            room.moveCenter(line.center() + QPointF(labelRoom / 2 + 6, 0));
            alignment = Qt::AlignLeft | Qt::AlignVCenter;
        }
        painter.setFont(fontOf(TextStyle::Caption));
        painter.setPen(Theme::current().text);
        painter.drawText(room, static_cast<int>(alignment), arrow.label);
    }

    void drawLabel(QCPPainter& painter, const ChartBox& box, QRectF pixels) const
    {
        const int width = painter.fontMetrics().horizontalAdvance(box.label) + 6;
        if (width <= pixels.width()) {
            painter.setPen(Theme::textOn(box.colour));
            painter.drawText(pixels, Qt::AlignCenter, box.label);
        } else if (m_picture.allowsLabelsOutside && pixels.right() + width <= clipRect().right()) {
            painter.setPen(Theme::current().dimText);
            painter.drawText(QRectF(pixels.topRight(), QSizeF(width, pixels.height())), Qt::AlignCenter, box.label);
        }
    }

    const BoxPicture& m_picture;
};

void setUpAxis(QCPAxis& axis, const ChartAxis& wanted, QCPRange covered)
{

    const bool hasLabels = wanted.type == ChartAxis::Labels;
    axis.setTicker(hasLabels                            ? labelTicker(wanted.labels, axis)
                   : wanted.type == ChartAxis::Duration ? durationTicker(false)
                                                        : wholeNumberTicker());
    axis.setLabel(wanted.title);
    axis.setVisible(wanted.type != ChartAxis::Hidden);
    axis.setRangeReversed(wanted.isReversed);
    axis.setTickLength(hasLabels ? 0 : 4);
    axis.grid()->setVisible(wanted.type == ChartAxis::Duration);

    const auto count = static_cast<double>(wanted.labels.size());
    if (hasLabels)
        axis.setRange((count - 1) / 2, std::max<double>(count, wanted.fewestPlaces), Qt::AlignCenter);
    else
        axis.setRange(covered.lower,
                      covered.upper + (wanted.type == ChartAxis::Duration ? std::max(covered.size() * 0.03, 1.0) : 0));
}

} // namespace

BoxChart::BoxChart(QWidget* parent) : ChartWidget(parent)
{
    new BoxLayer(plot(), m_picture);
    const auto relay = [this](auto mouseSignal, void (BoxChart::*ownSignal)(std::size_t)) {
        connect(&plot(), mouseSignal, this, [this, ownSignal](const QMouseEvent* event) {
            if (const ChartBox* box = event->button() == Qt::LeftButton ? boxAt(event->pos()) : nullptr)
                emit(this->*ownSignal)(box->item);
        });
    };
    relay(&QCustomPlot::mousePress, &BoxChart::clicked);
    relay(&QCustomPlot::mouseDoubleClick, &BoxChart::doubleClicked);
    rebuild();
}

void BoxChart::setPicture(Painter painter)
{
    m_painter = std::move(painter);
    rebuild();
}

void BoxChart::build(const Theme& theme)
{
    m_picture = m_painter ? m_painter(theme) : BoxPicture();
    if (m_picture.boxes.empty())
        return showNotice(m_picture.notice);

    QCPRange x(m_picture.boxes.front().area.left(), m_picture.boxes.front().area.left());
    QCPRange y(0, 0);
    for (const ChartBox& box : m_picture.boxes) {
        x.expand(QCPRange(box.area.left(), box.area.right()));
        y.expand(QCPRange(box.area.top(), box.area.bottom()));
    }
    setUpAxis(*plot().xAxis, m_picture.x, x);
    setUpAxis(*plot().yAxis, m_picture.y, y);
    if (m_picture.allowsZoom)
        allowZoom();

    for (const auto& [name, colour] : m_picture.legend) {
        auto* key = new QCPBars(plot().xAxis, plot().yAxis);
        key->setName(name);
        key->setPen(Qt::NoPen);
        key->setBrush(colour);
    }
}

const ChartBox* BoxChart::boxAt(QPoint position) const
{
    for (const double reach : {0, 3}) {
        for (const ChartBox& box : std::views::reverse(m_picture.boxes)) {
            if (pixelsOf(plot(), box).adjusted(-reach, -reach, reach, reach).contains(position))
                return &box;
        }
    }
    return nullptr;
}

QString BoxChart::describe(QPoint position) const
{
    const ChartBox* box = boxAt(position);
    return box && m_picture.tooltip ? m_picture.tooltip(box->item) : QString();
}

} // namespace faultline::widgets
