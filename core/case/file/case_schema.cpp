#include "core/case/file/case_schema.h"

#include "core/base/platform/file_facts.h"

#include <fmt/core.h>

#include <fstream>

namespace faultline {
namespace {

constexpr std::string_view applicationTag = "FLTL";
constexpr std::int64_t applicationId = 0x464c544c;
constexpr std::size_t applicationIdOffset = 68;
constexpr std::size_t sqliteHeaderSize = 100;

// Ids are never reused, so a reader that outlives a replaced capture gets an error and not another's blocks.
constexpr const char* caseSchema = R"(
CREATE TABLE source (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind INTEGER NOT NULL,
    path TEXT NOT NULL,
    origin TEXT NOT NULL UNIQUE,
    fingerprint TEXT NOT NULL,
    synthetic INTEGER NOT NULL,
    report TEXT NOT NULL);

CREATE TABLE capture (
    id INTEGER PRIMARY KEY REFERENCES source ON DELETE CASCADE,
    label TEXT NOT NULL,
    host TEXT,
    rank INTEGER,
    chip TEXT,
    first_ns INTEGER,
    last_ns INTEGER,
    slices INTEGER NOT NULL,
    properties TEXT NOT NULL,
    block_index BLOB NOT NULL);

CREATE TABLE track (
    capture INTEGER NOT NULL REFERENCES capture ON DELETE CASCADE,
    number INTEGER NOT NULL,
    layer INTEGER NOT NULL,
    device INTEGER,
    heading TEXT NOT NULL,
    thread INTEGER,
    stream INTEGER,
    sort_order INTEGER NOT NULL,
    domain TEXT,
    name TEXT NOT NULL,
    type INTEGER NOT NULL,
    unit TEXT NOT NULL,
    layer_order INTEGER NOT NULL, layer_title TEXT NOT NULL,
    PRIMARY KEY (capture, number)) WITHOUT ROWID;

CREATE TABLE step (
    capture INTEGER NOT NULL REFERENCES capture ON DELETE CASCADE,
    number INTEGER NOT NULL,
    start_ns INTEGER NOT NULL,
    end_ns INTEGER NOT NULL);
CREATE INDEX step_by_capture ON step (capture);

CREATE TABLE block (
    source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    part INTEGER NOT NULL,
    number INTEGER NOT NULL,
    frame BLOB NOT NULL,
    UNIQUE (source, part, number));

CREATE TABLE bundle (
    id INTEGER PRIMARY KEY REFERENCES source ON DELETE CASCADE,
    facts BLOB NOT NULL);

CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT);

CREATE TABLE note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    versions TEXT NOT NULL,
    content TEXT,
    picture BLOB);
)";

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

Database openCaseFile(const Path& path)
{
    requireReadable(path);
    if (!isCaseHeader(headerOf(path)))
        throw Error(msg("%1: not a Faultline case.").with(path.string()));
    return connectToCase(path, Database::Access::Existing);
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
                                         caseFormatVersion, caseSchema));
        }
        transaction.commit();
    }
    return database;
}

Database createCaseInMemory()
{
    Database database = Database::inMemory();
    database.execute(caseSchema);
    return database;
}

} // namespace faultline
