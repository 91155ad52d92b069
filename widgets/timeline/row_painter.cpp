#include "widgets/timeline/row_painter.h"

#include <algorithm>
#include <utility>

namespace faultline::widgets {
namespace {

constexpr double narrowestLabelled = 26;
constexpr double narrowestWithGap = 4;
constexpr double instantWidth = 3;
constexpr int noReading = INT_MAX;

/// With more blocks than this in view, those narrower than a pixel are drawn from the index and never read.
constexpr std::size_t manyBlocks = 16;

TimeRange overlapOf(TimeRange a, TimeRange b)
{
    return {std::max(a.begin, b.begin), std::min(a.end, b.end)};
}

} // namespace

RowPainter::RowPainter(QImage& image, int left, const Viewport& view, qreal pixelRatio, const Theme& theme,
                       BlockRequests& blocks)
    : m_image(image),
      m_left(left),
      m_width(std::max(0, image.width() - left)),
      m_clip{0, image.height()},
      m_visible(view.visible()),
      m_pixelsPerNano(pixelRatio / view.nanosPerPixel()),
      m_pixelRatio(pixelRatio),
      m_theme(theme),
      m_blocks(blocks),
      m_background(static_cast<std::size_t>(m_width))
{}

void RowPainter::startPane(Band clip)
{
    m_clip = {std::max(clip.top, 0), std::min(clip.bottom, m_image.height())};
    m_labelSpots.clear();
}

void RowPainter::startCapture(Nanos offset, const std::vector<bool>* foundNames)
{
    const Nanos shift = std::exchange(m_offset, offset) - offset;
    m_visible = {m_visible.begin + shift, m_visible.end + shift};
    m_foundNames = foundNames;
}

void RowPainter::fillBackground(Band band, QRgb colour, std::span<const Nanos> gridLines)
{
    std::ranges::fill(m_background, colour);
    const QRgb grid = m_theme.tinted(m_theme.rule, 0.5F).rgb();
    for (const Nanos time : gridLines) {
        if (const int x = pixelOf(time - m_offset); x >= 0 && x < m_width)
            m_background[static_cast<std::size_t>(x)] = grid;
    }
    copyLine(m_background, band);
}

void RowPainter::copyLine(const std::vector<QRgb>& line, Band band)
{
    // With GCC 12, `std::ranges::copy` would go pixel by pixel.
    for (int y = std::max(band.top, m_clip.top); y < std::min(band.bottom, m_clip.bottom); ++y)
        std::copy_n(line.data(), line.size(), reinterpret_cast<QRgb*>(m_image.scanLine(y)) + m_left);
}

void RowPainter::drawSlices(const Capture& capture, const Row& row, Band band)
{
    if (!isInView(band) || row.exact().blocksIn(m_visible).empty())
        return;
    m_line = m_background;
    composeRow({.capture = capture, .row = row, .band = band});
    copyLine(m_line, band);
}

void RowPainter::drawMerged(const Capture& capture, std::span<const Row* const> rows, Band band)
{
    if (!isInView(band))
        return;

    const auto firstSpot = std::ssize(m_labelSpots);
    m_line = m_background;
    for (const Row* row : rows)
        composeRow({.capture = capture, .row = *row, .band = band, .skipsTasks = true});
    copyLine(m_line, band);

    // Where kernels of two streams overlap, only one of them gets its name.
    const std::ranges::subrange spots(m_labelSpots.begin() + firstSpot, m_labelSpots.end());
    std::ranges::stable_sort(spots, {}, [](const LabelSpot& spot) { return spot.box.left(); });
    const auto overlapping = std::ranges::unique(
        spots, [](const LabelSpot& kept, const LabelSpot& next) { return kept.box.intersects(next.box); });
    m_labelSpots.erase(overlapping.begin(), overlapping.end());
}

void RowPainter::drawActivity(const Capture& capture, std::span<const Coat> coats, std::optional<QRgb> rest, Band band)
{
    if (!isInView(band))
        return;

    m_line = m_background;
    TimeRange whole{latestTime, 0};
    for (const Coat& coat : coats) {
        if (const std::vector<BlockSpan>& blocks = coat.row->exact().blocks; !blocks.empty())
            whole = whole.united({blocks.front().time.begin, blocks.back().time.end});
    }
    if (rest && whole.begin <= whole.end && whole.touches(m_visible))
        composeSpan(overlapOf(whole, m_visible), *rest);
    for (const Coat& coat : coats)
        composeRow({.capture = capture, .row = *coat.row, .band = band, .activity = coat.colour});
    copyLine(m_line, band);
}

void RowPainter::composeRow(const BarRow& row)
{
    const std::size_t level = row.row.levelFor(m_pixelRatio / m_pixelsPerNano);
    const std::span<const BlockSpan> spans = row.row.levels[level].blocksIn(m_visible);
    for (const BlockSpan& span : spans)
        composeBlock(row, level, span, spans.size() > manyBlocks);
}

void RowPainter::composeBlock(const BarRow& row, std::size_t level, const BlockSpan& span, bool mayStandIn)
{
    const TimeRange range = overlapOf(span.time, m_visible);
    const BlockKey key{row.capture.id, row.row.levels[level].part, span.number};
    if (mayStandIn && pixelOf(span.time.end) - pixelOf(span.time.begin) <= 1)
        return composeSpan(range, row.activity.value_or(m_theme.activity.rgb()));

    if (const auto block = m_blocks.get<BarBlock>(key))
        composeBars(row, block->bars, range);
    else if (m_blocks.isDamaged(key))
        composeSpan(range, m_theme.tinted(m_theme.fault, 0.3F).rgb());
    else if (!composeCoarser(row, level + 1, range))
        composeSpan(range, m_theme.panel.rgb());
}

/// Stands in for a block that is still being loaded, with the finest level that is at hand.
bool RowPainter::composeCoarser(const BarRow& row, std::size_t level, TimeRange range)
{
    for (; level < row.row.levels.size(); ++level) {
        bool isWhole = true;
        for (const BlockSpan& span : row.row.levels[level].blocksIn(range)) {
            const auto block = m_blocks.peek<BarBlock>({row.capture.id, Part::Summary, span.number});
            if (block)
                composeBars({row.capture, row.row, {}, row.activity, row.skipsTasks}, block->bars, range);
            isWhole = isWhole && block;
        }
        if (isWhole)
            return true;
    }
    return false;
}

void RowPainter::composeBars(const BarRow& row, std::span<const Bar> bars, TimeRange range)
{

    const bool wantsLabels = !row.activity && row.band.bottom > row.band.top;
    int lastPixel = -2;
    Nanos longestThere = 0;

    for (auto bar = std::ranges::lower_bound(bars, range.begin, {}, &Bar::end);
         bar != bars.end() && bar->start <= range.end; ++bar) {
        if (row.skipsTasks && bar->kind == SliceKind::Task)
            continue;
        const int left = std::max(0, pixelOf(std::max(bar->start, range.begin)));
        const Nanos length = bar->end - std::max(bar->start, range.begin); // What lies left of the view does not count.
        if (left >= m_width ||
            (left == lastPixel && length <= longestThere)) // The longest in a pixel stands for the others.
            continue;
        lastPixel = left;
        longestThere = length;

        const bool isInstant = bar->end == bar->start && !row.activity;
        int width = std::max(pixelOf(std::min(bar->end, range.end)) - left,
                             isInstant ? static_cast<int>(instantWidth * m_pixelRatio) : 1);
        if (width >= narrowestWithGap * m_pixelRatio && !row.activity && !isInstant && bar->end <= range.end)
            --width;
        width = std::min(width, m_width - left);

        std::fill_n(m_line.begin() + left, width, row.activity ? *row.activity : colourOf(*bar));
        if (wantsLabels && width >= narrowestLabelled * m_pixelRatio)
            m_labelSpots.push_back({&row.capture,
                                    bar->name,
                                    bar->kind,
                                    {m_left + left, row.band.top, width, row.band.bottom - row.band.top}});
    }
}

QRgb RowPainter::colourOf(const Bar& bar) const
{
    const auto name = static_cast<std::size_t>(bar.name);
    const bool isDimmed = m_foundNames && name < m_foundNames->size() && !(*m_foundNames)[name];
    return isDimmed ? m_theme.dimmedSlice : m_theme.colourOf(bar.kind, bar.tint);
}

void RowPainter::composeSpan(TimeRange range, QRgb colour)
{
    const int left = std::clamp(pixelOf(range.begin), 0, m_width);
    std::fill(m_line.begin() + left, m_line.begin() + std::clamp(pixelOf(range.end) + 1, left, m_width), colour);
}

void RowPainter::drawCounter(const Capture& capture, const TrackIndex& counter, Band band)
{
    m_peaks.assign(m_background.size(), noReading);
    m_troughs.assign(m_background.size(), 0);

    const Row& row = counter.rows.front();
    const std::size_t wanted = row.levelFor(m_pixelRatio / m_pixelsPerNano);
    for (const BlockSpan& span : row.levels[wanted].blocksIn(m_visible)) {
        const TimeRange range = overlapOf(span.time, m_visible);
        auto block = m_blocks.get<ReadingBlock>({capture.id, Part::Samples, span.number});
        for (std::size_t level = wanted + 1; !block && level < row.levels.size(); ++level)
            block = m_blocks.peek<ReadingBlock>(
                {capture.id, Part::Samples, row.levels[level].blocksIn({range.end, range.end}).front().number});
        if (block)
            traceReadings(block->readings, range, counter, band.bottom - band.top);
    }
    fillCounter(band);
}

/// A value holds until the next one. A column reaches from the lowest to the highest value in it, so peaks survive.
void RowPainter::traceReadings(std::span<const Reading> readings, TimeRange range, const TrackIndex& counter,
                               int height)
{
    const double floor = std::min(0.0, counter.lowest);
    const double scale = counter.highest > floor ? (height - 1) / (counter.highest - floor) : 0;
    const auto yOf = [&](double value) { return height - 1 - static_cast<int>((value - floor) * scale); };
    const auto cover = [&](int x, int peak, int trough) {
        const auto column = static_cast<std::size_t>(x);
        m_peaks[column] = std::min(m_peaks[column], peak);
        m_troughs[column] = std::max(m_troughs[column], trough);
    };

    auto reading = std::ranges::upper_bound(readings, range.begin, {}, &Reading::time);
    if (reading != readings.begin())
        --reading;
    for (; reading != readings.end() && reading->time <= range.end; ++reading) {
        const int first = pixelOf(reading->time);
        const int last = pixelOf(reading + 1 == readings.end() ? range.end : std::min(reading[1].time, range.end));
        if (first >= 0 && first < m_width)
            cover(first, yOf(reading->high), yOf(reading->low));

        const int y = yOf(reading->value);
        for (int x = std::max(first + 1, pixelOf(range.begin)); x <= std::min(last, m_width - 1); ++x)
            cover(x, y, y);
    }
}

void RowPainter::fillCounter(Band band)
{
    const QRgb line = m_theme.tinted(m_theme.accent, 0.8F).rgb();
    const QRgb area = m_theme.tinted(m_theme.accent, 0.22F).rgb();
    for (int y = std::max(band.top, m_clip.top); y < std::min(band.bottom, m_clip.bottom); ++y) {
        const std::span pixels(reinterpret_cast<QRgb*>(m_image.scanLine(y)) + m_left, m_background.size());
        const int depth = y - band.top;
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            const QRgb inside = depth <= m_troughs[x] ? line : area;
            pixels[x] = depth < m_peaks[x] ? pixels[x] : inside;
        }
    }
}

} // namespace faultline::widgets
