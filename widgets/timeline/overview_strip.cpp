#include "widgets/timeline/overview_strip.h"

#include "core/base/units.h"
#include "core/performance/steps/steps.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/timeline_view.h"

#include <QEvent>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QToolTip>

namespace faultline::widgets {
namespace {

constexpr int stepsHeight = 24;
constexpr double narrowestViewFrame = 5;
constexpr double faultReach = 5;
constexpr int shortestDrag = 3;

/// A step's time is that on the host, unless the device works for longer. That takes a pass over all kernels, which a
/// large case does not get for the timeline alone.
void takeStepTimesOfDevice(CaseOverview& overview, const OpenCase& openCase, Progress& progress)
{
    constexpr std::int64_t mostSlicesForPass = 2'000'000;
    if (overview.steps.empty() ||
        (openCase.source().sliceCount() > mostSlicesForPass && !openCase.has<performance::StepBreakdown>()))
        return;

    std::map<std::pair<std::size_t, MaybeNumber>, std::vector<const performance::StepRow*>> rowsOfSteps;
    for (const performance::StepRow& row : performance::stepsOf(openCase, progress).rows)
        rowsOfSteps[{openCase.runs().of(row.jobRank), row.step}].push_back(&row);
    for (StepBar& step : overview.steps) {
        const auto rows = rowsOfSteps.find({openCase.runs().of({.capture = step.slowest}), step.number});
        if (rows != rowsOfSteps.end())
            step.stepTime = performance::meanOf(rows->second).stepTime.value_or(step.stepTime);
    }
    judgeSteps(overview);
}

} // namespace

OverviewStrip::OverviewStrip(TimelineView& timeline, QWidget* parent)
    : QWidget(parent), m_timeline(timeline), m_loader(new BackgroundJob(this))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Minimap and steps"));

    connect(&timeline, &TimelineView::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&timeline, &TimelineView::markersChanged, this, &OverviewStrip::redraw);
    connect(&timeline, &TimelineView::offsetsChanged, this, &OverviewStrip::load);
    connect(m_loader, &BackgroundJob::failed, this, &OverviewStrip::failed);
    connect(&timeline, &TimelineView::sourceChanged, this, &OverviewStrip::followSource);
    followSource();
}

void OverviewStrip::followSource()
{
    const Case& source = *m_timeline.source();
    const bool hasSteps =
        std::ranges::any_of(source.captures(), [](const Capture& capture) { return !capture.steps.empty(); });
    m_keepsRowOfSteps = m_keepsRowOfSteps || source.isPartial();
    setFixedHeight(mapHeight + (hasSteps || m_keepsRowOfSteps ? stepsHeight : 0));

    m_overview = {};
    m_overview.time = shownTimeOf(source, m_timeline.offsets());
    redraw();
    load();
}

void OverviewStrip::load()
{
    m_loader->start(
        [openCase = m_timeline.openCase(), offsets = m_timeline.offsets()](Progress& progress) {
            CaseOverview overview = overviewOf(openCase->source(), offsets, progress);
            takeStepTimesOfDevice(overview, *openCase, progress);
            return overview;
        },
        [this](CaseOverview overview) {
            m_overview = std::move(overview);
            redraw();
        });
}

void OverviewStrip::redraw()
{
    m_picture = {};
    update();
}

QRect OverviewStrip::mapArea() const
{
    const QRect lanes = m_timeline.scene().laneArea();
    return {lanes.left(), 0, lanes.width(), height() - 1};
}

Viewport OverviewStrip::wholeView() const
{
    return {m_overview.time, static_cast<double>(mapArea().width())};
}

double OverviewStrip::xOf(Nanos time) const
{
    const Viewport whole = wholeView();
    return mapArea().left() + std::clamp(whole.xOf(time), 0.0, whole.width());
}

Nanos OverviewStrip::timeAt(double x) const
{
    return wholeView().timeAt(x - mapArea().left());
}

QRectF OverviewStrip::viewFrame() const
{
    const TimeRange visible = m_timeline.view().visible();
    const double left = m_draggedTo && !m_grabbedView ? std::min(*m_draggedTo, m_press->x()) : xOf(visible.begin);
    const double right = m_draggedTo && !m_grabbedView ? std::max(*m_draggedTo, m_press->x()) : xOf(visible.end);
    const double width = std::max(narrowestViewFrame, right - left);
    return QRectF((left + right - width) / 2, 0, width, mapArea().height()).intersected(mapArea());
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.size() != size() * devicePixelRatio() || m_pictureArea != mapArea())
        drawPicture();

    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_timeline.view().showsAll() && !m_draggedTo)
        return;

    QColor wash = Theme::current().accent;
    painter.setPen(wash);
    wash.setAlphaF(0.16F);
    painter.setBrush(wash);
    painter.drawRect(viewFrame().adjusted(0, 0, -1, -1));
}

void OverviewStrip::drawPicture()
{
    const Theme& theme = Theme::current();
    m_pictureArea = mapArea();
    m_picture = QPixmap(size() * devicePixelRatio());
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(theme.panel);

    QPainter painter(&m_picture);
    painter.fillRect(m_pictureArea, theme.background);
    painter.fillRect(m_pictureArea.left() - 1, 0, 1, height(), theme.rule);
    for (const int y : {0, mapHeight - 1, height() - 1})
        painter.fillRect(0, y, width(), 1, theme.rule);

    const auto drawHeader = [&](int top, int height, const QString& title, const QString& note) {
        const QRect box(10, top, m_pictureArea.left() - 19, height);
        painter.drawText(box, Qt::AlignVCenter, title);
        if (fontMetrics().horizontalAdvance(title + note) + 10 < box.width())
            painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, note);
    };
    painter.setFont(font());
    painter.setPen(theme.dimText);
    drawHeader(0, mapHeight, tr("Whole case"), toQString(formatDuration(m_overview.time.length())));
    if (height() > mapHeight)
        drawHeader(mapHeight, stepsHeight, tr("Step time"), {});

    drawActivity(painter);
    drawSteps(painter);
    drawFaults(painter);
}

/// A band for each side; the busier, the stronger its colour.
void OverviewStrip::drawActivity(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const std::array<QColor, 3> colours = {theme.sliceColours.front(), theme.computing, theme.communication};
    const auto sides = std::ranges::count_if(m_overview.busy, [](const auto& shares) { return !shares.empty(); });
    const double pitch = (mapHeight - 5.0) / static_cast<double>(std::max<std::ptrdiff_t>(sides, 1));
    const double left = xOf(m_overview.time.begin);
    const int width = static_cast<int>(xOf(m_overview.time.end) - left);

    double top = 3;
    for (std::size_t side = 0; side < colours.size(); ++side) {
        const std::vector<double>& shares = m_overview.busy.at(side);
        if (shares.empty())
            continue;

        QImage band(static_cast<int>(shares.size()), 1, QImage::Format_RGB32);
        for (int bin = 0; const double share : shares)
            band.setPixelColor(bin++, 0,
                               theme.tinted(colours.at(side), share > 0 ? 0.3F + 0.7F * static_cast<float>(share) : 0));
        painter.drawImage(QRectF(left, top, width, pitch - 1),
                          band.scaled(width, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        top += pitch;
    }
}

/// Outliers are drawn last, so that one among thousands of steps still shows.
void OverviewStrip::drawSteps(QPainter& painter) const
{
    if (m_overview.steps.empty())
        return;

    const Theme& theme = Theme::current();
    const Viewport whole = wholeView();
    const auto longest =
        static_cast<double>(std::max<Nanos>(1, std::ranges::max(m_overview.steps, {}, &StepBar::stepTime).stepTime));
    for (const bool outliers : {false, true}) {
        for (const StepBar& step : m_overview.steps) {
            if (step.isOutlier != outliers)
                continue;

            const double width = whole.xOf(step.time.end) - whole.xOf(step.time.begin);
            const double tall = std::max(2.0, (stepsHeight - 4) * static_cast<double>(step.stepTime) / longest);
            const QRectF bar(m_pictureArea.left() + whole.xOf(step.time.begin), height() - 1 - tall,
                             std::max(outliers ? 2.0 : 1.0, width > 5 ? width - 2 : width), tall);
            painter.fillRect(bar, outliers ? theme.tinted(theme.slower, 0.5F) : QColor(theme.idleTask));

            const QString label = QString("#%1 · %2").arg(step.number).arg(toQString(formatDuration(step.stepTime)));
            painter.setPen(theme.sliceText);
            if (width > 60 && fontMetrics().horizontalAdvance(label) + 8 < width)
                painter.drawText(QRectF(bar.left(), mapHeight + 3, bar.width(), stepsHeight - 4), Qt::AlignCenter,
                                 label);
        }
    }
}

void OverviewStrip::drawFaults(QPainter& painter) const
{
    for (const Marker& marker : m_timeline.markers()) {
        if (marker.fault)
            painter.fillRect(QRectF(std::min<double>(xOf(marker.time), m_pictureArea.right() - 2), 1, 3, height() - 2),
                             Theme::current().fault);
    }
}

/// Where several share the pixel, the longest.
const StepBar* OverviewStrip::stepAt(QPoint position) const
{
    const TimeRange near{timeAt(position.x() - 1), timeAt(position.x() + 1)};
    const StepBar* found = nullptr;
    for (const StepBar& step : m_overview.steps) {
        if (position.y() >= mapHeight && step.time.touches(near) && (!found || step.stepTime > found->stepTime))
            found = &step;
    }
    return found;
}

std::optional<Nanos> OverviewStrip::faultAt(QPoint position) const
{
    const auto fault = std::ranges::find_if(m_timeline.markers(), [&](const Marker& marker) {
        return marker.fault && std::abs(xOf(marker.time) - position.x()) <= faultReach;
    });
    return fault == m_timeline.markers().end() ? std::nullopt : std::optional(fault->time);
}

QString OverviewStrip::tooltipAt(QPoint position) const
{
    if (const std::optional<Nanos> fault = faultAt(position))
        return tr("A fault at %1").arg(formatMoment(*fault, m_timeline.scene().origin));

    if (const StepBar* step = stepAt(position)) {
        const QString text = tr("Step #%1 takes %2, as the mean of the ranks. It is longest on %3.")
                                 .arg(QString::number(step->number), toQString(formatDuration(step->stepTime)),
                                      toQString(m_timeline.source()->capture(step->slowest).title()));
        return step->isOutlier ? text + '\n' + tr("Over a fifth longer than the median step") : text;
    }
    return position.y() < mapHeight ? tr("From top to bottom: how busy the host, the device and communication "
                                         "are.\nClick to go there; drag to zoom, or to move the frame.")
                                    : QString();
}

bool OverviewStrip::event(QEvent* event)
{
    if (isThemeChange(*event))
        redraw();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = mapArea().contains(help->pos()) ? tooltipAt(help->pos()) : QString();
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainTooltip(text), this);
    return true;
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    m_timeline.setFocus();
    if (event->button() != Qt::LeftButton || !mapArea().contains(event->pos()))
        return;

    m_press = event->pos();
    const bool isOnFrame =
        !m_timeline.view().showsAll() && viewFrame().adjusted(-3, 0, 3, 0).contains(event->position());
    m_grabbedView = isOnFrame ? std::optional(m_timeline.view().visible()) : std::nullopt;
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_press || (!m_draggedTo && std::abs(event->pos().x() - m_press->x()) < shortestDrag))
        return;
    if (!m_draggedTo)
        m_timeline.rememberView();
    m_draggedTo = event->pos().x();

    if (m_grabbedView) {
        Viewport view = m_timeline.view();
        view.pan(view.xOf(m_grabbedView->begin + timeAt(*m_draggedTo) - timeAt(m_press->x())));
        m_timeline.setView(view);
    }
    update();
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_press && !m_draggedTo)
        click(*m_press);
    else if (m_press && !m_grabbedView)
        m_timeline.zoomTo({timeAt(viewFrame().left()), timeAt(viewFrame().right())});

    m_press.reset();
    m_draggedTo.reset();
    update();
}

void OverviewStrip::click(QPoint position)
{
    const std::optional<Nanos> fault = faultAt(position);
    if (const StepBar* step = stepAt(position); step && !fault)
        return m_timeline.showTime(step->time);

    // With everything in view there is nowhere to go but closer.
    const Nanos moment = fault.value_or(timeAt(position.x()));
    const Nanos reach = m_timeline.view().showsAll() ? m_overview.time.length() / 20 : 0;
    m_timeline.showTime({moment - reach, moment + reach});
}

} // namespace faultline::widgets
