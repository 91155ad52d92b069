#include "core/case/blocks/capture_index.h"

#include "core/base/bytes.h"

#include <algorithm>
#include <functional>

namespace faultline::inline cases {
namespace {

template<typename Item, typename Write>
void writeList(ByteWriter& out, const std::vector<Item>& items, const Write& write)
{
    out.number(items.size());
    for (const Item& item : items)
        write(out, item);
}

template<typename Read>
auto readList(ByteReader& in, const Read& read)
{
    std::vector<std::invoke_result_t<Read, ByteReader&>> items(in.count());
    for (auto& item : items)
        item = read(in);
    return items;
}

void writeLevel(ByteWriter& out, const Level& level)
{
    out.number(static_cast<std::uint8_t>(level.part));
    out.signedNumber(level.resolution);

    std::int64_t number = 0;
    Nanos time = 0;
    out.number(level.blocks.size());
    for (const BlockSpan& block : level.blocks) {
        out.delta(block.number, number);
        out.number(block.count);
        out.delta(block.time.begin, time);
        out.delta(block.time.end, time);
    }
}

Level readLevel(ByteReader& in)
{
    Level level{.part = static_cast<Part>(in.number()), .resolution = in.signedNumber()};
    std::int64_t number = 0;
    Nanos time = 0;
    level.blocks.resize(in.count());
    for (BlockSpan& block : level.blocks) {
        block = {static_cast<std::uint32_t>(in.delta(number)), in.index(), {in.delta(time), in.delta(time)}};
        checkStored(block.count > 0 && block.count <= blockCapacity && TimeRange::everything().contains(block.time));
    }
    checkStored(!level.blocks.empty());
    return level;
}

void writeRow(ByteWriter& out, const Row& row)
{
    writeList(out, row.levels, writeLevel);
}

Row readRow(ByteReader& in)
{
    Row row{readList(in, readLevel)};
    checkStored(!row.levels.empty());
    return row;
}

void writeTrackIndex(ByteWriter& out, const TrackIndex& track)
{
    writeList(out, track.rows, writeRow);
    out.real(track.lowest);
    out.real(track.highest);
}

TrackIndex readTrackIndex(ByteReader& in)
{
    TrackIndex track{readList(in, readRow), in.real(), in.real()};
    checkStored(!track.rows.empty());
    return track;
}

void writeActivity(ByteWriter& out, const Activity& activity)
{
    std::int64_t zero = 0;
    out.number(static_cast<std::uint8_t>(activity.layer));
    out.optionalDelta(activity.device, zero);
    out.signedNumber(activity.layerOrder);
    writeRow(out, activity.row);
}

Activity readActivity(ByteReader& in)
{
    std::int64_t zero = 0;
    return {static_cast<Layer>(in.number()), in.optionalDelta(zero), static_cast<int>(in.signedNumber()), readRow(in)};
}

/// Blocks of slices may be numbered in any order, as they arrive, but without gaps.
std::vector<SlicePlace> placesOf(const std::vector<TrackIndex>& tracks)
{
    std::vector<std::pair<std::uint32_t, SlicePlace>> numbered;
    for (std::uint32_t track = 0; track < tracks.size(); ++track) {
        for (std::uint32_t depth = 0; depth < tracks[track].rows.size(); ++depth) {
            const Level& level = tracks[track].rows[depth].exact();
            if (level.part != Part::Slices)
                continue;
            for (const BlockSpan& block : level.blocks)
                numbered.emplace_back(block.number, SlicePlace{.track = track, .depth = depth, .count = block.count});
        }
    }

    std::vector<SlicePlace> places(numbered.size());
    for (const auto& [number, place] : numbered) {
        checkStored(number < places.size() && places[number].count == 0);
        places[number] = place;
    }
    return places;
}

} // namespace

std::span<const BlockSpan> Level::blocksIn(TimeRange range) const
{
    const auto first =
        std::ranges::partition_point(blocks, [&](const BlockSpan& block) { return block.time.end < range.begin; });
    const auto last = std::partition_point(first, blocks.end(),
                                           [&](const BlockSpan& block) { return block.time.begin <= range.end; });
    return {first, last};
}

std::size_t Row::levelFor(double nanosPerPixel) const
{
    std::size_t level = 0;
    while (level + 1 < levels.size() && static_cast<double>(levels[level + 1].resolution) <= nanosPerPixel)
        ++level;
    return level;
}

std::string CaptureIndex::encode() const
{
    ByteWriter out;
    writeList(out, tracks, writeTrackIndex);
    writeList(out, activities, writeActivity);
    writeList(out, argKeys, std::mem_fn(&ByteWriter::text));
    writeList(out, firstStrings, std::mem_fn(&ByteWriter::number));
    out.number(allocationBlocks);
    return compress(out.bytes());
}

CaptureIndex CaptureIndex::decode(std::string_view frame)
{
    const std::string bytes = decompress(frame);
    ByteReader in(bytes);

    CaptureIndex index;
    index.tracks = readList(in, readTrackIndex);
    index.activities = readList(in, readActivity);
    index.argKeys = readList(in, [](ByteReader& reader) { return std::string(reader.text()); });
    index.firstStrings = readList(in, std::mem_fn(&ByteReader::index));
    index.allocationBlocks = in.index();
    index.slicePlaces = placesOf(index.tracks);
    checkStored(!index.firstStrings.empty() && index.firstStrings.front() == 0);
    return index;
}

std::pair<std::uint32_t, std::uint32_t> CaptureIndex::locate(StringId id) const
{
    const auto number = static_cast<std::uint32_t>(id);
    const auto block = std::ranges::upper_bound(firstStrings, number) - 1;
    return {static_cast<std::uint32_t>(block - firstStrings.begin()), number - *block};
}

} // namespace faultline::inline cases
