#include "core/case/file/case_schema.h"

#include "core/base/platform/file_facts.h"
#include "core/case/file/case_tables.h"
#include "core/case/file/migration.h"

#include <fmt/core.h>

#include <fstream>

namespace faultline::inline cases {
namespace {

constexpr std::string_view applicationTag = "FLTL";
constexpr std::int64_t applicationId = 0x464c544c;
constexpr std::size_t applicationIdOffset = 68;
constexpr std::size_t sqliteHeaderSize = 100;

std::string headerOf(const Path& path)
{
    std::string head(sqliteHeaderSize, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(head.data(), static_cast<std::streamsize>(head.size()));
    head.resize(static_cast<std::size_t>(file.gcount()));
    return head;
}

Database connectToCase(const Path& path, Database::Access access)
{
    Database database(path, access);
    database.execute("PRAGMA foreign_keys = ON; PRAGMA secure_delete = OFF");
    if (!attempt([&] { return database.scalar("SELECT count(*) FROM sqlite_schema"); }) &&
        sqlite3_errcode(database.handle()) == SQLITE_CORRUPT)
        throw Error(msg("%1: the case is damaged or truncated. Copy it again, or import its sources into a new case. "
                        "Keep this file if it has notes.")
                        .with(path.string()));
    if (const auto version = database.scalar("PRAGMA user_version").value_or(0); version > caseFormatVersion) {
        throw Error(
            msg("%1: the case has format %2, and this Faultline reads up to format %3. Open it with a newer release.")
                .with(path.string(), version, caseFormatVersion));
    }
    refuseActiveSchema(database);
    return database;
}

} // namespace

bool isSqliteHeader(std::string_view head)
{
    return head.starts_with(std::string_view("SQLite format 3\0", 16));
}

bool isCaseHeader(std::string_view head)
{
    return isSqliteHeader(head) && head.size() >= sqliteHeaderSize &&
           head.substr(applicationIdOffset).starts_with(applicationTag);
}

bool hasCurrentFormat(const Database& caseFile)
{
    return caseFile.scalar("PRAGMA main.user_version") == caseFormatVersion;
}

Database openCaseFile(const Path& path, CaseUse use)
{
    requireReadable(path);
    if (!isCaseHeader(headerOf(path)))
        throw Error(msg("%1: not a Faultline case.").with(path.string()));
    Database database = connectToCase(path, Database::Access::Existing);
    if (!hasCurrentFormat(database))
        migrateCase(database, use);
    return database;
}

void refuseUnlessCase(const Path& path)
{
    if (!isCaseHeader(headerOf(path)))
        throw Error(msg("%1: exists and is not a Faultline case, so it is left as it is.").with(path.string()));
}

Database openOrCreateCaseFile(const Path& path)
{
    const std::string head = headerOf(path);
    if (!head.empty())
        refuseUnlessCase(path);

    if (head.empty() && !std::ofstream(path, std::ios::app)) // SQLite would give a misleading cause.
        throw Error(msg("%1: cannot be written: %2").with(path.string(), std::generic_category().message(errno)));

    Database database = connectToCase(path, Database::Access::Create);
    const auto isBlank = [&] { return database.scalar("PRAGMA application_id") != applicationId; };
    if (isBlank()) {
        Transaction transaction(database, Transaction::Mode::Write);
        if (isBlank()) { // Another process may have been quicker.
            database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", applicationId,
                                         caseFormatVersion, createCaseSql()));
        }
        transaction.commit();
    }
    if (!hasCurrentFormat(database))
        migrateCase(database, CaseUse::Write);
    return database;
}

Database createCaseInMemory()
{
    Database database = Database::inMemory();
    database.execute(createCaseSql());
    return database;
}

} // namespace faultline::inline cases
