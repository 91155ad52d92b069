#pragma once

#include "core/chips/results/found_run.h"

#include <map>

namespace faultline::chips {

/// Reads the tables and refusals of `asys diagnose`, line by line.
class AsysTableReader {
public:
    /// The name of a saved table is its only date.
    AsysTableReader(std::string_view file, FoundRuns& found);

    void addLine(std::string_view line);
    void finish();

    /// Whether it has met a table of another command, such as `asys health`.
    bool hasSeenOtherTable() const { return m_hasSeenOtherTable; }

private:
    struct Row {
        std::string label;
        std::string result;
    };

    void addCells(std::string_view line);
    void addRefusal(std::string_view line);
    void addRuns(const Row& row);
    void add(StressRun run);
    void closeTable();

    FoundRuns& m_found;
    std::string m_stamp;
    std::vector<std::int64_t> m_devices; ///< Empty outside a table.
    std::vector<Row> m_rows;
    std::string m_text;
    bool m_isTableOver = false; ///< It then only waits for the line that names its file.
    bool m_isRowWhole = false;  ///< A border has followed the last one.
    std::map<std::int64_t, std::string> m_refusedDevices;
    std::size_t m_tableCount = 0;
    bool m_hasSeenOtherTable = false;
};

/// What `asys config --get --stress_detect` prints, as `StressRun::voltageBefore`. Empty if it has no voltages.
std::string voltagesIn(std::string_view printed);

} // namespace faultline::chips
