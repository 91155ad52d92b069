#include "core/base/parallel.h"
#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/case/blocks/capture_builder.h"
#include "core/case/blocks/lane_layout.h"
#include "core/case/blocks/summary.h"
#include "core/case/model/mstx_message.h"

#include <algorithm>
#include <utility>

// An importer adds slices in any order, and knows each by its lane and its place in that lane's draft. Sealing gives
// them their final order and ids:
//
// 1. Strings go into blocks, with secrets masked.
// 2. Each lane is laid out into rows.
// 3. Each row starts a new block, and a slice's index is `block * blockCapacity + place`. If the first row needs two
//    blocks, the second row starts at the index `2 * blockCapacity`. So an id alone tells which block to read.
// 4. The busy time of each layer, and the bars, summaries and arguments of each row, are encoded in parallel.
// 5. The drafts are freed. Each flow becomes two links, which are stored with the parents in the blocks of its ends.

namespace faultline::inline cases {
namespace {

constexpr std::size_t stringBlockBytes = std::size_t{64} << 10;
constexpr std::uint32_t maxSliceBlocks = UINT32_MAX / blockCapacity;

/// Digits do not count, so that `ProfilerStep#7` and `ProfilerStep#8` get one colour.
std::uint8_t tintOf(std::string_view name)
{
    constexpr std::size_t longestCounted = 200;
    std::uint32_t hash = 0;
    for (const char character : name.substr(0, longestCounted)) {
        if (!isDigit(character))
            hash = hash * 31 + static_cast<std::uint8_t>(character);
    }
    return static_cast<std::uint8_t>(hash % 127);
}

/// Waits, Python frames and steps span idle time too, and would make a layer look busy throughout.
bool isWork(SliceKind kind)
{
    return kind == SliceKind::Op || kind == SliceKind::Queue || kind == SliceKind::Api || kind == SliceKind::Kernel ||
           kind == SliceKind::Collective || kind == SliceKind::Mstx || kind == SliceKind::Computing ||
           kind == SliceKind::Communicating;
}

struct NameTraits {
    std::uint8_t tint = 0;
    bool isStep = false;
};

struct PlacedLane {
    const LaneDraft* draft = nullptr;
    LaneLayout layout;
    std::vector<std::uint32_t> firstBlocks; ///< By depth.
    std::vector<std::uint32_t> indexes;     ///< The final index of each slice of the draft.
    TrackIndex index;
};

} // namespace

/// Turns the drafts of a builder into blocks and their index.
class CaptureSealer {
public:
    CaptureSealer(CaptureBuilder& builder, std::size_t threads, const Progress& progress)
        : m_builder(builder), m_threads(threads), m_progress(progress)
    {}

    EncodedCapture seal(CaptureInfo info)
    {
        checkTotalLength();
        putStrings();
        layOutLanes();
        numberSlices();
        putActivities();
        forEachRow([this](PlacedLane& lane, std::size_t depth) { putRow(lane, depth); });

        // The drafts make room for the links.
        for (LaneDraft& draft : m_builder.m_lanes)
            std::ignore = std::exchange(draft, LaneDraft(draft.track(), 0));
        sortLinksByBlock();
        forEachRow([this](PlacedLane& lane, std::size_t depth) { putRelations(lane, depth); });
        for (auto& [key, value] : info.properties)
            maskSecrets(value);
        return assemble(std::move(info));
    }

private:
    void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) const
    {
        forEachInParallel(count, m_threads, [&](std::size_t i) {
            m_progress.throwIfCancelled();
            work(i);
        });
    }

    /// Analyses add up lengths without further checks.
    void checkTotalLength() const
    {
        constexpr Nanos maxYears = 150;
        Nanos total = 0;
        for (const LaneDraft& lane : m_builder.m_lanes) {
            for (const TimeRange time : lane.times()) {
                total += time.length();
                if (total > maxYears * longestSlice)
                    throw Error(msg("its slices last over %1 years in all, which is the limit").with(maxYears));
            }
        }
    }

    void putStrings()
    {
        std::vector<std::string_view> block;
        std::deque<std::string> maskedTexts;
        std::size_t bytes = 0;
        const std::uint32_t count = m_builder.m_strings.size();
        for (std::uint32_t id = 0; id < count; ++id) {
            std::string_view text = m_builder.m_strings.text(StringId{id});
            if (mayHoldSecret(text)) {
                maskSecrets(maskedTexts.emplace_back(text));
                text = maskedTexts.back();
            }
            m_names.push_back({tintOf(text), parseMstxMessage(text, {}).role == RangeRole::Step});

            if (block.empty())
                m_index.firstStrings.push_back(id);
            block.push_back(text);
            bytes += text.size() + 1;
            if (bytes >= stringBlockBytes || id + 1 == count) {
                m_builder.m_buffer.append(Part::Strings, TextBlock::encode(block));
                block.clear();
                bytes = 0;
            }
        }
    }

    void layOutLanes()
    {
        m_lanes.resize(m_builder.m_lanes.size());
        inParallel(m_lanes.size(), [this](std::size_t lane) {
            const LaneDraft& draft = m_builder.m_lanes[lane];
            m_lanes[lane] = {.draft = &draft, .layout = layOutLane(draft.times())};
        });
    }

    /// In display order, so that the ids of slices do not depend on which thread opened a lane first.
    void numberSlices()
    {
        std::uint32_t block = 0;
        for (const auto& [track, number] : m_builder.m_laneNumbers) {
            PlacedLane& lane = m_lanes[number];
            lane.indexes.resize(lane.draft->times().size());
            lane.index.rows.resize(lane.layout.rows.size());
            for (const std::vector<std::uint32_t>& row : lane.layout.rows) {
                lane.firstBlocks.push_back(block);
                for (std::uint32_t place = 0; place < row.size(); ++place)
                    lane.indexes[row[place]] = block * blockCapacity + place;

                block += blocksNeededFor(row.size());
                if (block > maxSliceBlocks)
                    throw Error(msg("its events need more than %1 blocks, which is the limit").with(maxSliceBlocks));
            }
        }
        m_links.resize(block);
    }

    void sortLinksByBlock()
    {
        auto& flows = m_builder.m_flows;
        while (!flows.empty()) {
            const auto& [from, to, kind] = flows.front();
            const std::uint32_t source = m_lanes[from.lane].indexes[from.index];
            const std::uint32_t target = m_lanes[to.lane].indexes[to.index];
            m_links[source / blockCapacity].push_back({source, target, kind, true});
            m_links[target / blockCapacity].push_back({target, source, kind, false});
            flows.pop_front(); // Frees memory as the links take it.
        }
    }

    /// The longest first, so that the threads finish together.
    void forEachRow(const std::function<void(PlacedLane&, std::size_t depth)>& work)
    {
        std::vector<std::pair<PlacedLane*, std::size_t>> rows;
        for (PlacedLane& lane : m_lanes) {
            for (std::size_t depth = 0; depth < lane.layout.rows.size(); ++depth)
                rows.emplace_back(&lane, depth);
        }
        std::ranges::stable_sort(rows, std::greater(),
                                 [](const auto& row) { return row.first->layout.rows[row.second].size(); });
        inParallel(rows.size(), [&](std::size_t row) { work(*rows[row].first, rows[row].second); });
    }

    void putRow(PlacedLane& lane, std::size_t depth)
    {
        const std::span<const std::uint32_t> row = lane.layout.rows[depth];
        std::vector<Bar> bars;
        bars.reserve(row.size());
        for (const std::uint32_t slice : row) {
            const TimeRange time = lane.draft->times()[slice];
            const StringId name = lane.draft->name(slice);
            bars.push_back({.start = time.begin,
                            .end = time.end,
                            .name = name,
                            .kind = lane.draft->kind(slice),
                            .tint = traitsOf(name).tint});
        }
        lane.index.rows[depth] = m_builder.m_buffer.putSlices(bars, lane.firstBlocks[depth]);

        for (std::uint32_t block = 0; block < blocksNeededFor(row.size()); ++block) {
            std::vector<std::string_view> args;
            for (const std::uint32_t slice : entriesOfBlock(row, block))
                args.push_back(lane.draft->args(slice));
            m_builder.m_buffer.put(Part::Args, lane.firstBlocks[depth] + block, TextBlock::encode(args));
        }
    }

    void putRelations(const PlacedLane& lane, std::size_t depth)
    {
        const std::span<const std::uint32_t> row = lane.layout.rows[depth];
        for (std::uint32_t block = 0; block < blocksNeededFor(row.size()); ++block) {
            std::vector<std::uint32_t> parents;
            for (const std::uint32_t slice : entriesOfBlock(row, block)) {
                const std::uint32_t parent = lane.layout.parents[slice];
                parents.push_back(parent == RelationBlock::noParent ? parent : lane.indexes[parent]);
            }

            const std::uint32_t number = lane.firstBlocks[depth] + block;
            std::vector<StoredLink> links = std::move(m_links[number]);
            std::ranges::stable_sort(links, {}, &StoredLink::slice);
            m_builder.m_buffer.put(Part::Relations, number, RelationBlock::encode(parents, links));
        }
    }

    void putActivities()
    {
        std::vector<std::vector<const PlacedLane*>> lanesOfLayer;
        for (const auto& [track, number] : m_builder.m_laneNumbers) {
            if (m_lanes[number].indexes.empty())
                continue;
            auto& activities = m_index.activities;
            if (activities.empty() || activities.back().layerKey() != track.layerKey()) {
                activities.push_back({track.layer, track.device, track.layerOrder});
                lanesOfLayer.emplace_back();
            }
            lanesOfLayer.back().push_back(&m_lanes[number]);
        }

        inParallel(lanesOfLayer.size(), [&](std::size_t layer) {
            m_index.activities[layer].row = m_builder.m_buffer.putActivity(unionOf(busyRanges(lanesOfLayer[layer])));
        });
    }

    /// The outermost work on these lanes or, where there is no work, their outermost slices.
    std::vector<TimeRange> busyRanges(const std::vector<const PlacedLane*>& lanes) const
    {
        std::vector<TimeRange> work;
        std::vector<TimeRange> outermost;
        for (const PlacedLane* lane : lanes) {
            const auto counts = [&](std::uint32_t slice) {
                return slice != RelationBlock::noParent && isWork(lane->draft->kind(slice)) &&
                       !traitsOf(lane->draft->name(slice)).isStep;
            };
            for (std::uint32_t slice = 0; slice < lane->indexes.size(); ++slice) {
                const std::uint32_t parent = lane->layout.parents[slice];
                if (counts(slice) && !counts(parent))
                    work.push_back(lane->draft->times()[slice]);
                else if (work.empty() && parent == RelationBlock::noParent)
                    outermost.push_back(lane->draft->times()[slice]);
            }
        }
        return work.empty() ? std::move(outermost) : std::move(work);
    }

    EncodedCapture assemble(CaptureInfo info)
    {
        std::vector<std::pair<Track, TrackIndex>> tracks = std::move(m_builder.m_counters);
        info.time = spanOf(tracks);

        std::vector<std::pair<Track, TrackIndex>> lanes;
        for (PlacedLane& lane : m_lanes) {
            info.sliceCount += static_cast<std::int64_t>(lane.indexes.size());
            if (!lane.indexes.empty())
                lanes.emplace_back(lane.draft->track(), std::move(lane.index));
        }
        if (!lanes.empty())
            info.time = spanOf(lanes);

        std::ranges::move(lanes, std::back_inserter(tracks));
        std::ranges::sort(tracks, {}, &std::pair<Track, TrackIndex>::first);

        EncodedCapture capture{.info = std::move(info)};
        for (auto& [track, index] : tracks) {
            capture.tracks.push_back(std::move(track));
            m_index.tracks.push_back(std::move(index));
        }
        for (std::uint32_t key = 0; key < m_builder.m_keys.size(); ++key)
            m_index.argKeys.emplace_back(m_builder.m_keys.text(StringId{key}));
        m_index.allocationBlocks = m_builder.m_buffer.appendedCount(Part::Allocations);

        capture.index = m_index.encode();
        capture.blocks = m_builder.m_buffer.takeAll();
        return capture;
    }

    static std::optional<TimeRange> spanOf(const std::vector<std::pair<Track, TrackIndex>>& tracks)
    {
        std::optional<TimeRange> span;
        for (const auto& [track, index] : tracks) {
            for (const Row& row : index.rows) {
                const TimeRange time = row.exact().blocks.front().time.united(row.exact().blocks.back().time);
                span = time.united(span.value_or(time));
            }
        }
        return span;
    }

    NameTraits traitsOf(StringId name) const { return m_names[static_cast<std::size_t>(name)]; }

    CaptureBuilder& m_builder;
    std::size_t m_threads;
    const Progress& m_progress;
    std::vector<NameTraits> m_names;
    std::vector<PlacedLane> m_lanes;              ///< By lane number.
    std::vector<std::vector<StoredLink>> m_links; ///< By block.
    CaptureIndex m_index;
};

EncodedCapture CaptureBuilder::seal(CaptureInfo info, std::size_t threads, const Progress& progress)
{
    return CaptureSealer(*this, threads, progress).seal(std::move(info));
}

} // namespace faultline::inline cases
