#include "widgets/timeline/viewport.h"

#include <cmath>
#include <optional>

namespace faultline::widgets {
namespace {

constexpr double finestScale = 0.25;

TimeRange withMargin(TimeRange content)
{
    const Nanos margin = std::max<Nanos>(content.length() / 100, 500);
    return {content.begin - margin, content.end + margin};
}

} // namespace

Viewport::Viewport(TimeRange content, double width)
    : m_content(withMargin(content)), m_limits(m_content), m_width(std::max(width, 1.0))
{
    showAll();
}

Nanos Viewport::timeAt(double x) const
{
    return m_begin + std::llround(std::clamp(x * m_nanosPerPixel, -4.5e18, 4.5e18));
}

void Viewport::resize(double width)
{
    const TimeRange range = visible();
    m_width = std::max(width, 1.0);
    show(range);
}

void Viewport::show(TimeRange range)
{
    m_nanosPerPixel = clampedScale(static_cast<double>(range.length()) / m_width);
    moveTo(range.begin + (range.length() - std::llround(m_width * m_nanosPerPixel)) / 2);
}

void Viewport::showAll()
{
    show(m_content);
}

bool Viewport::showsAll() const
{
    Viewport all = *this;
    all.showAll();
    return std::abs(xOf(all.m_begin)) < 1 && std::abs(xOf(all.visible().end) - m_width) < 1;
}

void Viewport::setContent(TimeRange content)
{
    const std::optional<TimeRange> kept = showsAll() ? std::nullopt : std::optional(visible());
    const TimeRange allowed = m_limits;
    const bool wasWidened = m_limits != m_content;
    m_content = withMargin(content);
    m_limits = wasWidened ? m_content.united(allowed) : m_content;
    show(kept.value_or(m_content));
}

void Viewport::allow(TimeRange range)
{
    if (!m_limits.contains(range))
        m_limits = withMargin(m_limits.united(range));
}

void Viewport::zoom(double factor, double anchorX)
{
    const Nanos anchor = timeAt(anchorX);
    m_nanosPerPixel = clampedScale(m_nanosPerPixel / factor);
    moveTo(anchor - std::llround(anchorX * m_nanosPerPixel));
}

void Viewport::pan(double pixels)
{
    moveTo(timeAt(pixels));
}

double Viewport::clampedScale(double nanosPerPixel) const
{
    return std::max(finestScale, std::min(nanosPerPixel, static_cast<double>(m_limits.length()) / m_width));
}

void Viewport::moveTo(Nanos begin)
{
    const Nanos span = std::llround(m_width * m_nanosPerPixel);
    m_begin = std::max(m_limits.begin, std::min(begin, m_limits.end - span));
}

} // namespace faultline::widgets
