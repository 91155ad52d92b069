#include "core/case/building/track_encoder.h"

#include "core/base/result.h"
#include "core/case/blocks/summary.h"

#include <algorithm>
#include <cmath>

namespace faultline::inline cases {

namespace {

/// Waits, Python frames and steps span idle time too, and would make a layer look busy throughout.
bool isWork(SliceKind kind)
{
    return kind == SliceKind::Op || kind == SliceKind::Queue || kind == SliceKind::Api || kind == SliceKind::Kernel ||
           kind == SliceKind::Collective || kind == SliceKind::Mstx || kind == SliceKind::Computing ||
           kind == SliceKind::Communicating;
}

/// Analyses add up lengths without further checks.
void addLength(Nanos& total, Nanos length)
{
    constexpr Nanos maxYears = 150;
    if (length > maxYears * longestSlice - total)
        throw Error(msg("its slices last over %1 years in all, which is the limit").with(maxYears));
    total += length;
}

} // namespace

void TrackEncoder::encodeLanes(const std::map<Track, LaneSlices>& lanes, const Workers& workers)
{
    std::vector<Stretch> stretches;
    for (const auto& [track, slices] : lanes) {
        TrackDraft& draft = m_tracks.emplace_back();
        draft.track = track;
        m_activities.addLane(track);

        // Each row ends a block with each stretch, so these are longer than other ranges.
        std::vector<KeyWeight> weights;
        slices.addWeights(weights);
        for (const KeyRange range : cutIntoRanges(std::move(weights), 2))
            stretches.push_back({.draft = &draft, .slices = &slices, .range = range});
    }
    workers.forEachWithTurns(
        stretches.size(), [&](std::size_t number, Turns& turns) { encodeStretch(stretches[number], number, turns); });
}

void TrackEncoder::encodeStretch(const Stretch& stretch, std::size_t number, Turns& turns)
{
    const Batch<DraftSlice> slices = stretch.slices->load(stretch.range);
    Nanos length = 0;
    for (const DraftSlice& slice : slices.records)
        addLength(length, slice.time.length());

    LaidOutSlices layout;
    std::vector<RowDraft*> rows;
    turns.take(number, [&] {
        addLength(m_totalLength, length);
        layout = stretch.draft->layout.layOut(slices.records, m_nextBlock);
        for (std::size_t depth = 0; depth < layout.rows.size(); ++depth) {
            if (depth == stretch.draft->rows.size())
                stretch.draft->rows.emplace_back(m_blocks);
            rows.push_back(&stretch.draft->rows[depth]);
        }
    });

    for (std::size_t depth = 0; depth < rows.size(); ++depth)
        encodeRow(*rows[depth], slices, layout.rows[depth], layout.firstBlocks[depth]);
    m_relations.addStretch(number, slices.records, layout);
    noteBusyTime(stretch.draft->track, number, slices.records);
}

void TrackEncoder::encodeRow(RowDraft& draft, const Batch<DraftSlice>& slices, std::span<const std::uint32_t> row,
                             std::uint32_t firstBlock)
{
    std::vector<Bar> bars;
    bars.reserve(row.size());
    std::vector<std::string_view> args;
    for (std::uint32_t block = 0; block < blocksNeededFor(row.size()); ++block) {
        args.clear();
        for (const std::uint32_t position : entriesOfBlock(row, block)) {
            const DraftSlice& slice = slices.records[position];
            bars.push_back({.start = slice.time.begin,
                            .end = slice.time.end,
                            .name = slice.name,
                            .kind = slice.kind,
                            .tint = traitsOf(slice.name).tint});
            args.push_back(slices.argsOf(slice));
        }
        m_blocks.put(Part::Args, firstBlock + block, TextBlock::encode(args));
    }
    draft.addSlices(bars, firstBlock);
}

void TrackEncoder::noteBusyTime(const Track& track, std::size_t stretch, std::span<const DraftSlice> slices)
{
    std::vector<TimeRange> work;
    std::vector<TimeRange> other;
    for (const DraftSlice& slice : slices) {
        if (isWork(slice.kind) && !traitsOf(slice.name).isStep)
            work.push_back(slice.time);
        else if (work.empty())
            other.push_back(slice.time);
    }
    const bool isWorking = !work.empty();
    m_activities.addStretch(track, stretch, unionOf(std::move(isWorking ? work : other)), isWorking);
}

void TrackEncoder::encodeCounters(const std::vector<DraftCounter>& counters, const Workers& workers)
{
    std::vector<std::tuple<TrackDraft*, const DraftCounter*, KeyRange>> stretches;
    for (const DraftCounter& counter : counters) {
        TrackDraft& draft = m_tracks.emplace_back();
        draft.track = counter.track;
        draft.rows.emplace_back(m_blocks);
        draft.lowest = HUGE_VAL;
        draft.highest = -HUGE_VAL;
        for (const KeyRange range : rangesOf(*counter.series))
            stretches.emplace_back(&draft, &counter, range);
    }

    std::mutex mutex;
    workers.forEach(stretches.size(), [&](std::size_t number) {
        const auto [draft, counter, range] = stretches[number];
        const Batch<DraftSample> samples = counter->series->load(range);
        std::vector<Reading> readings;
        readings.reserve(samples.records.size());
        for (const DraftSample& sample : samples.records) {
            const double value = sample.value * counter->factor;
            readings.push_back({.time = sample.time + counter->shift, .value = value, .low = value, .high = value});
        }
        draft->rows.front().addReadings(readings);

        const auto [lowest, highest] = std::ranges::minmax(readings, {}, &Reading::value);
        const std::scoped_lock lock(mutex);
        draft->lowest = std::min(draft->lowest, lowest.value);
        draft->highest = std::max(draft->highest, highest.value);
    });
}

std::vector<RowDraft*> TrackEncoder::rows()
{
    std::vector<RowDraft*> rows;
    for (TrackDraft& draft : m_tracks) {
        for (RowDraft& row : draft.rows)
            rows.push_back(&row);
    }
    return rows;
}

std::vector<std::pair<Track, TrackIndex>> TrackEncoder::take()
{
    std::vector<std::pair<Track, TrackIndex>> tracks;
    for (TrackDraft& draft : m_tracks) {
        TrackIndex index{.lowest = draft.lowest, .highest = draft.highest};
        for (RowDraft& row : draft.rows)
            index.rows.push_back(row.take());
        tracks.emplace_back(std::move(draft.track), std::move(index));
    }
    std::ranges::stable_sort(tracks, {}, &std::pair<Track, TrackIndex>::first);
    return tracks;
}

} // namespace faultline::inline cases
