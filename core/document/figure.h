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

/// Curves over the steps of a training.
struct StepPlot {
    struct Line {
        Message name; ///< Empty for one that the legend leaves out.
        Tone tone = Tone::Neutral;
        std::vector<double> steps;
        std::vector<double> values; ///< NaN leaves a gap.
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
};

/// The core says what is to be drawn, and the window's own code turns that into a `Drawing`. Only reports show it.
struct Figure {
    std::variant<Drawing, TimelineShot, StepChart, BarChart, Trend, StepPlot> subject;
    Message caption;
};

} // namespace faultline::document
