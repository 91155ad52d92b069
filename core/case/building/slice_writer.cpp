#include "core/case/building/slice_writer.h"

namespace faultline::inline cases {

SliceRef LaneDraft::add(TimeRange time, StringId name, SliceKind kind, const ArgList& args)
{
    const SliceRef ref = m_writer.newRef();
    m_slices.add({.time = time, .ref = ref, .name = name, .kind = kind}, args.bytes());
    m_writer.countSlice();
    return ref;
}

void LaneDraft::add(const DraftSlice& slice, std::string_view args)
{
    m_slices.add(slice, args);
    m_writer.countSlice();
}

void SliceWriter::countSlice()
{
    constexpr std::size_t mostHeldSlices = std::size_t{1} << 18;
    if (++m_heldSlices == mostHeldSlices)
        flush();
}

LaneDraft& SliceWriter::lane(const Track& track)
{
    return m_lanes.try_emplace(track, *this, track).first->second;
}

void SliceWriter::flush()
{
    for (auto& [track, lane] : m_lanes) {
        if (!lane.m_slices.records.empty())
            m_sink.takeSlices(track, piece(), lane.m_slices);
        lane.m_slices = {};
    }
    m_sink.takeLinks(piece(), m_links);
    m_heldSlices = 0;
}

} // namespace faultline::inline cases
