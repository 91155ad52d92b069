#include "importers/profile/database/vendor_db.h"

#include "core/base/units.h"
#include "importers/input/database_file.h"
#include "importers/lanes/zero_time.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <span>

namespace faultline::importers {
namespace {

/// The size that the header promises; if even that is cut, the least that a database has.
std::uint64_t declaredSize(const Path& path)
{
    std::array<char, 32> header{};
    if (!std::ifstream(path, std::ios::binary).read(header.data(), header.size()))
        return 512;

    const auto bigEndian = [&](std::size_t offset, std::size_t size) {
        std::uint64_t value = 0;
        for (const char byte : std::span(header).subspan(offset, size))
            value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    };
    const std::uint64_t pageSize = bigEndian(16, 2);
    return (pageSize == 1 ? 65536 : pageSize) * bigEndian(28, 4);
}

} // namespace

VendorDb::VendorDb(const DatabaseFile& source, std::string shownAs, Extent extent, Progress& progress)
    : m_source(source), m_extent(extent), m_shownAs(std::move(shownAs)), m_progress(progress)
{
    const std::uint64_t size = std::filesystem::file_size(source.path());
    if (const std::uint64_t declared = declaredSize(source.path()); declared > size && !source.hasJournal()) {
        report(Severity::Error,
               msg("the file is truncated: it has %1 of its %2. Copy or export it again.")
                   .with(formatBytes(static_cast<double>(size)), formatBytes(static_cast<double>(declared))));
    }

    const Database database = source.connect();
    const auto listed = attempt([&] {
        Statement row = database.prepare(
            "SELECT upper(name) FROM sqlite_schema WHERE type = 'table' AND rootpage > 0 AND name NOT GLOB 'sqlite_*'");
        while (row.next())
            m_tables.insert(row.text(0));
    });
    if (!listed) {
        report(Severity::Warning,
               msg("the list of tables cannot be read to its end (%1).").with(sqlite3_errmsg(database.handle())));
    }

    double rows = 1;
    for (const std::string& table : m_tables) {
        if (table == "STRING_IDS")
            continue;
        const auto span = attempt([&] {
            return database.scalar("SELECT (SELECT max(rowid) FROM " + quotedIdentifier(table) +
                                   ") - (SELECT min(rowid) FROM " + quotedIdentifier(table) + ")");
        });
        // Keys may be sparse, and no table has more rows than this.
        rows += std::min(static_cast<double>(span.value_or(0).value_or(0)), static_cast<double>(size) / 16);
    }
    m_bytesPerRow = std::min(static_cast<double>(size) / rows, 1024.0) * readingShare;
}

std::shared_ptr<Database> VendorDb::connect()
{
    std::unique_ptr<Database> database;
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        database = std::move(m_idle.back());
        m_idle.pop_back();
    }
    if (!database) {
        database = std::make_unique<Database>(m_source.connect());
        // No page is read twice, so a larger cache would only push the work out of the processor's.
        std::ignore = attempt([&] { database->execute("PRAGMA cache_size = 32"); });
    }

    return {database.release(), [this](Database* used) {
                const std::scoped_lock lock(m_mutex);
                m_idle.emplace_back(used);
            }};
}

bool VendorDb::zeroIsUnknownIn(const std::string& table, const std::string& column)
{
    const std::scoped_lock lock(m_zeroMutex);
    const auto [entry, isNew] = m_zeroIsUnknown.try_emplace({table, column});
    if (isNew) {
        const std::string sql =
            fmt::format("SELECT CAST({0} AS INTEGER) FROM {1} WHERE CAST({0} AS INTEGER) > 0 LIMIT 1", column,
                        quotedIdentifier(table));
        const std::optional<Nanos> nextTime = attempt([&] { return connect()->scalar(sql); }).value_or(std::nullopt);
        entry->second = zeroMeansUnknown(nextTime);
    }
    return entry->second;
}

void VendorDb::markKnown(const std::string& table)
{
    const std::scoped_lock lock(m_mutex);
    m_known.insert(table);
}

std::vector<std::string> VendorDb::unknownTables() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> unknown;
    std::ranges::set_difference(m_tables, m_known, std::back_inserter(unknown));
    std::erase_if(unknown, [](const std::string& table) { return table.starts_with("ENUM_"); });
    return unknown;
}

void VendorDb::report(Severity severity, Message text)
{
    const std::scoped_lock lock(m_mutex);
    m_report.push_back({severity, m_shownAs, std::move(text)});
}

ImportReport VendorDb::takeReport()
{
    const std::scoped_lock lock(m_mutex);
    // Tables are read side by side; sorting makes the report the same every time.
    std::ranges::sort(m_report, {}, [](const ImportNote& note) {
        return std::pair(-static_cast<int>(note.severity), note.text.english());
    });
    return std::move(m_report);
}

void VendorDb::advance(std::uint64_t rows)
{
    m_progress.advance(static_cast<std::uint64_t>(static_cast<double>(rows) * m_bytesPerRow));
}

} // namespace faultline::importers
