#pragma once

#include "importers/input/text_rows.h"
#include "importers/lanes/import_work.h"
#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

/// The rows of `kernel_details.csv` or `op_summary_*.csv`: kernels and collectives.
class KernelTable {
public:
    explicit KernelTable(CaptureBuilder& builder) : m_builder(builder) {}

    static bool isHeader(const TextRows& rows);

    /// Adds the rows of one file. Times before `bootTime` count from there.
    void read(TextRows& rows, std::optional<Nanos> bootTime);

    bool isEmpty() const { return m_rows.empty(); }

    /// The device, if all rows name the same.
    MaybeId device() const;

    /// A spreadsheet keeps 15 digits, which rounds times to 10 µs.
    bool looksRounded() const;

    /// The encoded arguments of the row with this name and start. Each row is given out once.
    std::optional<std::string_view> match(StringId name, Nanos start);

    std::int64_t unmatchedCount() const { return std::ssize(m_rows) - m_matched; }

    /// Puts the rows that no event has matched onto lanes.
    void addUnmatched(MaybeId device);

    /// From the first start to the last end of each step's rows.
    std::vector<Step> steps() const;

private:
    struct KernelRow {
        TimeRange time;
        StringId name = StringId::Empty;
        std::uint32_t place = 0; ///< In `m_places`.
        std::size_t args = 0;    ///< Two lists: what a trace lacks, then what it has too.
        bool isCollective = false;
        bool isMatched = false;
    };

    /// Device and stream.
    using KernelPlace = std::pair<MaybeId, MaybeId>;

    std::uint32_t numberOf(const KernelPlace& place);

    CaptureBuilder& m_builder;
    std::vector<KernelRow> m_rows; ///< By start.
    std::vector<KernelPlace> m_places;
    std::map<KernelPlace, std::uint32_t> m_placeNumbers;
    ByteWriter m_args;
    std::map<std::int64_t, TimeRange> m_steps;
    std::int64_t m_matched = 0;
};

/// The lane of a collective that is known only by its name, which holds the last digits of its group's hash.
Track trackOfCollectiveNamed(std::string_view name, MaybeId device);

} // namespace faultline::importers
