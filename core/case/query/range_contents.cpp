#include "core/case/query/range_contents.h"

#include <algorithm>
#include <set>
#include <utility>

namespace faultline::inline cases {
namespace {

class RangeWalker {
public:
    RangeWalker(SliceReader& reader, const Progress& progress) : m_reader(reader), m_progress(progress) {}

    void addHostSide(const Slice& range, bool withDeviceWork)
    {
        const Track& own = m_reader.source().track(range.track);
        forEachInside(
            range,
            [&](const Track& track) {
                return track.thread == own.thread && (track.layer == Layer::Python || track.layer == Layer::Cann);
            },
            [&](const Slice& slice) {
                if (slice.kind == SliceKind::Op)
                    m_found.insert(slice.id);
                if (withDeviceWork)
                    addLaunchedBy(slice);
            });
    }

    void addDeviceSide(const Slice& twin)
    {
        const Track& own = m_reader.source().track(twin.track);
        forEachInside(
            twin,
            [&](const Track& track) {
                return track.layer == Layer::Hardware && track.device == own.device && track.stream == own.stream;
            },
            [&](const Slice& slice) { addDeviceWork(slice); });

        // A collective lies on no stream itself, but its steps do.
        forEachInside(
            twin, [&](const Track& track) { return track.layer == Layer::Communication && track.device == own.device; },
            [&](const Slice& slice) {
                if (slice.kind == SliceKind::CommTask && own.stream &&
                    m_reader.arg(slice.id, "stream id") == ArgValue(*own.stream))
                    m_ownCollectives.insert(m_reader.arg(slice.id, "collective"));
                else if (slice.kind == SliceKind::Collective)
                    m_collectives.push_back(slice);
            });
        for (const Slice& collective : std::exchange(m_collectives, {})) {
            if (m_ownCollectives.contains(ArgValue(m_reader.name(collective))))
                addDeviceWork(collective);
        }
    }

    std::vector<Slice> slices()
    {
        std::vector<Slice> slices;
        slices.reserve(m_found.size());
        for (const SliceId id : m_found)
            slices.push_back(m_reader.slice(id));
        std::ranges::stable_sort(slices, {}, [](const Slice& slice) { return slice.time.begin; });
        return slices;
    }

private:
    template<typename IsWanted, typename Visit>
    void forEachInside(const Slice& range, const IsWanted& isWanted, const Visit& visit)
    {
        const Capture& capture = m_reader.source().capture(range.id.capture);
        for (std::uint32_t number = 0; number < capture.tracks.size(); ++number) {
            if (!isWanted(capture.tracks[number]))
                continue;
            forEachSlice(m_reader.source(), {capture.id, number}, range.time, [&](const Slice& slice) {
                m_progress.throwIfCancelled();
                if (range.time.contains(slice.time))
                    visit(slice);
            });
        }
    }

    void addLaunchedBy(const Slice& call)
    {
        for (const Link& link : m_reader.links(call.id)) {
            if (link.isOutgoing && (link.kind == FlowKind::AsyncNpu || link.kind == FlowKind::HostToDevice))
                addDeviceWork(m_reader.slice(link.other));
        }
    }

    /// A kernel or collective, with its launch and operator.
    void addDeviceWork(const Slice& slice)
    {
        if (slice.kind != SliceKind::Kernel && slice.kind != SliceKind::Collective)
            return;
        m_found.insert(slice.id);
        for (const Link& link : m_reader.links(slice.id))
            m_found.insert(link.other);
    }

    SliceReader& m_reader;
    const Progress& m_progress;
    std::set<SliceId> m_found;
    std::vector<Slice> m_collectives;
    std::set<std::optional<ArgValue>> m_ownCollectives;
};

} // namespace

std::vector<Slice> slicesInsideRange(SliceReader& reader, SliceId range, const Progress& progress)
{
    const Slice given = reader.slice(range);
    const bool isTwin = given.kind == SliceKind::MstxDevice;
    const std::vector<SliceId> hostSides = isTwin ? reader.origins(range, FlowKind::Mstx) : std::vector{range};
    const std::vector<SliceId> twins = isTwin ? std::vector{range} : reader.targets(range, FlowKind::Mstx);

    RangeWalker walker(reader, progress);
    for (const SliceId hostSide : hostSides)
        walker.addHostSide(reader.slice(hostSide), twins.empty());
    for (const SliceId twin : twins)
        walker.addDeviceSide(reader.slice(twin));
    return walker.slices();
}

Table sliceTable(SliceReader& reader, std::span<const Slice> slices)
{
    Table table{{{"slice_id", msg("Id"), ColumnType::Identifier},
                 {"kind", msg("Kind")},
                 {"name", msg("Name")},
                 {"ts", msg("Start"), ColumnType::Timestamp},
                 {"dur", msg("Wall Duration"), ColumnType::Duration}}};
    for (const Slice& slice : slices)
        table.rows.push_back({{slice.id.number(), std::string(kindName(slice.kind)), reader.name(slice),
                               slice.time.begin, slice.time.length()},
                              slice.id});
    return table;
}

} // namespace faultline::inline cases
