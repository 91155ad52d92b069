#include "core/chips/history/history_writer.h"

#include "core/base/secrets.h"
#include "core/chips/history/chip_registry.h"
#include "core/chips/history/fault_entry.h"
#include "core/chips/history/history_file.h"
#include "core/chips/history/history_rows.h"
#include "core/chips/history/run_entry.h"

namespace faultline::chips {

namespace {

constexpr std::size_t rowsPerTransaction = 2000;

/// With their keys and outputs.
std::vector<StressRun> wholeRunsAfter(const Database& history, std::int64_t id)
{
    Statement page = history.prepare(selectRuns + "WHERE id > ? ORDER BY id LIMIT ?");
    Statement keys = history.prepare("SELECT key FROM run_key WHERE run = ?");
    Statement output = history.prepare("SELECT text FROM run_output WHERE run = ?");
    std::vector<StressRun> runs = allRows(page.with(id, rowsPerTransaction), runFrom);
    for (StressRun& run : runs) {
        run.keys = allRows(keys.with(run.id), [](const Statement& row) { return row.text(0); });
        run.output = output.with(run.id).next() ? output.text(0) : "";
    }
    return runs;
}

} // namespace

EntryCounts& EntryCounts::operator+=(const EntryCounts& other)
{
    added += other.added;
    completed += other.completed;
    known += other.known;
    withoutChip += other.withoutChip;
    failedWithoutChip += other.failedWithoutChip;
    return *this;
}

HistoryWriter::HistoryWriter(const Path& path) : m_history(openHistoryToWrite(path)) {}

template<typename Edit>
void HistoryWriter::transact(const Edit& edit)
{
    Transaction transaction(m_history, Transaction::Mode::Write);
    {
        StatementCache sql(m_history);
        edit(sql);
    }
    transaction.commit();
}

EntryCounts HistoryWriter::add(std::span<StressRun> runs)
{
    EntryCounts counts;
    transact([&](StatementCache& sql) {
        RunEntry entry(sql);
        for (StressRun& run : runs)
            counts += entry.enter(run);
    });
    return counts;
}

EntryCounts HistoryWriter::add(std::span<const PastFault> faults)
{
    EntryCounts counts;
    transact([&](StatementCache& sql) {
        FaultEntry entry(sql, FaultEntry::Mode::Complete);
        for (const PastFault& fault : faults)
            entry.enter(fault);
        counts = entry.finish();
    });
    return counts;
}

void HistoryWriter::correct(std::span<const PastFault> faults, const Progress& progress)
{
    transact([&](StatementCache& sql) {
        FaultEntry entry(sql, FaultEntry::Mode::Correct);
        for (const PastFault& fault : faults) {
            progress.throwIfCancelled();
            entry.enter(fault);
        }
        entry.finish();
    });
}

void HistoryWriter::rememberNamedHost(std::string_view host)
{
    m_history.prepare("INSERT OR IGNORE INTO setting VALUES ('named_host ' || ?1, ?1)")
        .with(knownHostName(m_history, host))
        .run();
}

void HistoryWriter::removeRuns(std::span<const std::int64_t> ids)
{
    transact([&](StatementCache& sql) {
        for (const std::int64_t id : ids)
            RunEntry(sql).remove(id);
    });
}

void HistoryWriter::markReplaced(std::int64_t chip, const Moment& time, const std::string& note)
{
    transact([&](StatementCache& sql) { ChipRegistry(sql).replace(chip, time, withoutSecrets(note)); });
}

void HistoryWriter::noteChips(std::span<const ChipIdentity> chips, const Moment& time)
{
    transact([&](StatementCache& sql) {
        for (const ChipIdentity& chip : chips)
            ChipRegistry(sql).chipOf(chip, time.instant());
    });
}

/// Many hosts call themselves `localhost`, and clones may share any other name. The first to claim a name keeps it.
std::string HistoryWriter::nameHost(std::string_view destination, std::string_view ownName)
{
    const std::string own = plainHostName(ownName);
    std::string name = knownHostName(m_history, destination.empty() ? own : destination);
    if (destination.empty() || own.empty() || own == name || own.starts_with("localhost"))
        return name;

    transact([&](StatementCache& sql) {
        const auto hasChips = [&](const std::string& host) {
            return sql.number("SELECT 1 FROM chip WHERE host = ?", host).has_value();
        };
        if (sql.number("SELECT 1 FROM host_alias WHERE ? IN (alias, host)", own) || (hasChips(own) && hasChips(name)))
            return;
        // The name that has chips already stays, and the other becomes its alias.
        std::string alias = own;
        if (hasChips(own))
            std::swap(alias, name);
        sql.run("INSERT OR IGNORE INTO host_alias VALUES (?, ?)", alias, name);
    });
    return name;
}

/// In the order of time, so that each replacement finds the chip that it is about.
void HistoryWriter::mergeChips(const Database& other)
{
    const auto aliases = allRows(other.prepare("SELECT alias, host FROM host_alias").with(),
                                 [](const Statement& row) { return std::pair(row.text(0), row.text(1)); });
    for (const auto& [alias, host] : aliases)
        nameHost(host, alias);

    transact([&](StatementCache& sql) {
        ChipRegistry registry(sql);
        Statement stays = other.prepare("SELECT chip, host, slot, seen FROM stay WHERE chip NOT NULL UNION ALL "
                                        "SELECT id, host, NULL, 0 FROM chip WHERE slot IS NULL ORDER BY 4");
        Statement chips = other.prepare(selectChips + "WHERE id = ?");
        while (stays.next() && chips.with(stays.integer(0)).next()) {
            ChipSummary chip = chipFrom(chips);
            chip.identity.host = knownHostName(m_history, stays.text(1));
            chip.identity.slot = stays.optionalInteger(2);
            const Nanos seen = std::min(stays.integer(3), chip.replaced ? chip.replaced->instant() - 1 : latestTime);
            const std::optional<std::int64_t> own = registry.chipOf(chip.identity, seen);
            if (own && chip.replaced && !sql.number("SELECT replaced_at FROM chip WHERE id = ?", own))
                registry.replace(*own, *chip.replaced, chip.note);
        }
    });
}

EntryCounts HistoryWriter::merge(const Path& other, Progress& progress)
{
    if (std::error_code error; equivalent(other, sqlite3_db_filename(m_history.handle(), "main"), error))
        throw Error(msg("%1: this is your own history.").with(other.string()));
    const Database source = openHistoryToRead(other);
    if (source.scalar("SELECT value FROM setting WHERE key = 'synthetic_now'"))
        throw Error(msg("%1: this history is synthetic, and stays apart from real ones.").with(other.string()));

    mergeChips(source);
    progress.expect(static_cast<std::uint64_t>(source.scalar("SELECT count(*) FROM run").value_or(0)));
    EntryCounts counts;
    std::vector<StressRun> runs = wholeRunsAfter(source, 0);
    while (!runs.empty()) {
        const std::int64_t lastId = runs.back().id; // `add` replaces the ids with those of this history.
        counts += add(runs);
        progress.advance(runs.size());
        runs = wholeRunsAfter(source, lastId);
    }
    counts += add(allRows(source.prepare(selectFaults).with(), faultFrom));
    return counts;
}

void HistoryWriter::markSynthetic(const Moment& now)
{
    m_history.prepare("INSERT OR REPLACE INTO setting VALUES ('synthetic_now', ?)").with(now.instant()).run();
}

void HistoryWriter::summarize()
{
    constexpr std::size_t chipsPerTransaction = 200;
    bool mayHaveMore = true;
    while (mayHaveMore) {
        transact([&](StatementCache& sql) {
            const auto stale = allRows(sql["SELECT id FROM chip WHERE is_stale LIMIT ?"].with(chipsPerTransaction),
                                       [](const Statement& row) { return row.integer(0); });
            for (const std::int64_t id : stale) {
                const ChipRecord chip = readChipRecord(m_history, id);
                sql.run("UPDATE chip SET is_stale = 0, is_in_service = ?, state = ?, last_verdict = ?, last_time = ?, "
                        "last_offset = ?, tested_at = ?, runs = ?, faults = ? WHERE id = ?",
                        chip.isInService, chip.state, chip.lastVerdict, instantOf(chip.lastRun), offsetOf(chip.lastRun),
                        chip.testedAt, chip.runCount, chip.faultCount, id);
            }
            mayHaveMore = stale.size() == chipsPerTransaction;
        });
    }
}

} // namespace faultline::chips
