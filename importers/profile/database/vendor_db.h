#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/base/sqlite/sqlite.h"
#include "core/case/model/source.h"

#include <map>
#include <mutex>
#include <set>

namespace faultline::importers {

/// A profiler's SQLite export: its tables, and the report on reading them. Thread-safe.
class VendorDb {
public:
    /// `shownAs` is the file that users know, if `path` is a copy. Only a private copy with its write-ahead log
    /// beside it `hasJournal`; any other is never written to. Throws if the file is no readable database.
    VendorDb(Path path, std::string shownAs, bool hasJournal, Progress& progress);

    /// A read-only connection, for one thread.
    Database connect() const;

    bool has(const std::string& table) const { return m_tables.contains(table); }

    bool isEmpty() const { return m_tables.empty(); }

    /// Records that a table is understood, whether or not it gets read.
    void markKnown(const std::string& table);
    std::vector<std::string> unknownTables() const;

    void report(Severity severity, Message text);
    ImportReport takeReport();

    /// Counts rows as read. Throws if the import was cancelled.
    void advance(std::uint64_t rows);

private:
    Path m_path;
    std::string m_shownAs;
    Progress& m_progress;
    bool m_hasJournal = false;
    std::set<std::string> m_tables;
    double m_bytesPerRow = 0;

    mutable std::mutex m_mutex;
    std::set<std::string> m_known;
    ImportReport m_report;
};

} // namespace faultline::importers
