#pragma once

#include "widgets/kit/theme.h"
#include "widgets/timeline/label_cache.h"
#include "widgets/timeline/viewport.h"

namespace faultline::widgets {

/// Device pixels from `top` up to `bottom`. It may reach past the image.
struct Band {
    int top = 0;
    int bottom = 0;
};

/// Draws rows straight into an image: one scan line is composed, and copied to the row's height.
/// It reads the summary level that fits the zoom, so its cost follows pixels, not events.
class RowPainter {
public:
    /// The rows fill the image from `left` on.
    RowPainter(QImage& image, int left, const Viewport& view, qreal pixelRatio, const Theme& theme,
               BlockRequests& blocks);

    /// What follows is clipped to the band. Forgets the spots for labels.
    void startPane(Band clip);

    /// The rows that follow are moved by `offset`. With `foundNames`, slices of other names are dimmed.
    void startCapture(Nanos offset, const std::vector<bool>* foundNames);

    /// Draws what lies behind the rows that follow. `gridLines` are moments on the common clock.
    void fillBackground(Band band, QRgb colour, std::span<const Nanos> gridLines = {});

    void drawSlices(const Capture& capture, const Row& row, Band band);
    /// The work of several streams in one row. Tasks that only wait are left out.
    void drawMerged(const Capture& capture, std::span<const Row* const> rows, Band band);

    struct Coat {
        const Row* row = nullptr;
        QRgb colour = 0;
    };

    /// Each row in one colour, over those before it. Between their first and last slice, the rest is `rest`.
    void drawActivity(const Capture& capture, std::span<const Coat> coats, std::optional<QRgb> rest, Band band);
    void drawCounter(const Capture& capture, const TrackIndex& counter, Band band);

    /// Where the slices drawn so far have room for their names.
    const std::vector<LabelSpot>& labelSpots() const { return m_labelSpots; }

private:
    struct BarRow {
        const Capture& capture;
        const Row& row;
        Band band;
        std::optional<QRgb> activity; ///< One colour for all its bars, which then have no names.
        bool skipsTasks = false;
    };

    int pixelOf(Nanos time) const
    {
        return static_cast<int>(
                   std::clamp(static_cast<double>(time - m_visible.begin) * m_pixelsPerNano, -1.0, m_width + 1.0) + 1) -
               1;
    }

    bool isInView(Band band) const { return band.bottom > m_clip.top && band.top < m_clip.bottom; }

    void composeRow(const BarRow& row);
    void composeBlock(const BarRow& row, std::size_t level, const BlockSpan& span, bool mayStandIn);
    bool composeCoarser(const BarRow& row, std::size_t level, TimeRange range);
    void composeBars(const BarRow& row, std::span<const Bar> bars, TimeRange range);
    QRgb colourOf(const Bar& bar) const;
    void composeSpan(TimeRange range, QRgb colour);
    void copyLine(const std::vector<QRgb>& line, Band band);

    void traceReadings(std::span<const Reading> readings, TimeRange range, const TrackIndex& counter, int height);
    void fillCounter(Band band);

    QImage& m_image;
    int m_left;
    int m_width;
    Band m_clip;
    Nanos m_offset = 0;
    const std::vector<bool>* m_foundNames = nullptr;
    TimeRange m_visible; ///< On the clock of the current capture.
    double m_pixelsPerNano;
    qreal m_pixelRatio;
    const Theme& m_theme;
    BlockRequests& m_blocks;
    std::vector<QRgb> m_background;
    std::vector<QRgb> m_line;
    std::vector<int> m_peaks; ///< Of a counter, for each column, in pixels from the top of its band.
    std::vector<int> m_troughs;
    std::vector<LabelSpot> m_labelSpots;
};

} // namespace faultline::widgets
