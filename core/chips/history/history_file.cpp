#include "core/chips/history/history_file.h"

#include "core/case/file/case_schema.h"

#include <fmt/core.h>

namespace faultline::chips {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view historyTag = "FLTH";
constexpr std::int64_t historyId = 0x464c5448;
constexpr std::size_t historyTagOffset = 68;

/// Checking all pages takes about 0.1 s at this size. In a larger file, damage shows where it is met.
constexpr std::uintmax_t largestCheckedHistory = std::uintmax_t{32} << 20;

// `time` is a `Moment::instant`. Unknown numbers are NULL, and unknown texts empty.
constexpr const char* historySchema = R"(
CREATE TABLE chip (
    id INTEGER PRIMARY KEY,
    host TEXT NOT NULL DEFAULT '', slot INTEGER,
    die_id TEXT NOT NULL DEFAULT '', serial TEXT NOT NULL DEFAULT '',
    model TEXT, bus_id TEXT, board TEXT, firmware TEXT, driver TEXT,
    replaced_at INTEGER, replaced_offset INTEGER, note TEXT,
    -- The rest follows from the other tables, unless it is stale.
    is_stale INTEGER NOT NULL DEFAULT 1, is_in_service INTEGER NOT NULL DEFAULT 1,
    state INTEGER, last_verdict INTEGER, last_time INTEGER, last_offset INTEGER, tested_at INTEGER,
    runs INTEGER, faults INTEGER);
CREATE INDEX chip_by_die ON chip (die_id) WHERE die_id <> '';
CREATE INDEX chip_by_serial ON chip (serial) WHERE serial <> '';
CREATE INDEX chip_by_host ON chip (host);
CREATE INDEX stale_chip ON chip (id) WHERE is_stale;

-- Which chip a slot has held since when. `seen` is when that was first told; a NULL chip is one that is not known.
CREATE TABLE stay (
    host TEXT NOT NULL, slot INTEGER NOT NULL, since INTEGER NOT NULL, seen INTEGER NOT NULL, chip INTEGER,
    PRIMARY KEY (host, slot, since)) WITHOUT ROWID;
CREATE INDEX stay_by_chip ON stay (chip);

CREATE TABLE host_alias (alias TEXT PRIMARY KEY, host TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE run (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chip INTEGER,
    host TEXT NOT NULL, slot INTEGER, die_id TEXT NOT NULL, serial TEXT NOT NULL,
    device INTEGER, pid INTEGER, rank INTEGER, step INTEGER,
    time INTEGER, utc_offset INTEGER, duration INTEGER,
    tool TEXT NOT NULL, version TEXT NOT NULL, test TEXT NOT NULL, raw TEXT NOT NULL,
    verdict INTEGER NOT NULL, reason TEXT NOT NULL, is_finished INTEGER NOT NULL,
    celsius INTEGER, ecc_single INTEGER, ecc_double INTEGER, ecc_added INTEGER,
    voltage_before TEXT NOT NULL, voltage_after TEXT NOT NULL,
    source TEXT NOT NULL, witnesses INTEGER NOT NULL, end_in_year INTEGER);
CREATE INDEX run_by_chip ON run (chip, time);
CREATE INDEX run_by_time ON run (time);
CREATE INDEX run_by_end ON run (end_in_year, witnesses) WHERE end_in_year IS NOT NULL;

CREATE TABLE run_output (run INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE run_key (key TEXT NOT NULL, run INTEGER NOT NULL, PRIMARY KEY (key, run)) WITHOUT ROWID;
CREATE INDEX key_by_run ON run_key (run);

CREATE TABLE fault (
    key TEXT PRIMARY KEY, chip INTEGER, host TEXT NOT NULL, slot INTEGER, time INTEGER, utc_offset INTEGER,
    kernel TEXT NOT NULL, op TEXT NOT NULL, signature TEXT NOT NULL,
    family TEXT NOT NULL, blame INTEGER NOT NULL, confidence INTEGER NOT NULL, summary TEXT NOT NULL,
    source TEXT NOT NULL, note TEXT NOT NULL);
CREATE INDEX fault_by_chip ON fault (chip, time);
CREATE INDEX fault_by_signature ON fault (signature, chip);
CREATE INDEX fault_by_time ON fault (time);

-- Runs by day since the epoch, which spares the fleet's chart a pass over all of them.
CREATE TABLE tally (day INTEGER NOT NULL, verdict INTEGER NOT NULL, runs INTEGER NOT NULL,
    PRIMARY KEY (day, verdict)) WITHOUT ROWID;

CREATE TABLE setting (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
)";

Error damagedHistory(const std::string& path)
{
    return Error(msg("%1: the history is damaged, and is left as it is. Restore it from a backup, or move it away "
                     "to start a new one.")
                     .with(path));
}

/// Of the connection's last error.
void explainIfDamaged(const Database& history)
{
    if (const int code = sqlite3_errcode(history.handle()); code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        throw damagedHistory(sqlite3_db_filename(history.handle(), "main"));
}

bool isBlankHistory(const Database& history)
{
    return history.scalar("SELECT count(*) FROM sqlite_schema") == 0;
}

/// SQLite reads the header, since it first undoes the write of a process that was killed.
Database connectToHistory(const Path& path, Database::Access access)
{
    Database history(path, access);
    const Result<bool> isBlank = attempt([&] { return isBlankHistory(history); });
    if (!isBlank)
        explainIfDamaged(history);
    if (required(isBlank) && fs::file_size(path) == 1) // SQLite takes one byte for none.
        throw damagedHistory(path);
    if (!*isBlank && history.scalar("PRAGMA application_id") != historyId)
        throw Error(msg("%1: not a Faultline history, so it is left as it is.").with(path.string()));

    if (const auto version = history.scalar("PRAGMA user_version").value_or(0); version > historyFormatVersion)
        throw Error(msg("%1: the history has format %2, and this Faultline reads up to format %3. Open it with a "
                        "newer release.")
                        .with(path.string(), version, historyFormatVersion));
    refuseActiveSchema(history);
    return history;
}

bool passesCheck(const Database& history)
{
    Statement check = history.prepare("PRAGMA quick_check(1)");
    return check.next() && check.bytes(0) == "ok";
}

} // namespace

bool isHistoryHeader(std::string_view head)
{
    return isSqliteHeader(head) && head.size() > historyTagOffset &&
           head.substr(historyTagOffset).starts_with(historyTag);
}

Database openHistoryToRead(const Path& path)
{
    if (std::error_code error; fs::exists(path, error)) {
        Database history = connectToHistory(path, Database::Access::Existing);
        history.execute("PRAGMA query_only = ON");
        if (!isBlankHistory(history))
            return history;
    }

    Database empty = Database::inMemory();
    empty.execute(historySchema);
    return empty;
}

Database openHistoryToWrite(const Path& path)
{
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error)
        throw Error(msg("%1: cannot be written: %2").with(path.string(), error.message()));

    Database history = connectToHistory(path, Database::Access::Create);
    if (fs::file_size(path) <= largestCheckedHistory) {
        const Result<bool> isSound = attempt([&] { return passesCheck(history); });
        if (!isSound)
            explainIfDamaged(history);
        if (!required(isSound))
            throw damagedHistory(path);
    }

    history.execute("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = FAST; PRAGMA cache_size = -65536");
    if (isBlankHistory(history)) {
        Transaction transaction(history, Transaction::Mode::Write);
        if (isBlankHistory(history)) // Another process may have been quicker.
            history.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", historyId,
                                        historyFormatVersion, historySchema));
        transaction.commit();
    }
    return history;
}

} // namespace faultline::chips
