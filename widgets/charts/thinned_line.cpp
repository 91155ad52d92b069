#include "widgets/charts/thinned_line.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace faultline::widgets {

namespace {

/// An area needs only its upper edge.
std::vector<QCPGraphData> extremesOf(std::span<const QCPGraphData> points, bool keepsLowest)
{
    constexpr std::size_t groupSize = 8;
    const auto fromBelow = [](const QCPGraphData& point) { return std::isnan(point.value) ? HUGE_VAL : point.value; };
    const auto fromAbove = [](const QCPGraphData& point) { return std::isnan(point.value) ? -HUGE_VAL : point.value; };

    std::vector<QCPGraphData> kept = {points.front()};
    for (std::size_t first = 0; first < points.size(); first += groupSize) {
        const std::span<const QCPGraphData> group = points.subspan(first, std::min(groupSize, points.size() - first));
        const auto highest = std::ranges::max_element(group, {}, fromAbove);
        const auto lowest = keepsLowest ? std::ranges::min_element(group, {}, fromBelow) : highest;
        kept.push_back(*std::min(lowest, highest));
        if (lowest != highest)
            kept.push_back(*std::max(lowest, highest));
    }
    kept.push_back(points.back());
    return kept;
}

} // namespace

ThinnedLine::ThinnedLine(const document::StepPlot::Line& line) : m_levels(1)
{
    constexpr std::size_t coarsest = 256;
    m_levels.front().reserve(line.steps.size());
    for (std::size_t index = 0; index < line.steps.size(); ++index)
        m_levels.front().emplace_back(line.steps[index], line.values[index]);
    while (m_levels.back().size() > coarsest)
        m_levels.push_back(extremesOf(m_levels.back(), line.style != document::StepPlot::Style::Area));
}

QVector<QCPGraphData> ThinnedLine::pointsIn(QCPRange range, std::ptrdiff_t most) const
{
    for (const std::vector<QCPGraphData>& level : m_levels) {
        const auto first = std::ranges::lower_bound(level, range.lower, {}, &QCPGraphData::key);
        const auto end = std::ranges::upper_bound(level, range.upper, {}, &QCPGraphData::key);
        if (end - first <= most || &level == &m_levels.back())
            return {first == level.begin() ? first : first - 1, end == level.end() ? end : end + 1};
    }
    return {};
}

} // namespace faultline::widgets
