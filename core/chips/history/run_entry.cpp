#include "core/chips/history/run_entry.h"

#include "core/base/secrets.h"
#include "core/chips/history/history_rows.h"

namespace faultline::chips {

// One test may reach the history several times, and must count once. A new run is compared with the stored ones in
// three ways, in this order:
//
//     1. By key: the same text was imported again, or `stress run` enters the end of a test whose start it entered.
//     2. By its end: one call of torch_npu is told through another channel. The console says "[W302 09:31:12] Stress
//        detect failed", and the plog has the same end, with the process and the device.
//     3. By its start: `stress run` lost sight of a test, and its result is imported later.
//
// A run that is found is joined with the stored one, so that each fills the other's gaps.

namespace {

/// How far the end of one call may lie apart in a plog, on the console and in a record.
constexpr std::int64_t channelSlackSeconds = 3;

template<typename Value>
bool mayBeEqual(const std::optional<Value>& a, const std::optional<Value>& b)
{
    return !a || !b || a == b;
}

bool mayBeEqual(const std::string& a, const std::string& b)
{
    return a.empty() || b.empty() || a == b;
}

Nanos clocksApart(const StressRun& a, const StressRun& b)
{
    return a.time && b.time ? std::abs(a.time->clock - b.time->clock) : 0;
}

/// A return value cannot tell that a test was skipped, but a log can.
bool isSkipOf(const StressRun& skipped, const StressRun& other)
{
    return skipped.verdict == StressVerdict::NotRun && other.channels >= RecordChannel &&
           (other.verdict == StressVerdict::Pass || other.verdict == StressVerdict::Inconclusive);
}

bool mayBeOneCall(const StressRun& a, const StressRun& b)
{
    return mayBeEqual(a.where.host, b.where.host) && mayBeEqual(a.device, b.device) && mayBeEqual(a.pid, b.pid) &&
           mayBeEqual(a.rank, b.rank) && mayBeEqual(a.test, b.test) && clocksApart(a, b) < oneDay &&
           (a.verdict == b.verdict || isSkipOf(a, b) || isSkipOf(b, a));
}

/// The account that knows the end goes first, then the better channel. Of two alike, the first result or the
/// last news stands.
StressRun joinedRun(const StressRun& stored, const StressRun& fresh)
{
    const bool isFreshBetter =
        std::pair(fresh.isFinished, fresh.channels) > std::pair(stored.isFinished, stored.channels) ||
        (!stored.isFinished && fresh.channels == stored.channels);
    StressRun run = isFreshBetter ? fresh : stored;
    const StressRun& other = isFreshBetter ? stored : fresh;
    if (isSkipOf(other, run)) {
        run.verdict = other.verdict;
        run.reason = other.reason;
    }
    if ((stored.channels & fresh.channels) == 0 && fresh.channels != 0 && stored.channels != 0)
        run.output += '\n' + other.output;

    run.completeFrom(other);
    run.id = stored.id;
    run.chip = stored.chip;
    run.keys = fresh.keys;
    return run;
}

bool hasGained(const StressRun& run, const StressRun& stored)
{
    const auto facts = [](const StressRun& one) {
        return std::tie(one.isFinished, one.channels, one.where.host, one.where.slot, one.where.dieId, one.device,
                        one.time, one.reason);
    };
    return facts(run) != facts(stored);
}

} // namespace

EntryCounts RunEntry::enter(StressRun& run)
{
    run.where.host = knownHostName(m_sql.database(), run.where.host);
    maskSecrets(run.raw);
    maskSecrets(run.output);
    std::optional<StressRun> stored = findByKey(run);
    if (!stored)
        stored = findInOtherChannel(run);
    if (!stored)
        stored = findInterrupted(run);

    EntryCounts counts;
    if (stored) {
        Statement& output = m_sql["SELECT text FROM run_output WHERE run = ?"].with(stored->id);
        stored->output = output.next() ? output.text(0) : "";
        run = joinedRun(*stored, run);
    }
    if (!stored) {
        run.id = 0;
        write(run);
        counts.added = 1;
    } else if (hasGained(run, *stored)) {
        count(*stored, -1);
        m_chips.markStale(stored->chip);
        write(run);
        counts.completed = 1;
    } else {
        counts.known = 1;
    }
    for (const std::string& key : run.keys)
        m_sql.run("INSERT OR IGNORE INTO run_key VALUES (?, ?)", key, run.id);
    counts.withoutChip = run.chip ? 0 : 1;
    counts.failedWithoutChip = !run.chip && run.hasFailed() ? 1 : 0;
    return counts;
}

std::optional<StressRun> RunEntry::findByKey(const StressRun& run)
{
    static const std::string byKey = selectRuns + "WHERE id IN (SELECT run FROM run_key WHERE key = ?)";
    for (const std::string& key : run.keys) {
        for (const StressRun& stored : allRows(m_sql[byKey].with(key), runFrom)) {
            // One channel tells a call's start, and another its end.
            const Nanos slack = run.channels == 0 ? 0 : stored.duration.value_or(0) + channelSlackSeconds * oneSecond;
            const bool isSameTime = !stored.isFinished || !run.isFinished || clocksApart(run, stored) <= slack;
            const bool isSameDevice = !stored.isFinished || mayBeEqual(run.device, stored.device);
            if (isSameTime && isSameDevice &&
                mayBeEqual(run.where.host, knownHostName(m_sql.database(), stored.where.host)))
                return stored;
        }
    }
    return std::nullopt;
}

std::optional<StressRun> RunEntry::findInOtherChannel(const StressRun& run)
{
    static const std::string byEnd = selectRuns + "WHERE end_in_year BETWEEN ?1 - ?2 AND ?1 + ?2 AND "
                                                  "witnesses & ?3 = 0 ORDER BY abs(end_in_year - ?1)";
    if (!run.endInYear)
        return std::nullopt;

    Statement& row = m_sql[byEnd].with(run.endInYear, channelSlackSeconds, run.channels);
    while (row.next()) {
        if (StressRun stored = runFrom(row); mayBeOneCall(run, stored))
            return stored;
    }
    return std::nullopt;
}

/// The start that `stress run` entered before it lost sight of the test. The tool tells a later time, once it has
/// loaded.
std::optional<StressRun> RunEntry::findInterrupted(const StressRun& run)
{
    static const std::string started =
        selectRuns + "WHERE chip IN (SELECT chip FROM stay WHERE host = ?1 AND slot = ?2) AND time BETWEEN ?3 AND ?4 "
                     "AND NOT is_finished AND witnesses = 0 AND tool = ?5 AND test = ?6 ORDER BY time DESC";
    if (!run.isFinished || !run.time || run.source == ownTestSource)
        return std::nullopt;

    const Nanos time = run.time->instant();
    Statement& row = m_sql[started].with(run.where.host, run.where.slot, time - 10 * oneMinute, time + oneMinute,
                                         run.tool, run.test);
    return row.next() ? std::optional(runFrom(row)) : std::nullopt;
}

void RunEntry::remove(std::int64_t id)
{
    const std::vector<StressRun> stored = allRows(m_sql[selectRuns + "WHERE id = ?"].with(id), runFrom);
    if (stored.empty())
        throw Error(msg("The history has no run with the id %1.").with(id));

    count(stored.front(), -1);
    m_chips.markStale(stored.front().chip);
    for (const char* removal :
         {"DELETE FROM run WHERE id = ?", "DELETE FROM run_output WHERE run = ?", "DELETE FROM run_key WHERE run = ?"})
        m_sql.run(removal, id);
}

void RunEntry::write(StressRun& run)
{
    run.chip = m_chips.chipOf(run.where, instantOf(run.time));
    bindRun(m_sql[replaceRun], run);
    m_sql[replaceRun].run();
    run.id = m_sql.database().lastInsertedId();

    if (!run.output.empty())
        m_sql.run("INSERT OR REPLACE INTO run_output VALUES (?, ?)", run.id, run.output);
    count(run, 1);
}

void RunEntry::count(const StressRun& run, int change)
{
    if (run.time)
        m_sql.run("INSERT INTO tally VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET runs = runs + ?3",
                  run.time->instant() / oneDay, run.verdict, change);
}

} // namespace faultline::chips
