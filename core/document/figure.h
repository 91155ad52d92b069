#pragma once

#include "core/base/table.h"
#include "core/case/model/drawing.h"
#include "core/case/model/view_state.h"
#include "core/document/palette.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace faultline::document {

/// A saved view of the timeline; or else one around a slice or a time; or else all of it.
struct TimelineShot {
    std::optional<TimelineState> view;
    std::optional<SliceId> slice;
    std::optional<ClockedRange> time;
    bool isEvidence = false; ///< As `Location::isEvidence`.
};

/// Where a step of the report's case goes, on the ranks that stand out and on typical ones.
struct StepChart {};

enum class ChartType : std::uint8_t {
    Bars,     ///< One for each of the first rows.
    Spans,    ///< Over time, from the column `ts`. The three names are those of a row's lane, its colour and its label.
    Roofline, ///< Over the column `intensity`, under the roof of `peak_tflops` and `peak_gb_per_s`.
    Heat,     ///< The two names are those of a row's line and column. The value is a ratio to what is usual.
};

/// A chart of a table.
struct BarChart {
    Table table;
    std::vector<std::string> nameKeys;
    std::string valueKey;
    ChartType type = ChartType::Bars;
};

/// Curves over calendar time.
struct Trend {
    struct Curve {
        Message name;
        std::vector<std::pair<Nanos, double>> points; ///< By the host's clock, as the tables are.
    };

    Message title;
    std::vector<Curve> curves; ///< None is empty.
};

/// A colour with a meaning, or else the n-th of those that only tell things apart.
struct Paint {
    Tone tone = Tone::Neutral;
    std::optional<std::size_t> series;
    float strength = 1; ///< Towards 0, it fades into the background.
};

/// A click on a chart sets these choices of its page.
using ChartLink = Choices;

/// Curves over the steps of a training, over events or over time.
struct StepPlot {
    enum class Unit : std::uint8_t { Step, Event, Number, Duration, Bytes, Percent };
    enum class Style : std::uint8_t { Line, Stairs, Area, Dots };

    struct Line {
        Message name; ///< Empty for one that the legend leaves out.
        Tone tone = Tone::Neutral;
        std::vector<double> steps;  ///< Ascending.
        std::vector<double> values; ///< NaN leaves a gap.
        Style style = Style::Line;
        std::optional<std::size_t> series; ///< As `Paint::series`.
    };

    /// A vertical line, such as at a restart.
    struct Mark {
        double step = 0;
        Message label;
        Tone tone = Tone::Fault;
    };

    Message title;
    std::vector<Line> lines;
    std::vector<Mark> marks;
    Unit across = Unit::Step;
    Unit up = Unit::Number;
    bool startsAtZero = false;
    std::optional<std::pair<double, double>> span; ///< Of `across`, if it is more than that of the lines.
    bool isLogarithmic = false;                    ///< On both axes.
    ChartLink link;
    std::string stepKey; ///< The choice that gets the clicked step, besides `link`.
};

/// Bars, spans, maps and diagrams. The first place of `down` is at the top.
struct BoxPlot {
    struct Axis {
        enum class Type : std::uint8_t { Labels, Duration, Number, Hidden };

        Type type = Type::Hidden;
        Message title;
        std::vector<Message> labels; ///< At 0, 1, 2 and so on.
    };

    struct Box {
        double left = 0;
        double right = 0;
        double line = 0; ///< Its middle, on `down`.
        double height = 0.8;
        Paint paint;
        Message label;
        Message tip;
        ChartLink link;
    };

    struct Arrow {
        std::pair<double, double> from;
        std::pair<double, double> to;
        Paint paint;
        Message label;
        bool hasLabelBelow = false;
    };

    Message title;
    Axis across;
    Axis down;
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    std::vector<std::pair<Message, Paint>> legend;
    bool allowsZoom = false;
};

/// The core says what is to be drawn, and the window's own code turns that into a `Drawing`. Only reports show it.
struct Figure {
    std::variant<Drawing, TimelineShot, StepChart, BarChart, Trend, StepPlot, BoxPlot> subject;
    Message caption;
};

} // namespace faultline::document
