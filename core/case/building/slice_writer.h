#pragma once

#include "core/case/blocks/arg_list.h"
#include "core/case/building/drafts.h"

#include <functional>
#include <map>

namespace faultline::inline cases {

class SliceWriter;

/// The slices that one writer adds to one lane, in any order.
class LaneDraft {
public:
    LaneDraft(SliceWriter& writer, Track track) : m_writer(writer), m_track(std::move(track)) {}

    /// `time` must lie within `TimeRange::everything()` and not run backwards.
    SliceRef add(TimeRange time, StringId name, SliceKind kind, const ArgList& args = {});

    /// For a slice that has its `ref` already.
    void add(const DraftSlice& slice, std::string_view args);

    const Track& track() const { return m_track; }

private:
    friend class SliceWriter;

    SliceWriter& m_writer;
    Track m_track;
    Batch<DraftSlice> m_slices;
};

/// Where writers hand in what they have collected. Thread-safe.
class DraftSink {
public:
    virtual ~DraftSink() = default;

    /// These leave the batch empty.
    virtual void takeSlices(const Track& track, std::uint32_t piece, Batch<DraftSlice>& slices) = 0;
    virtual void takeLinks(std::uint32_t piece, Batch<DraftLink>& links) = 0;
};

/// Collects the slices and links of one piece of work. For one thread at a time.
class SliceWriter {
public:
    /// `piece` is from `CaptureBuilder::reservePieces`.
    SliceWriter(DraftSink& sink, std::uint32_t piece) : m_sink(sink), m_next{.piece = piece} {}

    SliceWriter(const SliceWriter&) = delete;
    SliceWriter& operator=(const SliceWriter&) = delete;

    std::uint32_t piece() const { return m_next.piece; }

    /// Finds or opens a lane. The reference stays valid.
    LaneDraft& lane(const Track& track);

    /// For a slice that is added later, perhaps by another writer.
    SliceRef newRef() { return {m_next.piece, m_next.index++}; }

    void link(FlowKind kind, SliceRef from, SliceRef to) { m_links.add({from, to, kind}); }

    /// Hands in what was added so far. Call it at the end.
    void flush();

private:
    friend class LaneDraft;

    void countSlice();

    DraftSink& m_sink;
    SliceRef m_next;
    std::map<Track, LaneDraft> m_lanes;
    Batch<DraftLink> m_links;
    std::size_t m_heldSlices = 0;
};

} // namespace faultline::inline cases
