#include "core/case/query/slice_search.h"

#include "core/base/parallel.h"
#include "core/base/re2.h"
#include "core/case/query/lane_walk.h"
#include "core/case/query/slice_details.h"

#include <algorithm>
#include <queue>

// A search for "matmul" may hit millions of slices, which share a few names. So the pattern runs once over each
// distinct string, and the hits are only counted, block by block.
//
// To step to the next hits, `hitsBeyond` reads the blocks that have any, nearest first, and keeps the best so far in
// a heap. It stops at the first block that starts beyond all of those. `countBefore` adds up the counts of the blocks
// that end earlier, and reads only those that span the hit's time.

namespace faultline::inline cases {
namespace {

std::unique_ptr<RE2> compileQuery(const SearchQuery& query)
{
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(query.matchesCase);
    const std::string pattern = query.isRegex ? query.text : RE2::QuoteMeta(query.text);
    auto compiled = std::make_unique<RE2>(pattern, options);
    if (compiled->ok() && query.isWholeWord) // `\b` would miss a text that starts or ends with a sign.
        compiled = std::make_unique<RE2>(R"((?:^|\W)(?:)" + pattern + R"()(?:\W|$))", options);

    if (!compiled->ok())
        throw Error(msg("The pattern is not a valid regular expression: %1").with(compiled->error()));
    return compiled;
}

bool isAmong(StringId name, const std::vector<bool>& names)
{
    return static_cast<std::size_t>(name) < names.size() && names[static_cast<std::size_t>(name)];
}

} // namespace

template<typename Visit>
void SliceSearch::forEachHit(const BlockKey& key, Nanos offset, const Visit& visit) const
{
    const std::vector<bool>& names = matchingNames(key.capture);
    const auto block = passingBlock<BarBlock>(*m_case, key);
    for (std::uint32_t index = key.number * blockCapacity; const Bar& bar : block->bars) {
        if (isAmong(bar.name, names))
            visit(SearchHit{bar.start + offset, {key.capture, index}});
        ++index;
    }
}

SliceSearch::SliceSearch(CasePointer source, const SearchQuery& query, Progress& progress) : m_case(std::move(source))
{
    matchNames(query, progress);
    countHits(progress);
}

void SliceSearch::matchNames(const SearchQuery& query, const Progress& progress)
{
    const std::unique_ptr<RE2> pattern = compileQuery(query);
    std::vector<std::pair<BlockKey, std::vector<bool>>> blocks;
    for (const Capture& capture : m_case->captures()) {
        for (std::uint32_t number = 0; number < capture.index.firstStrings.size(); ++number)
            blocks.push_back({{capture.id, Part::Strings, number}, {}});
    }

    forEachInParallel(blocks.size(), availableThreads(), [&](std::size_t i) {
        progress.throwIfCancelled();
        const auto texts = passingBlock<TextBlock>(*m_case, blocks[i].first);
        for (std::size_t place = 0; place < texts->count(); ++place)
            blocks[i].second.push_back(RE2::PartialMatch(texts->at(place), *pattern));
    });

    for (const auto& [key, matches] : blocks)
        m_names[key.capture].insert(m_names[key.capture].end(), matches.begin(), matches.end());
}

void SliceSearch::countHits(Progress& progress)
{
    const auto addBlocks = [this](CaptureId capture, const Level& level) {
        if (level.part != Part::Slices)
            return;
        for (const BlockSpan& span : level.blocks)
            m_blocks.push_back({{capture, Part::Slices, span.number}, 0, span.time});
    };
    for (const Capture& capture : m_case->captures()) {
        const std::vector<bool>& names = matchingNames(capture.id);
        if (std::ranges::none_of(names, std::identity()))
            continue;
        for (const TrackIndex& track : capture.index.tracks) {
            for (const Row& row : track.rows)
                addBlocks(capture.id, row.exact());
        }
    }

    progress.expect(m_blocks.size());
    forEachInParallel(m_blocks.size(), availableThreads(), [&](std::size_t i) {
        const std::vector<bool>& names = matchingNames(m_blocks[i].key.capture);
        m_blocks[i].count = std::ranges::count_if(m_case->sliceNames(m_blocks[i].key),
                                                  [&](StringId name) { return isAmong(name, names); });
        progress.advance(1);
    });

    std::erase_if(m_blocks, [](const BlockHits& hits) { return hits.count == 0; });
    for (const BlockHits& hits : m_blocks)
        m_count += hits.count;
}

std::vector<SearchHit> SliceSearch::hitsBeyond(std::optional<SearchHit> from, Direction direction, std::size_t limit,
                                               const ClockOffsets& offsets, const Progress& progress) const
{
    // With the sign, going backward is going forward.
    using Place = std::pair<Nanos, std::int64_t>;
    const Nanos sign = direction == Direction::Forward ? 1 : -1;
    const auto placeOf = [sign](SearchHit hit) { return Place(sign * hit.time, sign * hit.slice.number()); };
    const Place start = from ? placeOf(*from) : Place(INT64_MIN, 0);

    std::vector<std::pair<Nanos, const BlockHits*>> blocks;
    for (const BlockHits& hits : m_blocks) {
        const TimeRange starts = offsets.shown(hits.key.capture, hits.starts);
        if (std::max(sign * starts.begin, sign * starts.end) >= start.first)
            blocks.emplace_back(std::min(sign * starts.begin, sign * starts.end), &hits);
    }
    std::ranges::sort(blocks);

    std::priority_queue<Place> nearest;
    for (const auto& [first, hits] : blocks) {
        if (nearest.size() == limit && (limit == 0 || first > nearest.top().first))
            break;
        progress.throwIfCancelled();
        forEachHit(hits->key, offsets.of(hits->key.capture), [&](SearchHit hit) {
            if (const Place place = placeOf(hit); place > start && (nearest.size() < limit || place < nearest.top()))
                nearest.push(place);
            if (nearest.size() > limit)
                nearest.pop();
        });
    }

    std::vector<SearchHit> found(nearest.size());
    for (; !nearest.empty(); nearest.pop())
        found[nearest.size() - 1] = {sign * nearest.top().first, SliceId::fromNumber(sign * nearest.top().second)};
    return found;
}

std::int64_t SliceSearch::countBefore(SearchHit hit, const ClockOffsets& offsets, const Progress& progress) const
{
    std::int64_t count = 0;
    for (const BlockHits& hits : m_blocks) {
        progress.throwIfCancelled();
        const TimeRange starts = offsets.shown(hits.key.capture, hits.starts);
        if (starts.end < hit.time)
            count += hits.count;
        else if (starts.begin <= hit.time)
            forEachHit(hits.key, offsets.of(hits.key.capture), [&](SearchHit other) { count += other < hit ? 1 : 0; });
    }
    return count;
}

Table SliceSearch::table(std::size_t limit, const ClockOffsets& offsets, const Progress& progress) const
{
    Table table{{{"name", msg("Name")},
                 {"ts", msg("Start"), ColumnType::Timestamp},
                 {"dur", msg("Wall Duration"), ColumnType::Duration},
                 {"rank", msg("Rank")},
                 {"layer", msg("Layer")},
                 {"lane", msg("Lane")}}};
    const std::vector<SearchHit> hits = hitsBeyond(std::nullopt, Direction::Forward, limit, offsets, progress);
    table.rows.resize(hits.size());

    // In the order of their ids, each block is read once.
    std::map<SliceId, std::size_t> rowOfSlice;
    for (const SearchHit& hit : hits)
        rowOfSlice.emplace(hit.slice, rowOfSlice.size());

    SliceReader reader(*m_case);
    std::pair<BlockKey, std::shared_ptr<const BarBlock>> held;
    for (const auto& [id, row] : rowOfSlice) {
        progress.throwIfCancelled();
        if (const BlockKey key{id.capture, Part::Slices, id.index / blockCapacity}; !held.second || held.first != key)
            held = {key, passingBlock<BarBlock>(*m_case, key)};

        const Bar& bar = held.second->bars[id.index % blockCapacity];
        const Capture& capture = m_case->capture(id.capture);
        const Track& track = capture.tracks[capture.index.slicePlaces[held.first.number].track];
        table.rows[row] = {{labelOf(reader.text(id.capture, bar.name), bar.kind), hits[row].time, bar.end - bar.start,
                            capture.title(), std::string(track.layerName()), track.name},
                           id};
    }
    return table;
}

} // namespace faultline::inline cases
