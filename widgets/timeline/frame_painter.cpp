#include "widgets/timeline/frame_painter.h"

#include "core/base/units.h"
#include "core/case/query/slice_search.h"
#include "widgets/kit/qt_text.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace faultline::widgets {
namespace {

constexpr double tickSpacing = 120;
constexpr int indentWidth = 12;

bool isHeading(const LaneNode& node)
{
    return node.type == LaneType::Capture || node.type == LaneType::Layer;
}

QColor backgroundOf(const LaneNode& node, const Theme& theme)
{
    if (node.type == LaneType::Capture)
        return node.isExpanded ? theme.tinted(theme.rule, 0.75F) : theme.background;
    return node.type == LaneType::Layer ? theme.panel : theme.background;
}

void drawChevron(QPainter& painter, QPointF centre, bool isExpanded, const QColor& colour)
{
    const std::array<QPointF, 3> open = {{{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}};
    QPolygonF line;
    for (const QPointF point : open)
        line << centre + (isExpanded ? point : point.transposed());

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.3));
    painter.drawPolyline(line);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

/// A second line under a lane's name.
QString noteOf(const LaneNode& node)
{
    if (node.type != LaneType::Lane)
        return {};
    if (node.track().type == TrackType::Counter)
        return QCoreApplication::translate("faultline", "peak %1")
            .arg(toQString(formatQuantity(node.index().highest, node.track().unit)));
    const std::size_t hidden = node.index().rows.size() - node.shownRows();
    return hidden == 0 ? QString() : QCoreApplication::translate("faultline", "%1 more rows").arg(hidden);
}

struct RankBand {
    std::vector<RowPainter::Coat> coats;
    std::optional<QRgb> rest;
};

/// Overlap Analysis has all three parts. Without it, the activity of the layers stands in, and idle is not claimed.
std::vector<RankBand> bandsOfRank(const Capture& capture, const Theme& theme)
{
    std::map<std::optional<std::int64_t>, RankBand> ofDevices;
    const auto first = std::ranges::lower_bound(capture.tracks, Layer::Overlap, {}, &Track::layer);
    for (auto track = first; track != capture.tracks.end() && track->layer == Layer::Overlap; ++track) {
        const std::vector<Row>& rows =
            capture.index.tracks[static_cast<std::size_t>(track - capture.tracks.begin())].rows;
        const bool isComputing = track->name == "Computing";
        if (rows.empty() || (!isComputing && track->name != "Communication(Not Overlapped)"))
            continue;

        RankBand& band = ofDevices[track->device];
        band.rest = theme.idle;
        if (isComputing)
            band.coats.push_back({.row = &rows.front(), .colour = theme.computing});
        else
            band.coats.insert(band.coats.begin(), {.row = &rows.front(), .colour = theme.exposedCommunication});
    }

    std::vector<RankBand> bands;
    for (auto& [device, band] : ofDevices)
        bands.push_back(std::move(band));
    if (!bands.empty())
        return bands;

    RankBand band;
    for (const Activity& activity : capture.index.activities) {
        if (activity.layer == Layer::Communication)
            band.coats.insert(band.coats.begin(), {.row = &activity.row, .colour = theme.communication});
        else if (activity.layer == Layer::Hardware)
            band.coats.push_back({.row = &activity.row, .colour = theme.computing});
    }
    const bool hasDevice = !band.coats.empty();
    for (const Activity& activity : capture.index.activities) {
        if (!hasDevice)
            band.coats.push_back({.row = &activity.row, .colour = theme.sliceColours.front()});
    }
    return {band};
}

QString detailOf(const LaneNode& node)
{
    if (node.type == LaneType::Capture && node.capture->isPreview)
        return toQString(msg("Loading"));
    if (node.showsMergedStreams())
        return toQString(counted(node.mergedStreams().size(), msg("%1 stream"), msg("%1 streams")));
    return node.standsForRank && node.type == LaneType::Lane && node.track().thread
               ? toQString(node.track().layerName())
               : node.detail;
}

QString worded(const Scene& scene, const QString& text)
{
    return scene.wording ? scene.wording(text) : text;
}

QString offsetText(Nanos offset)
{
    return offset == 0 ? QString() : (offset > 0 ? "+" : "") + toQString(formatDuration(offset));
}

} // namespace

/// Each round asks for the blocks of the next, finer one.
void paintWholeFrame(QImage& image, qreal pixelRatio, const Scene& scene, const Case& source, const Progress& progress)
{
    constexpr int maxRounds = 16;
    LabelCache labels(scene.font, Theme::current().sliceText, pixelRatio, scene.wording);
    const BlockKeySet damaged;
    for (int round = 0; round < maxRounds; ++round) {
        BlockRequests blocks(source, damaged);
        FramePainter(image, pixelRatio, scene, blocks).paint(labels);
        if (blocks.missing().empty())
            break;
        for (const BlockKey& key : blocks.missing()) {
            progress.throwIfCancelled();
            source.load(key);
        }
    }
    image.setDevicePixelRatio(pixelRatio);
}

void drawPin(QPainter& painter, const Scene& scene, const LaneNode& node, bool isPinned)
{
    const Theme& theme = Theme::current();
    const QColor colour = isPinned ? theme.accent : theme.dimText;
    const int lineHeight = node.type == LaneType::Capture ? node.height : scene.lanes.rowHeight() + 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(scene.headerWidth - Scene::pinWidth / 2.0 - 2, scene.yOf(node.top) + lineHeight / 2.0);
    painter.rotate(40);
    painter.setPen(QPen(colour, 1.1));
    painter.setBrush(isPinned ? QBrush(colour) : QBrush());
    painter.drawPolygon(QPolygonF{{-2, -5.5}, {2, -5.5}, {2, -1}, {3.5, 1.5}, {-3.5, 1.5}, {-2, -1}});
    painter.drawLine(QLineF(0, 1.5, 0, 6));
    painter.restore();
}

FramePainter::FramePainter(QImage& image, qreal pixelRatio, const Scene& scene, BlockRequests& blocks)
    : m_image(image),
      m_pixelRatio(pixelRatio),
      m_scene(scene),
      m_blocks(blocks),
      m_ticks(scene.view, scene.origin, tickSpacing),
      m_rows(image, static_cast<int>(std::lround(scene.headerWidth * pixelRatio)), scene.view, pixelRatio, m_theme,
             blocks)
{}

void FramePainter::paint(LabelCache& labels)
{
    paintPane(m_scene.pinned, labels);
    paintPane(m_scene.main, labels);

    QPainter painter(&m_image);
    painter.scale(m_pixelRatio, m_pixelRatio);
    painter.setFont(m_scene.font);
    drawPinnedEdge(painter);
    drawRuler(painter);
    painter.fillRect(m_scene.headerWidth - 1, 0, 1, m_scene.main.bottom, m_theme.rule);

    if (m_scene.lanes.height() == 0) {
        painter.setPen(m_theme.dimText);
        painter.drawText(QRect(m_scene.headerWidth, m_scene.main.top, m_scene.laneArea().width(), 80), Qt::AlignCenter,
                         m_scene.lanes.filter().isEmpty() ? toQString(msg("All lanes are hidden."))
                                                          : toQString(msg("No lane matches the filter.")));
    }
}

int FramePainter::toDevice(int y) const
{
    return static_cast<int>(std::lround(y * m_pixelRatio));
}

void FramePainter::paintPane(const LanePane& pane, LabelCache& labels)
{
    const Band band{toDevice(pane.top), &pane == &m_scene.main ? m_image.height() : toDevice(pane.bottom)};
    const auto nodes = m_scene.nodesIn(pane);
    m_rows.startPane(band);
    for (const LaneNode* node : nodes)
        drawNode(*node);
    const int end = nodes.empty() ? pane.top : pane.yOf(nodes.back()->top + nodes.back()->height);
    m_rows.fillBackground({toDevice(end), band.bottom}, m_theme.background.rgb());

    QPainter painter(&m_image);
    painter.setClipRect(0, band.top, m_image.width(), band.bottom - band.top);
    for (const LabelSpot& spot : m_rows.labelSpots())
        labels.draw(painter, spot, m_blocks);

    painter.scale(m_pixelRatio, m_pixelRatio);
    painter.fillRect(0, end, m_scene.headerWidth, std::max(0, pane.bottom + 1 - end), m_theme.background);
    for (const LaneNode* node : nodes) {
        if (node->capture->isPreview)
            drawHatching(painter, *node);
        drawHeader(painter, *node);
    }
}

void FramePainter::drawNode(const LaneNode& node)
{
    const Capture& capture = *node.capture;
    const int top = m_scene.yOf(node.top);
    m_rows.startCapture(m_scene.offsets.of(capture.id),
                        m_scene.search ? &m_scene.search->matchingNames(capture.id) : nullptr);
    m_rows.fillBackground({toDevice(top), toDevice(top + node.height)}, backgroundOf(node, m_theme).rgb(),
                          isHeading(node) ? std::span<const Nanos>() : m_ticks.times);

    const int rowHeight = m_scene.lanes.rowHeight();
    for (std::size_t depth = 0; depth < node.shownRows(); ++depth) {
        const int rowTop = top + LaneTree::lanePadding + static_cast<int>(depth) * rowHeight;
        m_rows.drawSlices(capture, node.index().rows[node.firstShownRow() + depth],
                          {toDevice(rowTop), toDevice(rowTop + rowHeight - 1)});
    }

    if (node.showsCounter())
        m_rows.drawCounter(capture, node.index(), {toDevice(top + 3), toDevice(top + node.height - 2)});
    else if (node.type == LaneType::Capture && !capture.isPreview)
        drawRank(node);
    else if (node.type == LaneType::Layer && !node.isExpanded)
        drawCollapsedLayer(node);
}

/// One band for each of its devices.
void FramePainter::drawRank(const LaneNode& node)
{
    constexpr std::size_t maxBands = 4;
    const Capture& capture = *node.capture;
    std::vector<RankBand> bands = bandsOfRank(capture, m_theme);
    bands.resize(std::min(bands.size(), maxBands));

    const int margin = node.isExpanded ? 6 : 2;
    const int pitch = (node.height - 2 * margin) / std::max(1, static_cast<int>(bands.size()));
    for (int top = m_scene.yOf(node.top) + margin; const RankBand& band : bands) {
        m_rows.drawActivity(capture, band.coats, band.rest,
                            {toDevice(top), toDevice(top + pitch - (bands.size() > 1 ? 1 : 0))});
        top += pitch;
    }
}

void FramePainter::drawCollapsedLayer(const LaneNode& node)
{
    const Capture& capture = *node.capture;
    const int top = m_scene.yOf(node.top);
    if (node.showsMergedStreams()) {
        std::vector<const Row*> rows;
        for (const std::uint32_t stream : node.mergedStreams()) {
            for (const Row& row : capture.index.tracks[stream].rows)
                rows.push_back(&row);
        }
        m_rows.drawMerged(capture, rows,
                          {toDevice(top + LaneTree::lanePadding), toDevice(top + m_scene.lanes.rowHeight())});
        return;
    }

    for (const Activity& activity : capture.index.activities) {
        const std::array coats = {RowPainter::Coat{.row = &activity.row, .colour = m_theme.activity.rgb()}};
        if (activity.layerKey() == node.track().layerKey())
            m_rows.drawActivity(capture, coats, std::nullopt, {toDevice(top + 4), toDevice(top + node.height - 4)});
    }
}

/// So that a gap among the events of a preview is not taken for idle time.
void FramePainter::drawHatching(QPainter& painter, const LaneNode& node) const
{
    QColor colour = m_theme.dimText;
    colour.setAlphaF(0.22F);
    painter.fillRect(m_scene.headerWidth, m_scene.yOf(node.top), m_scene.laneArea().width(), node.height,
                     QBrush(colour, Qt::BDiagPattern));
}

void FramePainter::drawHeader(QPainter& painter, const LaneNode& node) const
{
    const int top = m_scene.yOf(node.top);
    painter.fillRect(0, top, m_scene.headerWidth, node.height, backgroundOf(node, m_theme));
    painter.fillRect(0, top + node.height - 1, m_image.width(), 1,
                     m_theme.tinted(m_theme.rule, isHeading(node) && node.isExpanded ? 1 : 0.5F));

    const int lineHeight = node.type == LaneType::Capture ? node.height : m_scene.lanes.rowHeight() + 1;
    const int paneTop = (node.top < 0 ? m_scene.pinned : m_scene.main).top;
    const int lineTop = std::max(top, std::min(paneTop, top + node.height - lineHeight)); // It stays in view.
    const int indent = node.standsForRank ? 0 : node.indent;
    QRect line(22 + indent * indentWidth, lineTop, 0, lineHeight);
    line.setRight(m_scene.headerWidth - Scene::pinWidth - 2);
    if (node.top < 0 && node.indent == 0)
        drawPin(painter, m_scene, node, true);
    if (node.canExpand())
        drawChevron(painter, QPointF(line.left() - 10, lineTop + lineHeight / 2.0), node.isExpanded, m_theme.dimText);

    const auto drawElided = [&](const QString& text, const QRect& box, Qt::Alignment alignment) {
        QRect used;
        painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(worded(m_scene, text), Qt::ElideMiddle, box.width()), &used);
        return used;
    };

    QFont font = m_scene.font;
    font.setWeight(isHeading(node) ? QFont::Medium : QFont::Normal);
    painter.setFont(font);
    painter.setPen(m_theme.text);
    const QRect title = drawElided(node.shownTitle(), line, Qt::AlignLeft);

    painter.setFont(m_scene.font);
    QRect rest = line.adjusted(title.width() + 8, 0, 0, 0);
    const QString offset = indent == 0 ? offsetText(m_scene.offsets.of(node.capture->id)) : QString();
    if (!offset.isEmpty() && painter.fontMetrics().horizontalAdvance(offset) < rest.width()) {
        painter.setPen(m_theme.accent);
        rest.setLeft(drawElided(offset, rest, Qt::AlignLeft).right() + 8);
    }

    painter.setPen(m_theme.dimText);
    if (const QString detail = detailOf(node); !detail.isEmpty() && rest.width() > 24)
        drawElided(detail, rest, Qt::AlignRight);
    if (const QString note = noteOf(node); !note.isEmpty() && lineTop + 2 * lineHeight <= top + node.height + 3)
        drawElided(note, line.translated(0, lineHeight - 3), Qt::AlignLeft);
}

/// A rule under the pinned lanes and, if they do not all fit, a bar that shows which part is in view.
void FramePainter::drawPinnedEdge(QPainter& painter) const
{
    const LanePane& pane = m_scene.pinned;
    painter.fillRect(0, pane.bottom, m_image.width(), m_scene.main.top - pane.bottom, m_theme.activity);

    const double shown = pane.bottom - pane.top;
    if (const double all = m_scene.lanes.pinnedHeight(); shown < all) {
        const double length = std::max(16.0, shown * shown / all);
        const double top = pane.top + (shown - length) * (all + pane.scroll) / (all - shown);
        painter.fillRect(QRectF(1, top, 3, length), m_theme.dimText);
    }
}

void FramePainter::drawRuler(QPainter& painter) const
{
    painter.fillRect(0, 0, m_image.width(), Scene::rulerHeight, m_theme.panel);
    painter.fillRect(0, Scene::rulerHeight - 1, m_image.width(), 1, m_theme.rule);
    painter.setFont(m_scene.font);
    painter.setPen(m_theme.dimText);

    const QString span = QCoreApplication::translate("faultline", "%1 in view")
                             .arg(toQString(formatDuration(m_scene.view.visible().length())));
    painter.drawText(QRect(10, 0, m_scene.headerWidth - 20, Scene::rulerHeight), Qt::AlignVCenter, span);

    // The header of the rank in view may have scrolled away.
    if (const LaneNode* top = m_scene.lanes.nodeAt(m_scene.main.scroll); top && top->type != LaneType::Capture) {
        const QRect room(painter.fontMetrics().horizontalAdvance(span) + 20, 0,
                         m_scene.headerWidth - painter.fontMetrics().horizontalAdvance(span) - 29, Scene::rulerHeight);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(worded(m_scene, toQString(top->capture->title())),
                                                          Qt::ElideMiddle, room.width()));
    }

    for (const Nanos time : m_ticks.times) {
        const int x = static_cast<int>(m_scene.xOf(time));
        if (x < m_scene.headerWidth)
            continue;
        painter.fillRect(x, Scene::rulerHeight - 9, 1, 8, m_theme.activity);
        const QString label = m_ticks.label(time);
        if (x + 4 + painter.fontMetrics().horizontalAdvance(label) <= m_scene.headerWidth + m_scene.view.width())
            painter.drawText(x + 4, Scene::rulerHeight - 9, label);
    }
}

} // namespace faultline::widgets
