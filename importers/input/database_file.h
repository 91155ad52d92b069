#pragma once

#include "core/base/platform/scratch_folder.h"
#include "core/base/sqlite/sqlite.h"
#include "importers/input/text_rows.h"

#include <optional>

namespace faultline::importers {

/// The write-ahead log beside a database that is still being written or whose writer was killed, if it has content.
std::optional<Path> writeAheadLogOf(const Path& database);

/// Someone else's SQLite file, which is never written to. SQLite applies a write-ahead log only where it may write, so
/// a file that has one is copied.
class DatabaseFile {
public:
    explicit DatabaseFile(const Path& path);

    const Path& path() const { return m_path; }

    bool hasJournal() const { return m_scratch.has_value(); }

    /// For one thread. It reads the pages that a truncated file still has.
    Database connect() const;

    /// Throws if the list of tables cannot be read.
    bool has(std::string_view table) const;

    /// With each value as text.
    TextRows rowsOf(std::string_view table) const;

private:
    std::optional<ScratchFolder> m_scratch;
    Path m_path;
};

/// Without a journal, it takes no locks and creates nothing beside the file.
Database connectToForeign(const Path& path, bool hasJournal);

} // namespace faultline::importers
