#pragma once

#include "importers/input/text_rows.h"
#include "importers/lanes/import_work.h"
#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

/// The rows of `kernel_details.csv` or `op_summary_*.csv`: kernels and collectives.
class KernelTable {
    struct KernelRow {
        TimeRange time;
        std::int64_t number = 0;
        StringId name = StringId::Empty;
        std::uint32_t place = 0; ///< In `m_places`.
        ByteSpan args;           ///< Two lists: what a trace lacks, then what it has too.
        bool isCollective = false;

        std::int64_t key() const { return time.begin; }
    };

    struct MatchedRow {
        Nanos start = 0;
        std::int64_t number = 0;

        std::int64_t key() const { return start; }

        bool comesBefore(const MatchedRow& other) const { return number < other.number; }
    };

    /// Rows that start at 0 wait for the end of their file, whose other rows tell what that means.
    struct RowsAtZero {
        Batch<KernelRow> rows;
        std::vector<std::pair<MaybeId, TimeRange>> steps;
        std::int64_t firstRow = INT64_MAX;
        std::optional<Nanos> nextStart;
    };

public:
    /// The rows that events with these starts may match. For one thread.
    class Window {
    public:
        Window(KernelTable& table, TimeRange starts);

        /// The encoded arguments of the row with this name and start. Each row is given out once.
        std::optional<std::string_view> match(StringId name, Nanos start);

        /// Tells the table which rows were matched.
        void finish(std::size_t piece);

    private:
        KernelTable& m_table;
        Batch<KernelRow> m_rows;
        std::vector<bool> m_isMatched;
    };

    explicit KernelTable(CaptureBuilder& builder) : m_builder(builder), m_rows(builder.log()) {}

    static bool isHeader(const TextRows& rows);

    /// Adds the rows of one file. Times before `bootTime` count from there.
    void read(TextRows& rows, std::optional<Nanos> bootTime);

    bool isEmpty() const { return m_rows.empty(); }

    /// The device, if all rows name the same.
    MaybeId device() const;

    /// A spreadsheet keeps 15 digits, which rounds times to 10 µs.
    bool looksRounded() const;

    std::int64_t unmatchedCount() const;

    /// Puts the rows that no event has matched onto lanes.
    void addUnmatched(MaybeId device);

    /// From the first start to the last end of each step's rows.
    std::vector<Step> steps() const;

private:
    /// Device and stream.
    using KernelPlace = std::pair<MaybeId, MaybeId>;

    void noteRow(MaybeId step, TimeRange time);
    void settle(RowsAtZero& atZero, TextRows& rows);
    std::uint32_t numberOf(const KernelPlace& place);
    void forEachUnmatched(const std::function<void(const KernelRow&, std::string_view args)>& visit) const;

    CaptureBuilder& m_builder;
    SortedRuns<KernelRow> m_rows;
    SortedRuns<MatchedRow> m_matched;
    std::vector<KernelPlace> m_places;
    std::map<KernelPlace, std::uint32_t> m_placeNumbers;

    std::map<std::int64_t, TimeRange> m_steps;
    std::int64_t m_rowCount = 0;
    bool m_areAllRounded = true;
};

/// The lane of a collective that is known only by its name, which holds the last digits of its group's hash.
Track trackOfCollectiveNamed(std::string_view name, MaybeId device);

} // namespace faultline::importers
