#pragma once

#include "core/case/model/slice.h"

#include <unordered_map>

namespace faultline::inline cases {

/// What is added to each capture's raw times to put them on the common clock that the timeline shows.
class ClockOffsets {
public:
    Nanos of(CaptureId capture) const
    {
        const auto found = m_offsets.find(capture);
        return found == m_offsets.end() ? 0 : found->second;
    }

    void add(CaptureId capture, Nanos offset)
    {
        m_offsets[capture] += offset;
        if (m_offsets[capture] == 0)
            m_offsets.erase(capture);
    }

    TimeRange shown(CaptureId capture, TimeRange raw) const { return {raw.begin + of(capture), raw.end + of(capture)}; }

    TimeRange shown(const Slice& slice) const { return shown(slice.id.capture, slice.time); }

    TimeRange raw(CaptureId capture, TimeRange shown) const
    {
        return {shown.begin - of(capture), shown.end - of(capture)};
    }

    bool isEmpty() const { return m_offsets.empty(); }

    bool operator==(const ClockOffsets&) const = default;

private:
    std::unordered_map<CaptureId, Nanos> m_offsets;
};

} // namespace faultline::inline cases
