#pragma once

#include "core/base/progress.h"
#include "core/case/blocks/arg_list.h"
#include "core/case/blocks/block_buffer.h"
#include "core/case/blocks/string_pool.h"

#include <deque>
#include <map>

namespace faultline::inline cases {

/// A slice of a capture that is still being built.
struct SliceRef {
    std::uint32_t lane = 0;
    std::uint32_t index = 0;

    bool operator==(const SliceRef&) const = default;
};

/// The slices of one lane in the order of their arrival, as columns. For one thread at a time.
class LaneDraft {
public:
    LaneDraft(Track track, std::uint32_t number) : m_track(std::move(track)), m_number(number) {}

    /// `time` must lie within `TimeRange::everything()` and not run backwards.
    SliceRef add(TimeRange time, StringId name, SliceKind kind, const ArgList& args = {});
    void addArgs(std::uint32_t index, const ArgList& more);

    const Track& track() const { return m_track; }

    std::span<const TimeRange> times() const { return m_times; }

    StringId name(std::uint32_t index) const { return m_names[index]; }

    SliceKind kind(std::uint32_t index) const { return m_kinds[index]; }

    std::string_view args(std::uint32_t index) const;

private:
    std::uint32_t storeArgs(std::string_view bytes);

    Track m_track;
    std::uint32_t m_number;
    std::vector<TimeRange> m_times;
    std::vector<StringId> m_names;
    std::vector<SliceKind> m_kinds;
    std::vector<std::uint32_t> m_argOffsets;
    ByteWriter m_args;
};

/// Where importers put what they read. Several threads may fill it, each with lanes of its own.
class CaptureBuilder {
public:
    StringPool& strings() { return m_strings; }

    ArgKey key(std::string_view name) { return static_cast<ArgKey>(m_keys.intern(name)); }

    std::string_view keyName(ArgKey key) const { return m_keys.text(static_cast<StringId>(key)); }

    /// Finds or opens a lane. The reference stays valid.
    LaneDraft& lane(const Track& track);
    LaneDraft& laneOf(SliceRef slice);

    /// Not thread-safe.
    const std::deque<LaneDraft>& lanes() const { return m_lanes; }

    /// Takes a whole series, in any order, and compresses it at once.
    void addCounter(Track track, std::vector<Sample> samples);
    void addAllocations(std::span<const Allocation> allocations);

    /// For one thread at a time; others may fill lanes meanwhile.
    void link(FlowKind kind, SliceRef from, SliceRef to) { m_flows.push_back({from, to, kind}); }

    /// Lays out and compresses everything. The builder is spent afterwards.
    EncodedCapture seal(CaptureInfo info, std::size_t threads, const Progress& progress);

private:
    friend class CaptureSealer;

    struct Flow {
        SliceRef from;
        SliceRef to;
        FlowKind kind;
    };

    std::mutex m_mutex;
    StringPool m_strings;
    StringPool m_keys;
    std::deque<LaneDraft> m_lanes;
    std::map<Track, std::uint32_t> m_laneNumbers;
    std::vector<std::pair<Track, TrackIndex>> m_counters;
    std::deque<Flow> m_flows;
    BlockBuffer m_buffer;
};

} // namespace faultline::inline cases
