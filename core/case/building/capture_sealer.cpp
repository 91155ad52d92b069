// An importer adds slices in any order, and knows each by a `SliceRef`. Sealing gives them their final order and ids.
// Every step works on ranges of sorted runs side by side, so none holds the whole capture:
//
// 1. string_encoder     Texts go into blocks, with secrets masked.
// 2. track_encoder      Each lane is cut into stretches of time. Only their layout into rows is done in turn.
//                       Each row of a stretch starts a new block, and a slice's index is `block * blockCapacity +
//                       place`. So an id alone tells which block to read.
// 3. relation_encoder   Parents and links are stored in the blocks of their slices.
// 4. activity_encoder   The busy time of each layer.
// 5. row_draft          The coarser levels of every row.

#include "core/base/secrets.h"
#include "core/case/building/capture_builder.h"
#include "core/case/building/track_encoder.h"

#include <iterator>

namespace faultline::inline cases {

namespace {

std::optional<TimeRange> spanOfTracks(const std::vector<std::pair<Track, TrackIndex>>& tracks, TrackType type)
{
    std::optional<TimeRange> span;
    for (const auto& [track, index] : tracks) {
        if (track.type != type)
            continue;
        for (const Row& row : index.rows) {
            const TimeRange time = row.exact().blocks.front().time.united(row.exact().blocks.back().time);
            span = time.united(span.value_or(time));
        }
    }
    return span;
}

} // namespace

EncodedCapture CaptureBuilder::seal(CaptureInfo info, const Workers& workers)
{
    m_log->throwIfFailed();
    for (const auto& [track, slices] : lanes())
        info.sliceCount += static_cast<std::int64_t>(slices.size());
    for (auto& [key, value] : info.properties)
        maskSecrets(value);
    EncodedStrings strings = encodeStrings(m_strings, *m_blocks, workers.phase(0.02));

    RelationEncoder relations(m_links);
    ActivityEncoder activities(*m_blocks);
    TrackEncoder encoder(*m_blocks, strings.traits, relations, activities);
    encoder.encodeLanes(m_lanes, workers.phase(0.45));
    encoder.encodeCounters(m_counters, workers.phase(0.05));
    m_lanes.clear();
    m_counters.clear();
    m_log.reset();

    relations.encode(*m_blocks, workers.phase(0.25));
    std::vector<RowDraft*> rows = encoder.rows();
    std::ranges::copy(activities.encode(workers.phase(0.08)), std::back_inserter(rows));
    RowDraft::summarizeAll(rows, workers.phase(0.15));

    std::vector<std::pair<Track, TrackIndex>> tracks = encoder.take();
    info.time = spanOfTracks(tracks, info.sliceCount > 0 ? TrackType::Slices : TrackType::Counter);
    EncodedCapture capture{.info = std::move(info), .blocks = m_blocks};
    CaptureIndex index{.activities = activities.take(),
                       .firstStrings = std::move(strings.firstIds),
                       .allocationBlocks = m_blocks->appendedCount(Part::Allocations)};
    for (auto& [track, rowsOfTrack] : tracks) {
        capture.tracks.push_back(std::move(track));
        index.tracks.push_back(std::move(rowsOfTrack));
    }
    for (std::uint32_t key = 0; key < m_keys.size(); ++key)
        index.argKeys.emplace_back(m_keys.text(StringId{key}));
    capture.index = index.encode();
    return capture;
}

} // namespace faultline::inline cases
