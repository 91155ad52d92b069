#include "core/case/file/slice_reader.h"
#include "core/case/query/sql/event_tables.h"

#include <algorithm>

namespace faultline::inline cases {
namespace {

std::int64_t entryIdentity(const BlockKey& block, std::size_t place)
{
    return SliceId{block.capture, block.number * blockCapacity + static_cast<std::uint32_t>(place)}.number();
}

class CounterCursor : public RowCursor {
public:
    explicit CounterCursor(const Case& source)
        : m_case(source),
          m_allTracks(sortedTracks(source, [](const Track& track) { return track.type == TrackType::Counter; }))
    {}

    void start(const Constraints& constraints) override
    {
        m_tracks = tracksAllowed(m_allTracks, constraints);
        m_range = constraints.starts;
        m_blocks = {};
        m_block = nullptr;
    }

    bool next() override
    {
        ++m_place;
        while (!m_block || m_place >= m_block->readings.size() || m_block->readings[m_place].time > m_range.end) {
            if (!openNextBlock())
                return false;
        }
        return true;
    }

    std::int64_t identity() const override { return entryIdentity(m_key, m_place); }

    Cell cell(int column) override
    {
        enum : std::uint8_t { TrackColumn, Time };

        if (column == TrackColumn)
            return m_track.number();
        const Reading& reading = m_block->readings[m_place];
        return column == Time ? Cell(reading.time) : Cell(reading.value);
    }

private:
    bool openNextBlock()
    {
        for (; m_blocks.empty(); m_tracks = m_tracks.subspan(1)) {
            if (m_tracks.empty())
                return false;
            m_track = m_tracks.front();
            m_blocks =
                m_case.capture(m_track.capture).index.tracks[m_track.index].rows.front().exact().blocksIn(m_range);
        }

        m_key = {m_track.capture, Part::Samples, m_blocks.front().number};
        m_blocks = m_blocks.subspan(1);
        m_block = m_case.block<ReadingBlock>(m_key);
        const auto first = std::ranges::lower_bound(m_block->readings, m_range.begin, {}, &Reading::time);
        m_place = static_cast<std::size_t>(first - m_block->readings.begin());
        return true;
    }

    const Case& m_case;
    std::vector<TrackId> m_allTracks;
    std::span<const TrackId> m_tracks;   ///< Still to be walked.
    std::span<const BlockSpan> m_blocks; ///< Still to come in the current track.
    TimeRange m_range;
    TrackId m_track;
    BlockKey m_key;
    std::shared_ptr<const ReadingBlock> m_block;
    std::size_t m_place = 0;
};

class AllocationCursor : public RowCursor {
public:
    explicit AllocationCursor(const Case& source) : m_reader(source)
    {
        for (const Capture& capture : source.captures()) {
            for (std::uint32_t number = 0; number < capture.index.allocationBlocks; ++number)
                m_allKeys.push_back({capture.id, Part::Allocations, number});
        }
    }

    void start(const Constraints& /*constraints*/) override
    {
        m_keys = m_allKeys;
        m_block = nullptr;
    }

    bool next() override
    {
        for (++m_place; !m_block || m_place >= m_block->allocations.size(); m_place = 0) {
            if (m_keys.empty())
                return false;
            m_key = m_keys.front();
            m_keys = m_keys.subspan(1);
            m_block = m_reader.source().block<AllocationBlock>(m_key);
        }
        return true;
    }

    std::int64_t identity() const override { return entryIdentity(m_key, m_place); }

    Cell cell(int column) override
    {
        const Allocation& block = m_block->allocations[m_place];
        const std::optional<std::int64_t> capture = m_key.capture;
        const std::array numbers = {capture,
                                    m_reader.source().capture(m_key.capture).rank,
                                    block.device,
                                    block.bytes,
                                    block.allocatedAt,
                                    block.releasedAt,
                                    block.atAllocation.allocated,
                                    block.atAllocation.reserved};
        const auto position = static_cast<std::size_t>(column);
        return position < numbers.size() ? cellOf(numbers[position]) : m_reader.text(m_key.capture, block.name);
    }

private:
    SliceReader m_reader;
    std::vector<BlockKey> m_allKeys;
    std::span<const BlockKey> m_keys; ///< Still to be read.
    BlockKey m_key;
    std::shared_ptr<const AllocationBlock> m_block;
    std::size_t m_place = 0;
};

} // namespace

std::vector<VirtualTable> sampleTables(const Case& source)
{
    const auto slices = static_cast<double>(source.sliceCount());
    return {
        {.name = "counter",
         .columns = {{"track_id INTEGER", ColumnRole::Track}, {"ts INTEGER", ColumnRole::Start}, {"value REAL"}},
         .expectedRows = slices,
         .openCursor = [&source] { return std::make_unique<CounterCursor>(source); }},
        {.name = "allocation",
         .columns = {{"capture INTEGER"},
                     {"rank INTEGER"},
                     {"device INTEGER"},
                     {"bytes INTEGER"},
                     {"ts INTEGER"},
                     {"release_ts INTEGER"},
                     {"total_allocated INTEGER"},
                     {"total_reserved INTEGER"},
                     {"name TEXT"}},
         .expectedRows = slices / 20,
         .openCursor = [&source] { return std::make_unique<AllocationCursor>(source); }},
    };
}

} // namespace faultline::inline cases
