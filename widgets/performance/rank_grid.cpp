#include "widgets/performance/rank_grid.h"

#include "widgets/charts/drawing_recorder.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/exhibits.h"
#include "widgets/performance/step_bars.h"

#include <QEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QLinearGradient>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QToolTip>

namespace faultline::widgets {

namespace {

/// Around the cells, for their outlines.
constexpr int gridMargin = 4;

TimeRange scaleOfPart(const performance::Cluster& cluster, performance::StepPart part)
{
    std::optional<TimeRange> scale;
    for (const performance::ClusterRank& rank : cluster.ranks) {
        if (const std::optional<Nanos> time = timeOf(rank.step, part))
            scale = TimeRange{*time, *time}.united(scale.value_or(TimeRange{*time, *time}));
    }
    return scale.value_or(TimeRange());
}

} // namespace

RankGrid::RankGrid()
{
    nameExhibit(*this, msg("Ranks"));
    setFont(fontOf(TextStyle::Caption));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 70);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Compare with a normal rank"), this, [this] {
        if (m_current)
            emit activated(*m_current);
    });
    offerChartToReport(*this, *this, [this] {
        const Theme::Paper paper;
        return recordDrawing({width(), m_layout.height + 2 * gridMargin + legendHeight()},
                             [this](QPaintDevice& device) {
                                 QPainter painter(&device);
                                 draw(painter);
                             });
    });
}

void RankGrid::setRanks(ClusterPointer cluster, const std::string& arrangement, performance::StepPart part)
{
    m_cluster = std::move(cluster);
    m_part = part;
    m_blocks = blocksOfRanks(*m_cluster, arrangement);
    m_scale = scaleOfPart(*m_cluster, part);
    if (m_current >= m_cluster->ranks.size())
        m_current.reset();
    layOutCells();
}

void RankGrid::setCurrent(std::optional<std::size_t> place)
{
    m_current = place;
    setAccessibleDescription(place ? describeRank(*place) : QString());
    update();
}

int RankGrid::legendHeight() const
{
    return fontMetrics().height() + spacing::small;
}

QSize RankGrid::roomIn(QSize size) const
{
    return size - QSize(2 * gridMargin, 2 * gridMargin + legendHeight());
}

int RankGrid::neededHeight(int width, int most) const
{
    return layOutRanks(m_blocks, roomIn({width, most}), fontMetrics()).height + 2 * gridMargin + legendHeight();
}

void RankGrid::layOutCells()
{
    m_layout = layOutRanks(m_blocks, roomIn(size()), fontMetrics());
    for (auto& [place, cell] : m_layout.cells)
        cell.translate(gridMargin, gridMargin);
    for (RankLayout::Label& label : m_layout.labels)
        label.box.translate(gridMargin, gridMargin);
    update();
}

void RankGrid::resizeEvent(QResizeEvent* /*event*/)
{
    layOutCells();
}

std::optional<std::size_t> RankGrid::rankAt(QPoint position) const
{
    for (const auto& [place, cell] : m_layout.cells) {
        if (cell.adjusted(0, 0, 1, 1).contains(position))
            return place;
    }
    return std::nullopt;
}

/// The nearest cell in that direction, with a liking for the same line or column.
std::optional<std::size_t> RankGrid::neighbourOf(std::size_t place, QPoint direction) const
{
    constexpr int costOfDrift = 1000;
    std::optional<std::size_t> nearest;
    int leastCost = INT_MAX;
    for (const auto& [other, cell] : m_layout.cells) {
        const QPoint offset = cell.topLeft() - m_layout.cells.at(place).topLeft();
        const int along = QPoint::dotProduct(offset, direction);
        const int cost = along + costOfDrift * (offset.manhattanLength() - along);
        if (along > 0 && cost < leastCost) {
            nearest = other;
            leastCost = cost;
        }
    }
    return nearest;
}

QString RankGrid::describeRank(std::size_t place) const
{
    const performance::ClusterRank& rank = m_cluster->ranks.at(place);
    QString title = toQString(rank.title);
    if (!rank.host.empty())
        title += " · " + toQString(rank.host);
    if (!rank.outliers.empty())
        title += '\n' + tr("Outlier: %1").arg(toQString(rank.describeOutlier()));
    return describeStep(title, rank.step);
}

bool RankGrid::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<std::size_t> place = rankAt(help->pos());
    QToolTip::showText(help->globalPos(), plainTooltip(place ? describeRank(*place) : toQString(definitionOf(m_part))),
                       this);
    return true;
}

void RankGrid::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<std::size_t> place = rankAt(event->pos())) {
        setCurrent(place);
        emit chosen(*place);
    }
}

void RankGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<std::size_t> place = rankAt(event->pos()))
        emit activated(*place);
}

void RankGrid::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, QPoint> directions = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_current) {
        emit activated(*m_current);
        return;
    }
    if (!directions.contains(event->key()) || m_layout.cells.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }

    const std::optional<std::size_t> next = m_current ? neighbourOf(*m_current, directions.at(event->key())) : 0;
    if (next) {
        setCurrent(next);
        emit chosen(*next);
    }
}

QColor RankGrid::colourOfTime(Nanos time) const
{
    const Theme& theme = Theme::current();
    const QColor darkest = m_part == performance::StepPart::Idle ? theme.dimText : theme.colourOf(toneOf(m_part));
    // The darkest colour takes at least a tenth of the step, so that ranks which hardly differ look alike.
    const Nanos stepTime = m_cluster->mean ? m_cluster->mean->stepTime.value_or(0) : 0;
    const Nanos length = std::max({m_scale.length(), stepTime / 10, Nanos{1}});
    const float share = static_cast<float>(time - m_scale.begin) / static_cast<float>(length);
    return theme.tinted(darkest, 0.24F + 0.76F * share);
}

void RankGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    draw(painter);
    if (m_current && m_layout.cells.contains(*m_current)) {
        painter.setPen(QPen(Theme::current().accent, hasFocus() ? 2 : 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(m_layout.cells.at(*m_current)).adjusted(-2.5, -2.5, 2.5, 2.5), 6, 6);
    }
}

void RankGrid::draw(QPainter& painter) const
{
    if (!m_cluster)
        return;

    painter.setFont(font());
    painter.setPen(Theme::current().dimText);
    for (const RankLayout::Label& label : m_layout.labels)
        painter.drawText(label.box, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                         fontMetrics().elidedText(label.text, Qt::ElideLeft, label.box.width()));

    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [place, cell] : m_layout.cells)
        drawCell(painter, m_cluster->ranks[place], cell);
    drawOutliers(painter);
    drawLegend(painter);
}

void RankGrid::drawCell(QPainter& painter, const performance::ClusterRank& rank, const QRect& cell) const
{
    const Theme& theme = Theme::current();
    const std::optional<Nanos> time = timeOf(rank.step, m_part);
    const QColor colour = time ? colourOfTime(*time) : theme.background;
    const bool isLarge = cell.height() >= 2 * fontMetrics().height();
    if (time && !rank.step.isCut && !isLarge) {
        painter.fillRect(cell, colour);
    } else {
        // A dashed edge marks what is unknown or cut.
        painter.setPen(time && !rank.step.isCut ? QPen(Qt::NoPen) : QPen(theme.warning, 1, Qt::DashLine));
        painter.setBrush(colour);
        painter.drawRoundedRect(cell, isLarge ? 6 : 0, isLarge ? 6 : 0);
    }
    if (cell.height() < fontMetrics().height())
        return;

    const QString number = rank.step.jobRank.rank ? QString::number(*rank.step.jobRank.rank) : QString();
    QString text = fontMetrics().horizontalAdvance(number) < cell.width() ? number : QString();
    if (isLarge) {
        const QString value = time ? durationString(*time) : tr("not recorded");
        text = fontMetrics().elidedText(toQString(rank.title), Qt::ElideMiddle, cell.width() - 2) + '\n' +
               fontMetrics().elidedText(rank.step.isCut ? tr("%1, cut").arg(value) : value, Qt::ElideRight,
                                        cell.width() - 2);
    }
    painter.setPen(Theme::textOn(colour));
    painter.drawText(cell, Qt::AlignCenter, text);
}

/// A cell that has no room for its number gets a tag beside it.
void RankGrid::drawOutliers(QPainter& painter) const
{
    constexpr std::size_t maxTags = 6;
    const Theme& theme = Theme::current();
    const std::vector<std::size_t> outliers = m_cluster->outliers();
    painter.setPen(QPen(theme.slower, 2));
    painter.setBrush(Qt::NoBrush);
    for (const std::size_t place : outliers)
        painter.drawRoundedRect(m_layout.cells.at(place), 3, 3);
    const int widestNumber =
        fontMetrics().horizontalAdvance(QString::number(m_cluster->ranks.back().step.jobRank.rank.value_or(0)));
    if (m_layout.cellSize.height() >= fontMetrics().height() && m_layout.cellSize.width() > widestNumber)
        return;

    const std::span<const std::size_t> tagged = std::span(outliers).first(std::min(maxTags, outliers.size()));
    std::vector<QRect> taken;
    for (const std::size_t place : tagged)
        taken.push_back(m_layout.cells.at(place));
    for (const std::size_t place : tagged) {
        const QRect& cell = m_layout.cells.at(place);
        const QString text = toQString(m_cluster->ranks[place].title);
        QRect tag(cell.right() + 3, std::max(0, cell.center().y() - fontMetrics().height() / 2),
                  fontMetrics().horizontalAdvance(text) + 10, fontMetrics().height() + 2);
        if (tag.right() > width())
            tag.moveRight(cell.left() - 3);
        if (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(tag); }))
            continue;

        taken.push_back(tag);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.slower);
        painter.drawRoundedRect(tag, 4, 4);
        painter.setPen(theme.background);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

void RankGrid::drawLegend(QPainter& painter) const
{
    constexpr int rampWidth = 56;
    const Theme& theme = Theme::current();
    QRect rest(gridMargin, m_layout.height + gridMargin + spacing::tight, width(), fontMetrics().height());
    const auto drawWords = [&](const QString& words) {
        painter.setPen(theme.dimText);
        painter.drawText(rest, Qt::AlignVCenter, words);
        rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(words) + spacing::small);
    };

    drawWords(toQString(nameOf(m_part)) + "  " + durationString(m_scale.begin));
    const QRect ramp(rest.left(), rest.center().y() - 3, rampWidth, 8);
    QLinearGradient colours(ramp.topLeft(), ramp.topRight());
    colours.setColorAt(0, colourOfTime(m_scale.begin));
    colours.setColorAt(1, colourOfTime(m_scale.end));
    painter.fillRect(ramp, colours);
    rest.setLeft(ramp.right() + spacing::small);
    drawWords(durationString(m_scale.end));

    if (!m_cluster->outliers().empty()) {
        painter.setPen(QPen(theme.slower, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRect(rest.left() + spacing::small, rest.center().y() - 4, 10, 10), 2, 2);
        rest.setLeft(rest.left() + 24);
        drawWords(tr("Outlier"));
    }
}

} // namespace faultline::widgets
