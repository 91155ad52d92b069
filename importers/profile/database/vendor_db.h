#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/base/sqlite/sqlite.h"
#include "core/case/model/source.h"
#include "importers/input/database_file.h"

#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace faultline::importers {

/// A profiler's SQLite export: its tables, and the report on reading them. Thread-safe.
class VendorDb {
public:
    /// `Ends` reads only the first and the last rows of each table, which is enough for a first picture.
    enum class Extent : std::uint8_t { Whole, Ends };

    /// `shownAs` is the file that users know, if `source` is a copy. Throws if the file is no readable database.
    VendorDb(const DatabaseFile& source, std::string shownAs, Extent extent, Progress& progress);

    /// The share of an import's progress that reading the tables takes.
    static constexpr double readingShare = 0.55;

    /// A read-only connection, for one thread. It serves another once it is let go.
    std::shared_ptr<Database> connect();

    Extent extent() const { return m_extent; }

    bool has(const std::string& table) const { return m_tables.contains(table); }

    bool isEmpty() const { return m_tables.empty(); }

    /// Whether a 0 in this column stands for a time that was not recorded. The column's name is quoted.
    bool zeroIsUnknownIn(const std::string& table, const std::string& column);

    /// Records that a table is understood, whether or not it gets read.
    void markKnown(const std::string& table);
    std::vector<std::string> unknownTables() const;

    void report(Severity severity, Message text);
    ImportReport takeReport();

    /// Counts rows as read. Throws if the import was cancelled.
    void advance(std::uint64_t rows);

private:
    const DatabaseFile& m_source;
    Extent m_extent;
    std::string m_shownAs;
    Progress& m_progress;

    std::set<std::string> m_tables;
    double m_bytesPerRow = 0;

    mutable std::mutex m_mutex;
    std::set<std::string> m_known;
    std::vector<std::unique_ptr<Database>> m_idle;
    ImportReport m_report;

    std::mutex m_zeroMutex;
    std::map<std::pair<std::string, std::string>, bool> m_zeroIsUnknown; ///< By table and column.
};

} // namespace faultline::importers
