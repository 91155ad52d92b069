#include "core/case/building/activity_encoder.h"

#include "core/case/blocks/summary.h"

namespace faultline::inline cases {

void ActivityEncoder::addLane(const Track& track)
{
    m_layers.try_emplace(track.layerKey(), m_log, m_blocks);
}

void ActivityEncoder::addStretch(const Track& track, std::size_t stretch, std::span<const TimeRange> ranges,
                                 bool isWork)
{
    Batch<BusyTime> batch;
    batch.records.reserve(ranges.size());
    for (const TimeRange range : ranges)
        batch.add({range});

    LayerDraft& layer = m_layers.at(track.layerKey());
    (isWork ? layer.work : layer.other).add(stretch, batch);
}

std::vector<RowDraft*> ActivityEncoder::encode(const Workers& workers)
{
    std::vector<RowDraft*> rows;
    std::vector<std::pair<LayerDraft*, KeyRange>> pieces;
    for (auto& [key, layer] : m_layers) {
        rows.push_back(&layer.row);
        for (const KeyRange range : rangesOf(layer.busyTimes()))
            pieces.emplace_back(&layer, range);
    }
    workers.forEachWithTurns(pieces.size(), [&](std::size_t piece, Turns& turns) {
        encodeRange(*pieces[piece].first, pieces[piece].second, piece, turns);
    });

    for (auto& [key, layer] : m_layers) {
        layer.work.discard();
        layer.other.discard();
    }
    m_log.reset();
    return rows;
}

void ActivityEncoder::encodeRange(LayerDraft& layer, KeyRange range, std::size_t piece, Turns& turns)
{
    const Batch<BusyTime> times = layer.busyTimes().load(range);
    std::vector<Bar> bars;
    bars.reserve(times.records.size());
    for (const TimeRange time : unionOf({times.records.begin(), times.records.end()}))
        bars.push_back({.start = time.begin, .end = time.end});

    // The last bar of an earlier range may reach into this one.
    Nanos covered = 0;
    turns.take(piece, [&] {
        covered = layer.coveredUntil;
        if (!bars.empty())
            layer.coveredUntil = std::max(covered, bars.back().end);
    });
    const std::span<Bar> rest(std::ranges::upper_bound(bars, covered, {}, &Bar::end), bars.end());
    if (!rest.empty())
        rest.front().start = std::max(rest.front().start, covered);
    layer.row.addBars(rest);
}

std::vector<Activity> ActivityEncoder::take()
{
    std::vector<Activity> activities;
    for (auto& [key, draft] : m_layers) {
        const auto& [layer, device, layerOrder] = key;
        activities.push_back({.layer = layer, .device = device, .layerOrder = layerOrder, .row = draft.row.take()});
    }
    return activities;
}

} // namespace faultline::inline cases
