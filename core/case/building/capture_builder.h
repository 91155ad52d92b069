#pragma once

#include "core/base/workers.h"
#include "core/case/blocks/encoded_capture.h"
#include "core/case/building/slice_writer.h"
#include "core/case/building/string_pool.h"

#include <map>
#include <mutex>

namespace faultline::inline cases {

/// Where importers put what they read. Large input is cut into pieces of work, each with a `SliceWriter` of its own.
class CaptureBuilder : public DraftSink {
public:
    using SliceWatcher = std::function<void(const Track&, std::span<const DraftSlice>)>;

    StringPool& strings() { return m_strings; }

    ArgKey key(std::string_view name) { return static_cast<ArgKey>(m_keys.intern(name)); }

    std::string_view keyName(ArgKey key) const { return m_keys.text(static_cast<StringId>(key)); }

    /// The first of `count` numbers for pieces of work. They decide between slices of equal time, so only the thread
    /// that hands out the work may call this.
    std::uint32_t reservePieces(std::size_t count);

    /// For that thread too: the builder's own writer.
    LaneDraft& lane(const Track& track) { return m_writer.lane(track); }

    void link(FlowKind kind, SliceRef from, SliceRef to) { m_writer.link(kind, from, to); }

    /// The lanes that have slices, in display order. No other thread may write meanwhile.
    const std::map<Track, LaneSlices>& lanes();

    /// For sorted runs that are needed until the capture is sealed.
    const SpillLogPointer& log() const { return m_log; }

    /// Counters are thread-safe. Samples may come in any order.
    std::shared_ptr<Series> newSeries() const { return std::make_shared<Series>(m_log); }

    void addCounter(DraftCounter counter);
    void addCounter(Track track, const std::vector<Sample>& samples);

    void addAllocations(std::span<const Allocation> allocations);

    /// A block from `AllocationBlock::encode`.
    void addEncodedAllocations(std::string_view frame) { m_blocks->append(Part::Allocations, frame); }

    /// The blocks that are encoded so far. The sealed capture has the same buffer.
    std::shared_ptr<const BlockBuffer> blocks() const { return m_blocks; }

    /// From then on, it is shown the slices that writers hand in, on their threads.
    void watchSlices(SliceWatcher watcher) { m_watcher = std::move(watcher); }

    void takeSlices(const Track& track, std::uint32_t piece, Batch<DraftSlice>& slices) override;

    void takeLinks(std::uint32_t piece, Batch<DraftLink>& links) override { m_links.add(piece, links); }

    /// Lays out and compresses everything. The builder is spent afterwards.
    EncodedCapture seal(CaptureInfo info, const Workers& workers);

private:
    std::mutex m_mutex;
    StringPool m_strings;
    StringPool m_keys;
    SpillLogPointer m_log = std::make_shared<SpillLog>();
    std::map<Track, LaneSlices> m_lanes;
    std::vector<DraftCounter> m_counters;
    SortedRuns<DraftLink> m_links;
    std::shared_ptr<BlockBuffer> m_blocks = std::make_shared<BlockBuffer>();
    SliceWatcher m_watcher;
    SliceWriter m_writer{*this, 0};
    std::uint32_t m_nextPiece = 1;
};

} // namespace faultline::inline cases
