#include "core/case/file/slice_reader.h"
#include "core/case/model/mstx_message.h"
#include "core/case/query/sql/event_tables.h"

#include <algorithm>
#include <utility>

namespace faultline::inline cases {
namespace {

using TrackFilter = bool (*)(const Track&);

bool holdsSlices(const Track& track)
{
    return track.type == TrackType::Slices;
}

bool mayHoldKernels(const Track& track)
{
    return track.layer == Layer::Hardware && !track.domain;
}

bool holdsHostRanges(const Track& track)
{
    return track.layer == Layer::Mstx;
}

Cell cellOfArg(const std::optional<ArgValue>& value)
{
    return value ? std::visit([](const auto& held) { return Cell(held); }, *value) : Cell();
}

/// One row for each slice that the constraints allow.
class SliceCursor : public RowCursor {
public:
    explicit SliceCursor(const Case& source, TrackFilter filter = holdsSlices, std::optional<SliceKind> kind = {})
        : m_reader(source), m_allTracks(sortedTracks(source, filter)), m_kind(kind)
    {}

    void start(const Constraints& constraints) override
    {
        m_starts = constraints.starts;
        m_walk.reset();
        m_single.reset();
        m_tracks = {};

        if (constraints.slice) {
            if (const auto id = SliceId::fromNumber(*constraints.slice); m_reader.exists(id))
                m_single = m_reader.slice(id);
        } else if (constraints.otherSlice) {
            startInside(SliceId::fromNumber(*constraints.otherSlice));
        } else {
            m_tracks = tracksAllowed(m_allTracks, constraints);
        }
    }

    bool next() override
    {
        while (const std::optional<Slice> candidate = nextCandidate()) {
            m_slice = *candidate;
            if (!m_kind || m_slice.kind == *m_kind)
                return true;
        }
        return false;
    }

    std::int64_t identity() const override { return m_slice.id.number(); }

    Cell cell(int column) override
    {
        enum : std::uint8_t { Id, TrackColumn, Start, Duration, Depth, Parent, Kind, Name };

        switch (column) {
        case Id:
            return m_slice.id.number();
        case TrackColumn:
            return m_slice.track.number();
        case Start:
            return m_slice.time.begin;
        case Duration:
            return m_slice.time.length();
        case Depth:
            return std::int64_t{m_slice.depth};
        case Parent: {
            const std::optional<SliceId> parent = m_reader.parent(m_slice.id);
            return parent ? Cell(parent->number()) : Cell();
        }
        case Kind:
            return std::string(kindName(m_slice.kind));
        default:
            return m_reader.name(m_slice);
        }
    }

protected:
    SliceReader& reader() { return m_reader; }

    const Slice& slice() const { return m_slice; }

    const Capture& capture() const { return m_reader.source().capture(m_slice.id.capture); }

    const Track& track() const { return m_reader.source().track(m_slice.track); }

private:
    void startInside(SliceId parentId)
    {
        if (!m_reader.exists(parentId))
            return;
        const Slice parent = m_reader.slice(parentId);
        m_walk.emplace(m_reader.source(), parent.track, parent.time);
    }

    std::optional<Slice> nextCandidate()
    {
        if (m_single)
            return std::exchange(m_single, std::nullopt);

        while (true) {
            if (const std::optional<Slice> candidate = m_walk ? m_walk->next() : std::nullopt)
                return candidate;
            if (m_tracks.empty())
                return std::nullopt;
            m_walk.emplace(m_reader.source(), m_tracks.front(), m_starts);
            m_tracks = m_tracks.subspan(1);
        }
    }

    SliceReader m_reader;
    std::vector<TrackId> m_allTracks;
    std::optional<SliceKind> m_kind;
    std::span<const TrackId> m_tracks; ///< Still to be walked.
    TimeRange m_starts;
    std::optional<SliceWalk> m_walk;
    std::optional<Slice> m_single;
    Slice m_slice;
};

class KernelCursor : public SliceCursor {
public:
    explicit KernelCursor(const Case& source) : SliceCursor(source, mayHoldKernels, SliceKind::Kernel) {}

    Cell cell(int column) override
    {
        enum : std::uint8_t { Id, Rank, Device, Stream, Task, Start, Duration, Name, Type, Core };

        switch (column) {
        case Id:
            return slice().id.number();
        case Rank:
            return cellOf(capture().rank);
        case Device:
            return cellOf(track().device);
        case Stream:
            return cellOf(track().stream);
        case Task:
            return cellOfArg(reader().arg(slice().id, argKey::taskId));
        case Start:
            return slice().time.begin;
        case Duration:
            return slice().time.length();
        case Name:
            return reader().name(slice());
        case Type:
            return cellOfArg(reader().arg(slice().id, argKey::opType));
        case Core:
            return cellOfArg(reader().arg(slice().id, argKey::core));
        default:
            return std::int64_t{capture().id};
        }
    }
};

class MstxCursor : public SliceCursor {
public:
    explicit MstxCursor(const Case& source) : SliceCursor(source, holdsHostRanges, SliceKind::Mstx) {}

    Cell cell(int column) override
    {
        enum : std::uint8_t { Id, Rank, Domain, Name, Start, Duration, DeviceStart, DeviceDuration, CaptureColumn };

        switch (column) {
        case Id:
            return slice().id.number();
        case Rank:
            return cellOf(capture().rank);
        case Domain:
            return cellOf(track().domain);
        case Name:
            return reader().name(slice());
        case Start:
            return slice().time.begin;
        case Duration:
            return slice().time.length();
        case DeviceStart:
        case DeviceDuration: {
            const std::optional<DeviceTime> device = deviceTimeOf(reader(), slice().id);
            if (!device)
                return {};
            return column == DeviceStart ? device->start : device->total;
        }
        case CaptureColumn:
            return std::int64_t{capture().id};
        default:
            return std::string(roleName(parseMstxMessage(reader().name(slice()), track().domain.value_or("")).role));
        }
    }
};

/// One row for each item that a slice holds.
template<typename Item>
class ItemCursor : public SliceCursor {
public:
    using SliceCursor::SliceCursor;

    void start(const Constraints& constraints) override
    {
        SliceCursor::start(constraints);
        m_items.clear();
    }

    bool next() override
    {
        for (++m_place; m_place >= m_items.size(); m_place = 0) {
            if (!SliceCursor::next())
                return false;
            m_items = readItems();
        }
        return true;
    }

protected:
    virtual std::vector<Item> readItems() = 0;

    const Item& item() const { return m_items[m_place]; }

    std::int64_t place() const { return static_cast<std::int64_t>(m_place); }

private:
    std::vector<Item> m_items;
    std::size_t m_place = 0;
};

class ArgCursor : public ItemCursor<Arg> {
public:
    using ItemCursor::ItemCursor;

    std::int64_t identity() const override { return slice().id.number() ^ (place() << 50); }

    Cell cell(int column) override
    {
        enum : std::uint8_t { Id, Key };

        if (column == Id)
            return slice().id.number();
        return column == Key ? item().key : cellOfArg(item().value);
    }

private:
    std::vector<Arg> readItems() override { return reader().args(slice().id); }
};

class FlowCursor : public ItemCursor<Link> {
public:
    using ItemCursor::ItemCursor;

    void start(const Constraints& constraints) override
    {
        m_isOutgoing = constraints.slice || !constraints.otherSlice;
        ItemCursor::start({.slice = m_isOutgoing ? constraints.slice : constraints.otherSlice});
    }

    /// Capture, kind and both ends do not fit into 64 bits, so they are mixed.
    std::int64_t identity() const override
    {
        const auto mixed = static_cast<std::uint64_t>(origin().number()) * 0x9e3779b97f4a7c15;
        return static_cast<std::int64_t>(mixed + std::uint64_t{target().index} * 8 +
                                         static_cast<std::uint64_t>(item().kind));
    }

    Cell cell(int column) override
    {
        enum : std::uint8_t { Kind, Origin };

        if (column == Kind)
            return std::string(kindName(item().kind));
        return column == Origin ? origin().number() : target().number();
    }

private:
    std::vector<Link> readItems() override
    {
        std::vector<Link> links = reader().links(slice().id);
        std::erase_if(links, [this](const Link& link) { return link.isOutgoing != m_isOutgoing; });
        return links;
    }

    SliceId origin() const { return m_isOutgoing ? slice().id : item().other; }

    SliceId target() const { return m_isOutgoing ? item().other : slice().id; }

    bool m_isOutgoing = true;
};

template<typename Cursor>
VirtualTable tableOf(const Case& source, std::string name, double rowsPerSlice, std::vector<VirtualColumn> columns)
{
    return {std::move(name), std::move(columns), static_cast<double>(source.sliceCount()) * rowsPerSlice,
            [&source] { return std::make_unique<Cursor>(source); }};
}

} // namespace

std::vector<TrackId> sortedTracks(const Case& source, const std::function<bool(const Track&)>& isWanted)
{
    std::vector<TrackId> tracks = source.tracksWhere(isWanted);
    std::ranges::sort(tracks);
    return tracks;
}

std::span<const TrackId> tracksAllowed(std::span<const TrackId> all, const Constraints& constraints)
{
    if (!constraints.track)
        return all;
    const auto match = std::ranges::equal_range(all, TrackId::fromNumber(*constraints.track));
    return {match.begin(), match.end()};
}

std::vector<VirtualTable> sliceTables(const Case& source)
{
    const VirtualColumn sliceId{"slice_id INTEGER", ColumnRole::Slice};
    const VirtualColumn start{"ts INTEGER", ColumnRole::Start};
    const VirtualColumn duration{"dur INTEGER"};
    const VirtualColumn rank{"rank INTEGER"};
    const VirtualColumn capture{"capture INTEGER"};
    const VirtualColumn name{"name TEXT"};
    const VirtualColumn kind{"kind TEXT"};

    // clang-format off
    return {
        tableOf<SliceCursor>(source, "slice", 1, {
            {"id INTEGER", ColumnRole::Slice}, {"track_id INTEGER", ColumnRole::Track}, start, duration,
            {"depth INTEGER"}, {"parent_id INTEGER", ColumnRole::OtherSlice}, kind, name}),
        tableOf<KernelCursor>(source, "kernel", 0.1, {
            sliceId, rank, {"device INTEGER"}, {"stream INTEGER"}, {"task INTEGER"}, start, duration, name,
            {"type TEXT"}, {"core TEXT"}, capture}),
        tableOf<MstxCursor>(source, "mstx", 0.02, {
            sliceId, rank, {"domain TEXT"}, name, start, duration, {"device_ts INTEGER"}, {"device_dur INTEGER"},
            capture, {"role TEXT"}}),
        tableOf<ArgCursor>(source, "arg", 4, {sliceId, {"key TEXT"}, {"value"}}),
        tableOf<FlowCursor>(source, "flow", 1, {
            kind, {"slice_out INTEGER", ColumnRole::Slice}, {"slice_in INTEGER", ColumnRole::OtherSlice}}),
    };
    // clang-format on
}

} // namespace faultline::inline cases
