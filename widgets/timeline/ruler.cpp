#include "widgets/timeline/ruler.h"

#include <array>

namespace faultline::widgets {
namespace {

Nanos roundStep(double atLeast)
{
    for (Nanos power = 1; power < latestTime / 10; power *= 10) {
        for (const Nanos multiple : {1, 2, 5}) {
            if (static_cast<double>(multiple * power) >= atLeast)
                return multiple * power;
        }
    }
    return latestTime / 4;
}

} // namespace

RulerTicks::RulerTicks(const Viewport& view, Nanos origin, double leastSpacing)
    : origin(origin), step(roundStep(leastSpacing * view.nanosPerPixel()))
{
    const TimeRange visible = view.visible();
    for (Nanos time = origin + (visible.begin - origin) / step * step; time <= visible.end; time += step)
        times.push_back(time);
}

QString RulerTicks::label(Nanos time) const
{
    static constexpr std::array units = {"ns", "µs", "ms", "s"};
    std::size_t unit = 0;
    Nanos size = 1;
    const Nanos furthest = std::max(times.back() - origin, origin - times.front());
    for (; unit + 1 < units.size() && furthest >= size * 1000; size *= 1000)
        ++unit;

    const Nanos offset = std::abs(time - origin);
    QString text = (time < origin ? "-" : "") + QString::number(offset / size);
    if (step < size)
        text += '.';
    for (Nanos digit = size / 10; digit > 0 && digit * 10 > step; digit /= 10)
        text += QString::number(offset / digit % 10);
    return text + ' ' + units.at(unit);
}

} // namespace faultline::widgets
