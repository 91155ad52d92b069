#pragma once

#include "core/performance/serving/serving_trace.h"
#include "importers/input/text_rows.h"
#include "importers/serving/serving_events.h"

#include <deque>

namespace faultline::importers {

/// Reads the tables that `msserviceprofiler parse` writes, as CSV files or in `profiler.db`.
class ParsedServingTables {
public:
    static bool isHeader(const TextRows& rows);

    /// Passes over a table that only repeats the others.
    void read(TextRows& rows, const Progress& progress);

    bool isEmpty() const { return m_requests.empty() && m_parts.size() == 1 && m_parts.front().events.empty(); }

    /// The batches and the gauges, as events.
    std::vector<ServingEvents> takeParts();

    /// Replaces the requests with those of the table of requests, if there is one. They keep their batches.
    void completeRequests(performance::ServingTrace& trace);

private:
    void readRequest(TextRows& rows);
    void readBatch(TextRows& rows, std::int64_t row);
    void readGauges(TextRows& rows);
    ServingEventReader& readerOf(std::size_t part);

    std::vector<performance::ServedRequest> m_requests;
    std::deque<ServingEvents> m_parts = std::deque<ServingEvents>(1); ///< The gauges, then one for each process.
    std::map<std::string, std::size_t> m_partOfProcess;
    std::map<std::size_t, ServingEventReader> m_readers;
};

} // namespace faultline::importers
