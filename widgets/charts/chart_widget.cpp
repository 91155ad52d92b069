#include "widgets/charts/chart_widget.h"

#include "core/base/platform/whole_file.h"
#include "core/base/result.h"
#include "widgets/charts/drawing_recorder.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/exhibits.h"
#include "widgets/parts/output_guard.h"

#include <QBuffer>
#include <QEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QIODevice>
#include <QMouseEvent>
#include <QPageSize>
#include <QPdfWriter>
#include <QResizeEvent>
#include <QToolTip>
#include <qcustomplot.h>

namespace faultline::widgets {

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    tightColumn(this, {m_plot});
    setMinimumSize(220, 130);
    m_plot->plotLayout()->addElement(1, 0, m_plot->legend);
    m_plot->plotLayout()->setRowStretchFactor(1, 0.001);
    m_plot->plotLayout()->setRowSpacing(0);
    m_plot->axisRect()->setMinimumMargins({12, 8, 24, 6});
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);

    QCPLegend& legend = *m_plot->legend;
    legend.setFillOrder(QCPLegend::foColumnsFirst);
    legend.setMargins({12, 0, 6, 4});
    legend.setIconSize(14, QFontMetrics(legend.font()).height());
    legend.setColumnSpacing(14);
    legend.setIconTextPadding(4);
    legend.setBorderPen(Qt::NoPen);
    legend.setBrush(Qt::NoBrush);
    legend.setVisible(true);

    m_plot->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_plot->addAction(tr("Save as PNG…"), this, [this] { chooseFile("png"); });
    m_plot->addAction(tr("Save as PDF…"), this, [this] { chooseFile("pdf"); });
    m_plot->addAction(tr("Copy as Picture"), this,
                      [this] { QGuiApplication::clipboard()->setPixmap(m_plot->toPixmap(0, 0, 2)); });

    offerChartToReport(*this, *m_plot, [this] { return drawing(std::clamp(height(), 300, 700)); });

    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        const QString text = tooltipAt(event->pos());
        QToolTip::showText(event->globalPosition().toPoint(), text.isEmpty() ? text : plainTooltip(text), this);
    });
    connect(m_plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& range) {
        if (m_zoomLimits && (range.lower < m_zoomLimits->first || range.upper > m_zoomLimits->second)) {
            const QSignalBlocker once(m_plot->xAxis);
            m_plot->xAxis->setRange(range.bounded(m_zoomLimits->first, m_zoomLimits->second));
        }
    });
}

void ChartWidget::rebuild()
{
    const Theme& theme = Theme::current();
    m_zoomLimits.reset();
    m_plot->setInteractions({});
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->legend->clear();
    styleAxes(theme);

    build(theme);

    fitTo(width());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

/// A narrow chart has fewer ticks, and its legend more rows.
void ChartWidget::fitTo(int width)
{
    constexpr int narrow = 600;
    m_plot->xAxis->ticker()->setTickCount(width < narrow ? 3 : 5);

    QCPLegend& legend = *m_plot->legend;
    int needed = legend.margins().left() + legend.margins().right();
    int keys = 0;
    int widest = 1;
    for (QCPLayoutElement* element : legend.elements(false)) {
        if (qobject_cast<QCPAbstractLegendItem*>(element)) {
            const int own = element->minimumOuterSizeHint().width() + legend.columnSpacing();
            needed += own;
            widest = std::max(widest, own);
            ++keys;
        } else if (element) {
            legend.remove(element);
        }
    }
    const int columns = std::max(1, needed < width ? keys : width / widest);
    const int rows = std::max(1, (keys + columns - 1) / columns);
    legend.setWrap((keys + rows - 1) / rows);
    legend.setFillOrder(QCPLegend::foColumnsFirst, true);

    // It takes the spare width. An empty legend would have none, and squeeze the plot to that.
    legend.addElement(0, legend.columnCount(), new QCPLayoutElement(m_plot));
    legend.setColumnStretchFactor(legend.columnCount() - 1, 1000);
}

void ChartWidget::resizeEvent(QResizeEvent* /*event*/)
{
    fitTo(width());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartWidget::rebuildInPlace()
{
    const QCPRange zoom = m_plot->xAxis->range();
    rebuild();
    m_plot->xAxis->setRange(zoom);
}

Drawing ChartWidget::drawing(int height)
{
    Drawing drawn = [&] {
        const Theme::Paper paper;
        rebuildInPlace();
        fitTo(figureWidth);
        return recordDrawing({figureWidth, height}, [&](QPaintDevice& device) {
            QCPPainter painter(&device);
            m_plot->toPainter(&painter, figureWidth, height);
        });
    }();
    rebuildInPlace();
    return drawn;
}

void ChartWidget::styleAxes(const Theme& theme)
{
    m_plot->setBackground(theme.background);
    m_plot->legend->setTextColor(theme.dimText);
    m_plot->legend->setFont(fontOf(TextStyle::Caption));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setVisible(true);
        axis->setBasePen(theme.rule);
        axis->setTickPen(theme.rule);
        axis->setSubTicks(false);
        axis->setTickLabelFont(fontOf(TextStyle::Caption));
        axis->setLabelFont(fontOf(TextStyle::Caption));
        axis->setTickLabelColor(theme.dimText);
        axis->setLabelColor(theme.dimText);
        axis->grid()->setPen(theme.tinted(theme.rule, 0.6F));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

void ChartWidget::showNotice(const QString& text)
{
    m_plot->xAxis->setVisible(false);
    m_plot->yAxis->setVisible(false);

    auto* notice = new QCPItemText(m_plot);
    notice->position->setType(QCPItemPosition::ptAxisRectRatio);
    notice->position->setCoords(0.5, 0.45);
    notice->setFont(font());
    notice->setColor(Theme::current().dimText);
    notice->setText(text);
}

void ChartWidget::allowZoom()
{
    m_zoomLimits = {m_plot->xAxis->range().lower, m_plot->xAxis->range().upper};
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
}

QPointF ChartWidget::coordinatesAt(QPoint position) const
{
    return {m_plot->xAxis->pixelToCoord(position.x()), m_plot->yAxis->pixelToCoord(position.y())};
}

QPoint ChartWidget::positionOf(QPointF coordinates) const
{
    return QPointF(m_plot->xAxis->coordToPixel(coordinates.x()), m_plot->yAxis->coordToPixel(coordinates.y()))
        .toPoint();
}

QString ChartWidget::tooltipAt(QPoint position) const
{
    return m_plot->axisRect()->rect().contains(position) ? describe(position) : QString();
}

void ChartWidget::changeEvent(QEvent* event)
{
    if (isThemeChange(*event))
        rebuild();
}

void ChartWidget::chooseFile(const QString& suffix)
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the chart"), "chart." + suffix, "*." + suffix);
    if (!path.isEmpty())
        save(path);
}

void ChartWidget::save(const QString& path)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter writer(&file);
        writer.setResolution(logicalDpiX());
        writer.setPageSize(
            QPageSize(QSizeF(m_plot->size()) * 72 / logicalDpiX(), QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});

        QCPPainter painter(&writer);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
        m_plot->toPainter(&painter, m_plot->width(), m_plot->height());
    } else {
        m_plot->toPixmap(0, 0, 2).save(&file, "PNG");
    }

    const Result<void> saved = attempt([&] {
        outputGuardOf (*this)(path.toStdString());
        writeWholeFile(path.toStdString(), file.data().toStdString());
    });
    if (!saved)
        emit failed(toQString(saved.error().message()));
}

} // namespace faultline::widgets
