#include "core/case/query/capture_scan.h"

#include "core/case/query/lane_walk.h"

namespace faultline::inline cases {

ScannedBlock::ScannedBlock(const Case& source, CaptureId capture, BlockPlace place)
    : m_case(source),
      m_capture(capture),
      m_place(place),
      m_bars(passingBlock<BarBlock>(source, {capture, Part::Slices, place.number}))
{
    checkStored(m_bars->bars.size() == place.count);
}

ByteReader ScannedBlock::argsOf(const Bar& bar)
{
    if (!m_args)
        m_args = passingBlock<TextBlock>(m_case, {m_capture, Part::Args, m_place.number});
    return ByteReader(m_args->at(placeOf(bar)));
}

const RelationBlock& ScannedBlock::relations()
{
    if (!m_relations)
        m_relations = passingBlock<RelationBlock>(m_case, {m_capture, Part::Relations, m_place.number});
    return *m_relations;
}

std::uint32_t ScannedBlock::parentOf(const Bar& bar)
{
    const std::uint32_t parent = relations().parents.at(placeOf(bar));
    return parent < indexOf(bar) ? parent : noSlice;
}

std::span<const StoredLink> ScannedBlock::linksOf(const Bar& bar)
{
    const std::span<const StoredLink> links = relations().links;
    while (m_nextLink < links.size() && links[m_nextLink].slice < indexOf(bar))
        ++m_nextLink;

    std::size_t end = m_nextLink;
    while (end < links.size() && links[end].slice == indexOf(bar))
        ++end;
    return links.subspan(m_nextLink, end - m_nextLink);
}

const std::string& CaptureScan::text(StringId id)
{
    const auto [entry, isNew] = m_texts.try_emplace(id);
    if (isNew)
        entry->second = m_reader.text(m_capture.id, id);
    return entry->second;
}

std::vector<BlockPlace> CaptureScan::blocksOf(const LaneTest& isWanted, TimeRange range) const
{
    std::vector<BlockPlace> places;
    for (std::uint32_t track = 0; track < m_capture.tracks.size(); ++track) {
        if (m_capture.tracks[track].type != TrackType::Slices || !isWanted(m_capture.tracks[track]))
            continue;

        const std::vector<Row>& rows = m_capture.index.tracks[track].rows;
        for (std::uint32_t depth = 0; depth < rows.size(); ++depth) {
            for (const BlockSpan& block : rows[depth].exact().blocksIn(range))
                places.push_back({track, depth, block.number, block.count});
        }
    }
    return places;
}

ScannedBlock CaptureScan::open(BlockPlace place) const
{
    m_progress.throwIfCancelled();
    return {source(), m_capture.id, place};
}

ArgPicker::ArgPicker(const Capture& capture, const std::vector<std::string_view>& keys) : m_values(keys.size())
{
    for (const std::string& key : capture.index.argKeys)
        m_positions.push_back(static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin()));
}

void ArgPicker::read(ByteReader args)
{
    std::ranges::fill(m_values, std::nullopt);
    while (!args.atEnd()) {
        const StoredArg arg = ArgList::readNext(args);
        if (const std::size_t position = m_positions.at(static_cast<std::size_t>(arg.key)); position < m_values.size())
            m_values[position] = arg.value;
    }
}

StringId ArgPicker::text(std::size_t position) const
{
    const auto* id = m_values[position] ? std::get_if<StringId>(&*m_values[position]) : nullptr;
    return id ? *id : StringId::Empty;
}

MaybeNumber ArgPicker::integer(std::size_t position) const
{
    const auto* number = m_values[position] ? std::get_if<std::int64_t>(&*m_values[position]) : nullptr;
    return number ? MaybeNumber(*number) : std::nullopt;
}

} // namespace faultline::inline cases
