#pragma once

#include "core/case/model/capture.h"
#include "core/case/model/mstx_message.h"

#include <algorithm>

namespace faultline::importers {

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

    /// Steps keep the numbers in their names. The plugin's bare `step` ranges serve only if there are no others.
    std::vector<Step> take()
    {
        if (m_numbered.empty()) {
            std::ranges::sort(m_bare, {}, &TimeRange::begin);
            for (const TimeRange time : m_bare)
                m_numbered.push_back({std::ssize(m_numbered), time});
        }
        return std::move(m_numbered);
    }

private:
    std::vector<Step> m_numbered;
    std::vector<TimeRange> m_bare;
};

} // namespace faultline::importers
