#pragma once

#include "core/base/time.h"

namespace faultline::widgets {

/// Maps time to pixels. Differences are taken in integers first, since a double cannot hold epoch nanoseconds.
class Viewport {
public:
    /// Shows all of `content`, and never strays far from it.
    Viewport(TimeRange content, double width);

    double width() const { return m_width; }

    double nanosPerPixel() const { return m_nanosPerPixel; }

    TimeRange visible() const { return {m_begin, timeAt(m_width)}; }

    double xOf(Nanos time) const { return static_cast<double>(time - m_begin) / m_nanosPerPixel; }

    Nanos timeAt(double x) const;

    /// Keeps the visible range.
    void resize(double width);
    void show(TimeRange range);
    void showAll();
    bool showsAll() const;

    /// Keeps the visible range, unless that was all of the old content.
    void setContent(TimeRange content);

    /// Lets the view reach this range too, though `showAll` keeps to the content.
    void allow(TimeRange range);

    /// A factor above 1 zooms in. The moment at `anchorX` stays there.
    void zoom(double factor, double anchorX);
    void pan(double pixels);

    bool operator==(const Viewport&) const = default;

private:
    double clampedScale(double nanosPerPixel) const;
    void moveTo(Nanos begin);

    TimeRange m_content;
    TimeRange m_limits;
    double m_width;
    Nanos m_begin = 0;
    double m_nanosPerPixel = 1;
};

} // namespace faultline::widgets
