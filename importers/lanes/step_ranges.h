#pragma once

#include "core/case/model/capture.h"
#include "core/case/model/mstx_message.h"

#include <algorithm>
#include <tuple>

namespace faultline::importers {

/// Threads find the steps in any order.
inline std::vector<Step> inTimeOrder(std::vector<Step> steps)
{
    std::ranges::sort(steps, {},
                      [](const Step& step) { return std::tuple(step.time.begin, step.time.end, step.number); });
    return steps;
}

/// Picks the steps out of a capture's ranges.
class StepRanges {
public:
    void add(const MstxMessage& meaning, TimeRange time)
    {
        if (meaning.step)
            m_numbered.push_back({*meaning.step, time});
        else if (meaning.role == RangeRole::Step)
            m_bare.push_back(time);
    }

    void add(const StepRanges& other)
    {
        m_numbered.insert(m_numbered.end(), other.m_numbered.begin(), other.m_numbered.end());
        m_bare.insert(m_bare.end(), other.m_bare.begin(), other.m_bare.end());
    }

    /// Steps keep the numbers in their names. The plugin's bare `step` ranges serve only if there are no others.
    std::vector<Step> take()
    {
        if (m_numbered.empty()) {
            std::ranges::sort(m_bare, opensBefore);
            for (const TimeRange time : m_bare)
                m_numbered.push_back({std::ssize(m_numbered), time});
        }
        return inTimeOrder(std::move(m_numbered));
    }

private:
    std::vector<Step> m_numbered;
    std::vector<TimeRange> m_bare;
};

} // namespace faultline::importers
