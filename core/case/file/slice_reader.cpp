#include "core/case/file/slice_reader.h"

#include <algorithm>

namespace faultline::inline cases {
namespace {

BlockKey blockOfSlice(SliceId id, Part part)
{
    return {id.capture, part, id.index / blockCapacity};
}

Slice sliceOfBar(const Bar& bar, SliceId id, TrackId track, std::uint32_t depth)
{
    return {id, track, {bar.start, bar.end}, depth, bar.name, bar.kind};
}

} // namespace

bool SliceReader::exists(SliceId id) const
{
    const Capture* capture = m_case.findCapture(id.capture);
    const std::size_t number = id.index / blockCapacity;
    return capture && number < capture->index.slicePlaces.size() &&
           id.index % blockCapacity < capture->index.slicePlaces[number].count;
}

Slice SliceReader::slice(SliceId id)
{
    const BlockKey key = blockOfSlice(id, Part::Slices);
    const SlicePlace place = m_case.capture(id.capture).index.slicePlaces.at(key.number);
    return sliceOfBar(block<BarBlock>(key).bars.at(id.index % blockCapacity), id, {id.capture, place.track},
                      place.depth);
}

std::optional<SliceId> SliceReader::parent(SliceId id)
{
    const std::uint32_t parent =
        block<RelationBlock>(blockOfSlice(id, Part::Relations)).parents.at(id.index % blockCapacity);
    // A parent lies on a higher row and so has a lower index. Insisting on that keeps every walk upwards finite.
    return parent < id.index ? std::optional(SliceId{id.capture, parent}) : std::nullopt;
}

std::span<const StoredLink> SliceReader::storedLinks(SliceId id)
{
    const auto& links = block<RelationBlock>(blockOfSlice(id, Part::Relations)).links;
    const auto own = std::ranges::equal_range(links, id.index, {}, &StoredLink::slice);
    return {own.begin(), own.end()};
}

std::vector<Link> SliceReader::links(SliceId id)
{
    std::vector<Link> links;
    for (const StoredLink& link : storedLinks(id))
        links.push_back({link.kind, {id.capture, link.other}, link.isOutgoing});
    return links;
}

std::vector<SliceId> SliceReader::linked(SliceId id, FlowKind kind, bool isOutgoing)
{
    std::vector<SliceId> others;
    for (const StoredLink& link : storedLinks(id)) {
        if (link.kind == kind && link.isOutgoing == isOutgoing)
            others.push_back({id.capture, link.other});
    }
    return others;
}

ByteReader SliceReader::storedArgs(SliceId id)
{
    return ByteReader(block<TextBlock>(blockOfSlice(id, Part::Args)).at(id.index % blockCapacity));
}

std::vector<Arg> SliceReader::args(SliceId id)
{
    std::vector<StoredArg> stored;
    for (ByteReader in = storedArgs(id); !in.atEnd();)
        stored.push_back(ArgList::readNext(in));

    const std::vector<std::string>& keys = m_case.capture(id.capture).index.argKeys;
    std::vector<Arg> args;
    args.reserve(stored.size());
    for (const StoredArg& arg : stored)
        args.push_back({keys.at(static_cast<std::size_t>(arg.key)), resolved(id.capture, arg.value)});
    return args;
}

std::optional<ArgValue> SliceReader::arg(SliceId id, std::string_view key)
{
    const std::vector<std::string>& keys = m_case.capture(id.capture).index.argKeys;
    for (ByteReader in = storedArgs(id); !in.atEnd();) {
        const StoredArg arg = ArgList::readNext(in);
        if (keys.at(static_cast<std::size_t>(arg.key)) == key)
            return resolved(id.capture, arg.value);
    }
    return std::nullopt;
}

ArgValue SliceReader::resolved(CaptureId capture, const StoredValue& value)
{
    if (const auto* id = std::get_if<StringId>(&value))
        return text(capture, *id);
    if (const auto* real = std::get_if<double>(&value))
        return *real;
    return std::get<std::int64_t>(value);
}

std::string SliceReader::text(CaptureId capture, StringId id)
{
    const auto [number, place] = m_case.capture(capture).index.locate(id);
    return std::string(block<TextBlock>({capture, Part::Strings, number}).at(place));
}

std::optional<Slice> SliceReader::sliceNear(TrackId track, std::uint32_t depth, Nanos time, Nanos tolerance)
{
    // Widening in steps reads only the blocks around `time`, however dense the row is.
    for (Nanos reach = 0;; reach = std::min(tolerance, reach * 4 + 1)) {
        const auto distance = [time](const Slice& slice) {
            return std::max({slice.time.begin - time, time - slice.time.end, Nanos{0}});
        };

        std::optional<Slice> nearest;
        SliceWalk walk(m_case, track, {time - reach, time + reach});
        walk.atDepth(depth);
        while (const std::optional<Slice> slice = walk.next()) {
            if (!nearest || distance(*slice) <= distance(*nearest))
                nearest = slice;
        }
        if (nearest || reach >= tolerance)
            return nearest;
    }
}

std::optional<DeviceTime> deviceTimeOf(SliceReader& reader, SliceId mstxEvent)
{
    std::optional<DeviceTime> device;
    for (const SliceId twin : reader.targets(mstxEvent, FlowKind::Mstx)) {
        const TimeRange time = reader.slice(twin).time;
        const DeviceTime before = device.value_or(DeviceTime{time.begin, 0});
        device = {std::min(before.start, time.begin), before.total + time.length()};
    }
    return device;
}

SliceWalk::SliceWalk(const Case& source, TrackId track, TimeRange range)
    : m_case(&source), m_track(track), m_range(range)
{
    if (source.track(track).type == TrackType::Slices)
        m_rows = source.capture(track.capture).index.tracks[track.index].rows;
}

SliceWalk& SliceWalk::atDepth(std::uint32_t depth)
{
    m_rows = m_rows.first(std::min(m_rows.size(), std::size_t{depth} + 1));
    m_nextDepth = depth;
    return *this;
}

std::optional<Slice> SliceWalk::next()
{
    while (!m_block || m_place >= m_block->bars.size() || m_block->bars[m_place].start > m_range.end) {
        if (!openNextBlock())
            return std::nullopt;
    }

    const std::uint32_t place = m_place++;
    return sliceOfBar(m_block->bars[place], {m_track.capture, m_blockNumber * blockCapacity + place}, m_track,
                      m_nextDepth - 1);
}

bool SliceWalk::openNextBlock()
{
    while (m_blocks.empty()) {
        if (m_nextDepth >= m_rows.size())
            return false;
        m_blocks = m_rows[m_nextDepth++].exact().blocksIn(m_range);
    }

    m_blockNumber = m_blocks.front().number;
    m_blocks = m_blocks.subspan(1);
    m_block = m_case->block<BarBlock>({m_track.capture, Part::Slices, m_blockNumber});

    const auto first = std::ranges::lower_bound(m_block->bars, m_range.begin, {}, &Bar::end);
    m_place = static_cast<std::uint32_t>(first - m_block->bars.begin());
    return true;
}

} // namespace faultline::inline cases
