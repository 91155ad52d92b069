#pragma once

#include "importers/profile/database/db_context.h"

#include <map>
#include <mutex>
#include <optional>

namespace faultline::importers {

/// `TASK_PMU_INFO`, which has one row for each kernel and metric.
class PmuFigures {
public:
    struct Figure {
        std::int64_t id = 0; ///< `globalTaskId`.
        double value = 0;    ///< NaN if the row has none.
        std::uint32_t row = 0;
        std::uint32_t metric = 0;

        std::int64_t key() const { return id; }
    };

    /// Gives out the figures of one range of ids, kernel by kernel. For one thread.
    class Range {
    public:
        Range(PmuFigures& all, KeyRange ids);

        /// Ids must ascend. The runs of a replayed kernel share an id, and take that id's values in turn.
        void moveTo(std::int64_t id, std::size_t runCount);
        void addTo(ArgList& args, std::size_t run);

        /// Counts the figures that no kernel has taken.
        void finish();

    private:
        void skipBefore(std::optional<std::int64_t> id);

        PmuFigures& m_all;
        Batch<Figure> m_figures;
        std::size_t m_next = 0;
        std::size_t m_runCount = 0;
        std::vector<double> m_values;      ///< By metric, then by run.
        std::vector<std::size_t> m_counts; ///< By metric.
        PieceOutcome m_skipped;
        std::int64_t m_ambiguous = 0;
    };

    explicit PmuFigures(const DbContext& context) : m_context(context) {}

    TableJob job();

    const SortedRuns<Figure>& figures() const { return m_figures; }

    /// After the last range.
    void report() const;

private:
    struct Metric {
        ArgKey key{};
        std::uint32_t number = 0;
        std::uint32_t firstRow = 0;
    };

    void read(TableScan& rows);
    std::uint32_t numberOfMetric(StringId name, std::uint32_t row);

    const DbContext& m_context;
    SortedRuns<Figure> m_figures;
    std::optional<VendorTable> m_table;
    std::mutex m_mutex;
    std::vector<Metric> m_metrics; ///< Once the table is read, in its order.
    PieceOutcome m_skipped;
    std::int64_t m_ambiguous = 0;
};

} // namespace faultline::importers
