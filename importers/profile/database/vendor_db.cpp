#include "importers/profile/database/vendor_db.h"

#include "core/base/units.h"
#include "importers/input/database_file.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <span>

namespace faultline::importers {
namespace {

/// The share of an import's time that reading takes; the rest is layout and compression.
constexpr double readingShare = 0.8;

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

VendorDb::VendorDb(Path path, std::string shownAs, bool hasJournal, Progress& progress)
    : m_path(std::move(path)), m_shownAs(std::move(shownAs)), m_progress(progress), m_hasJournal(hasJournal)
{
    const std::uint64_t size = std::filesystem::file_size(m_path);
    if (const std::uint64_t declared = declaredSize(m_path); declared > size && !m_hasJournal) {
        report(Severity::Error,
               msg("the file is truncated: it has %1 of its %2. Copy or export it again.")
                   .with(formatBytes(static_cast<double>(size)), formatBytes(static_cast<double>(declared))));
    }

    const Database database = connect();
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

Database VendorDb::connect() const
{
    return connectToForeign(m_path, m_hasJournal);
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
