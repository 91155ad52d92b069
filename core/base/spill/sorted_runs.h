#pragma once

#include "core/base/spill/batch.h"
#include "core/base/spill/key_ranges.h"
#include "core/base/spill/piece_sizes.h"
#include "core/base/spill/record_sort.h"
#include "core/base/spill/spill_log.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <type_traits>
#include <vector>

namespace faultline::inline base {

/// Sorts more records than fit into memory. Threads add batches, each of which is sorted and set aside as one run.
/// Once all are there, threads load ranges of keys, each from the runs that reach into it:
///
///     run 0   1 2 4 | 7 8            `rangesOf` has cut between 4 and 5.
///     run 1       3 | 5 6 9          Loading the first range gives 1 2 3 4.
///
/// Equal records come in the order of their pieces, and then in the order in which they were added.
template<typename Record>
class SortedRuns {
    static_assert(std::is_trivially_copyable_v<Record>);

public:
    /// Many small collections should share a log. Their room is free again when the log ends.
    explicit SortedRuns(SpillLogPointer log = std::make_shared<SpillLog>()) : m_log(std::move(log)) {}

    /// Thread-safe. The batch is empty afterwards, and can be filled again.
    void add(std::size_t piece, Batch<Record>& batch)
    {
        std::vector<Record>& records = batch.records;
        if (records.empty())
            return;
        if (sortRecords(records))
            putBytesInOrder(batch);

        Run run{.piece = piece,
                .address =
                    m_log->append({reinterpret_cast<const char*>(records.data()), records.size() * sizeof(Record)}),
                .byteAddress = m_log->append(batch.bytes.bytes()),
                .count = records.size(),
                .byteCount = batch.bytes.bytes().size(),
                .lastKey = records.back().key()};
        run.pageKeys.reserve(records.size() / m_pageRecords + 1);
        for (std::size_t first = 0; first < records.size(); first += m_pageRecords)
            run.pageKeys.push_back(records[first].key());
        records.clear();
        batch.bytes.clear();

        const std::scoped_lock lock(m_mutex);
        m_size += run.count;
        m_runs.insert(std::ranges::upper_bound(m_runs, piece, {}, &Run::piece), std::move(run));
    }

    /// No thread may add while the following are called.
    std::size_t size() const { return m_size; }

    bool empty() const { return m_size == 0; }

    Batch<Record> load(KeyRange range) const
    {
        std::vector<Stretch> stretches;
        std::size_t count = 0;
        std::size_t byteCount = 0;
        for (const Run& run : m_runs) {
            if (run.lastKey < range.first || run.pageKeys.front() > range.last)
                continue;
            const Stretch& stretch = stretches.emplace_back(stretchOf(run, range));
            count += stretch.count;
            byteCount += run.byteCount * stretch.count / run.count;
        }

        Batch<Record> batch;
        batch.records.reserve(count);
        batch.bytes.reserve(byteCount + byteCount / 8);
        for (const Stretch& stretch : stretches)
            loadStretch(stretch, range, batch);
        if (stretches.size() > 1)
            sortRecords(batch.records);
        return batch;
    }

    void addWeights(std::vector<KeyWeight>& weights) const
    {
        for (const Run& run : m_runs) {
            const std::size_t bytesEach = sizeof(Record) + weightOfBytes(run);
            for (std::size_t page = 0; page < run.pageKeys.size(); ++page)
                weights.push_back(
                    {run.pageKeys[page], std::min(m_pageRecords, run.count - page * m_pageRecords) * bytesEach});
        }
    }

    /// Lets go of the records and of the log. Nothing may be added afterwards.
    void discard()
    {
        m_runs = std::vector<Run>();
        m_log.reset();
    }

private:
    struct Run {
        std::size_t piece = 0;
        std::uint64_t address = 0;
        std::uint64_t byteAddress = 0;
        std::size_t count = 0;
        std::size_t byteCount = 0;
        std::int64_t lastKey = 0;
        std::vector<std::int64_t> pageKeys; ///< The first key of each page.
    };

    /// Whole pages of a run.
    struct Stretch {
        const Run* run = nullptr;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// The length of arguments depends on the ids of their texts, and so on the threads. Ranges must not, since the ids
    /// of slices follow from them. So a usual length stands in, unless a record carries a whole block.
    static std::size_t weightOfBytes(const Run& run)
    {
        constexpr std::size_t usualArgs = 24;
        if constexpr (requires { Record::carriesBlock; })
            return run.byteCount / run.count;
        else
            return CarriesBytes<Record> ? usualArgs : 0;
    }

    /// So that the bytes of neighbouring records can be read together.
    static void putBytesInOrder(Batch<Record>& batch)
    {
        if constexpr (CarriesBytes<Record>) {
            ByteWriter ordered;
            ordered.reserve(batch.bytes.bytes().size());
            for (Record& record : batch.records) {
                const std::string_view args = batch.argsOf(record);
                record.args.offset = static_cast<std::uint32_t>(ordered.bytes().size());
                ordered.raw(args);
            }
            batch.bytes = std::move(ordered);
        }
    }

    Stretch stretchOf(const Run& run, KeyRange range) const
    {
        const auto& keys = run.pageKeys;
        const auto pagesBefore = static_cast<std::size_t>(std::ranges::lower_bound(keys, range.first) - keys.begin());
        const auto endPage = static_cast<std::size_t>(std::ranges::upper_bound(keys, range.last) - keys.begin());
        const std::size_t first = (std::max<std::size_t>(pagesBefore, 1) - 1) * m_pageRecords;
        return {.run = &run, .first = first, .count = std::min(run.count, endPage * m_pageRecords) - first};
    }

    void loadStretch(const Stretch& stretch, KeyRange range, Batch<Record>& batch) const
    {
        std::vector<Record>& records = batch.records;
        const std::size_t start = records.size();
        records.resize(start + stretch.count);
        m_log->read(stretch.run->address + stretch.first * sizeof(Record),
                    {reinterpret_cast<char*>(records.data() + start), stretch.count * sizeof(Record)});

        const auto begin = records.begin() + static_cast<std::ptrdiff_t>(start);
        records.erase(std::ranges::upper_bound(begin, records.end(), range.last, {}, &Record::key), records.end());
        const std::span<Record> rest = std::span(records).subspan(start);
        const auto tooLow = std::ranges::lower_bound(rest, range.first, {}, &Record::key) - rest.begin();
        records.erase(records.end() - std::ssize(rest), records.end() - std::ssize(rest) + tooLow);

        if constexpr (CarriesBytes<Record>) {
            const std::span<Record> loaded = std::span(records).subspan(start);
            if (loaded.empty())
                return;

            const std::uint32_t first = loaded.front().args.offset;
            const std::uint32_t size = loaded.back().args.offset + loaded.back().args.size - first;
            const std::uint32_t offset = batch.checkedOffset(size);
            m_log->read(stretch.run->byteAddress + first, batch.bytes.extend(size));
            for (Record& record : loaded)
                record.args.offset += offset - first;
        }
    }

    SpillLogPointer m_log;
    std::size_t m_pageRecords = PieceSizes::current().pageRecords;
    std::mutex m_mutex;
    std::vector<Run> m_runs; ///< By piece.
    std::size_t m_size = 0;
};

} // namespace faultline::inline base
