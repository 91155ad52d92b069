#include "core/chips/history/history.h"

#include "core/base/natural_order.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/chips/history/assessment.h"
#include "core/chips/history/history_file.h"
#include "core/chips/history/history_rows.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace faultline::chips {

namespace {

constexpr const char* syntheticNowQuery = "SELECT value FROM setting WHERE key = 'synthetic_now'";

const std::string isFailureSql =
    fmt::format("verdict IN ({}, {}, {})", static_cast<int>(StressVerdict::HardwareFault),
                static_cast<int>(StressVerdict::Degraded), static_cast<int>(StressVerdict::VoltageNotRestored));

std::int64_t firstInteger(const Statement& row)
{
    return row.integer(0);
}

/// The stored state of a chip leaves out the failures of its host that name no chip, since it does not follow them.
ChipRecord readChipOnItsHost(const Database& history, std::int64_t chip)
{
    ChipRecord record = readChipRecord(history, chip);
    Statement failed =
        history.prepare(selectRuns + "WHERE chip IS NULL AND host = nullif(?, '') AND (slot IS NULL OR slot = ?) AND " +
                        isFailureSql + " ORDER BY time, id");
    const std::vector<StressRun> failuresOfHost =
        allRows(failed.with(record.identity.host, record.identity.slot), runFrom);
    if (record.isInService && !failuresOfHost.empty()) {
        record.assessment = assess(record.runs, record.faults, failuresOfHost);
        record.state = record.assessment.state;
    }
    return record;
}

Message countPatternOf(ChipState state)
{
    switch (state) {
    case ChipState::Healthy:
        return msg("%1 healthy");
    case ChipState::Untested:
        return msg("%1 untested");
    case ChipState::Watch:
        return msg("%1 to watch");
    case ChipState::Suspect:
        return msg("%1 suspect");
    case ChipState::Faulty:
        return msg("%1 faulty");
    }
    return {};
}

/// `node9` before `node10`.
bool sitsBefore(const ChipSummary& a, const ChipSummary& b)
{
    if (a.identity.host != b.identity.host)
        return precedesNaturally(a.identity.host, b.identity.host);
    return std::tie(a.identity.slot, a.id) < std::tie(b.identity.slot, b.id);
}

} // namespace

Message Fleet::headline() const
{
    std::map<ChipState, std::int64_t, std::greater<>> counts;
    std::set<std::string_view> hosts;
    std::size_t total = 0;
    for (const ChipSummary& chip : chips) {
        if (!chip.isInService)
            continue;
        ++counts[chip.state];
        ++total;
        hosts.insert(chip.identity.host);
    }
    const Message strays = failuresWithoutChip == 0 ? Message()
                                                    : counted(static_cast<std::size_t>(failuresWithoutChip),
                                                              msg(" %1 test failed on a chip that is not known."),
                                                              msg(" %1 tests failed on chips that are not known."));
    if (total == 0)
        return msg("The history knows no chip yet.%1").with(strays);

    std::vector<Message> parts;
    for (const auto& [state, count] : counts)
        parts.push_back(countPatternOf(state).with(formatCount(count)));
    return msg("%1 on %2: %3.%4")
        .with(counted(total, msg("%1 chip"), msg("%1 chips")), counted(hosts.size(), msg("%1 host"), msg("%1 hosts")),
              joined(parts, ", "), strays);
}

History::History(const Path& path) : m_history(openHistoryToRead(path)) {}

Fleet History::fleet() const
{
    const Transaction reading(m_history, Transaction::Mode::Read);
    const std::string isToAssess =
        "(is_stale OR host IN (SELECT host FROM run WHERE chip IS NULL AND " + isFailureSql + "))";
    Fleet fleet{.chips = allRows(m_history.prepare(selectChips + "WHERE NOT " + isToAssess).with(), chipFrom),
                .days = days(),
                .runsWithoutChip = m_history.scalar("SELECT count(*) FROM run WHERE chip IS NULL").value_or(0),
                .faultsWithoutChip = m_history.scalar("SELECT count(*) FROM fault WHERE chip IS NULL").value_or(0),
                .failuresWithoutChip =
                    m_history.scalar("SELECT count(*) FROM run WHERE chip IS NULL AND " + isFailureSql).value_or(0),
                .now = now(),
                .isSynthetic = isSynthetic()};
    Statement toAssess = m_history.prepare("SELECT id FROM chip WHERE " + isToAssess);
    while (toAssess.next())
        fleet.chips.push_back(readChipOnItsHost(m_history, toAssess.integer(0)));
    std::ranges::sort(fleet.chips, sitsBefore);
    return fleet;
}

std::vector<DayTally> History::days() const
{
    std::map<std::int64_t, DayTally> byDay;
    const auto tallyOf = [&](std::int64_t day) -> DayTally& {
        return byDay.try_emplace(day, DayTally{day}).first->second;
    };
    Statement runs = m_history.prepare("SELECT day, verdict, runs FROM tally"
                                       " WHERE runs > 0 AND verdict BETWEEN 0 AND 5 AND day BETWEEN 0 AND ?");
    runs.with(latestTime / oneDay);
    while (runs.next())
        tallyOf(runs.integer(0)).runs.at(static_cast<std::size_t>(runs.integer(1))) = runs.integer(2);
    Statement faults = m_history.prepare("SELECT time / ? FROM fault WHERE time BETWEEN 0 AND ?");
    faults.with(oneDay, latestTime);
    while (faults.next())
        ++tallyOf(faults.integer(0)).faults;

    std::vector<DayTally> all;
    all.reserve(byDay.size());
    for (const auto& [day, tally] : byDay)
        all.push_back(tally);
    return all;
}

ChipRecord History::record(std::int64_t chip) const
{
    const Transaction reading(m_history, Transaction::Mode::Read);
    ChipRecord record = readChipOnItsHost(m_history, chip);
    Statement mates = m_history.prepare("SELECT chip FROM stay WHERE host = ? AND slot = ? AND chip <> ? "
                                        "GROUP BY chip ORDER BY max(since)");
    mates.with(record.identity.host, record.identity.slot, chip);
    while (mates.next())
        record.slotMates.push_back(readChipRecord(m_history, mates.integer(0)));
    return record;
}

std::optional<std::int64_t> History::chipAt(std::string_view host, std::int64_t slot, Nanos time) const
{
    Statement stay =
        m_history.prepare("SELECT chip FROM stay WHERE host = ? AND slot = ? AND since <= ? ORDER BY since DESC");
    return stay.with(knownHostName(m_history, host), slot, time).next() ? stay.optionalInteger(0) : std::nullopt;
}

std::optional<std::int64_t> History::chipNamed(const std::string& name) const
{
    Statement chip = m_history.prepare("SELECT id FROM chip WHERE id = ? OR die_id = nullif(?, '') OR "
                                       "serial = nullif(?3, '') COLLATE NOCASE OR (board = nullif(?3, '') AND (SELECT "
                                       "count(*) FROM chip WHERE board = ?3) = 1)");
    return chip.with(parseInteger(name), plainDieId(name), name).next() ? chip.optionalInteger(0) : std::nullopt;
}

std::string History::nameOfHost(std::string_view name) const
{
    return knownHostName(m_history, name);
}

std::string History::modelOn(std::string_view host) const
{
    Statement model = m_history.prepare("SELECT model FROM chip WHERE host = ? AND model <> ''");
    return model.with(knownHostName(m_history, host)).next() ? model.text(0) : "";
}

/// Newest first. Only conditions that are set go into the query, so that it can use an index.
Statement History::filtered(const std::string& select, const HistoryFilter& filter, bool isOfRuns) const
{
    std::string sql = select + "WHERE (?1 = '' OR host = ?1)";
    sql += isOfRuns ? " AND (?2 = '' OR test = ?2 COLLATE NOCASE)" : " AND ?2 NOT NULL";
    const auto require = [&sql](std::string_view condition, std::optional<std::int64_t> value) {
        if (value)
            sql += fmt::format(" AND {} {}", condition, *value);
    };
    require(isOfRuns ? "coalesce(slot, device) =" : "slot =", filter.device);
    require("chip =", filter.chip);
    const auto bound = [&](std::string_view order, const std::optional<Moment>& moment, Nanos zoneSlack) {
        if (!moment)
            return;
        require(fmt::format("time {}", order), moment->instant() + (moment->utcOffset ? 0 : zoneSlack));
        if (!moment->utcOffset)
            require(fmt::format("time + coalesce(utc_offset, 0) {}", order), moment->clock);
    };
    bound(">=", filter.since, -oneDay);
    bound("<=", filter.until, oneDay);
    if (isOfRuns && filter.verdict)
        require("verdict =", static_cast<std::int64_t>(*filter.verdict));

    Statement query = m_history.prepare(sql + " ORDER BY time DESC, rowid DESC LIMIT ?3");
    query.with(knownHostName(m_history, filter.host), filter.test,
               filter.newest == 0 ? -1 : static_cast<std::int64_t>(filter.newest));
    return query;
}

void History::forEachRun(const HistoryFilter& filter, bool withOutput,
                         const std::function<void(StressRun)>& visit) const
{
    constexpr std::size_t pageSize = 1000;
    Statement wanted = filtered("SELECT id FROM run ", filter, true);
    std::vector<std::int64_t> ids = allRows(wanted, firstInteger);
    while (!ids.empty()) {
        std::vector<StressRun> page;
        {
            const Transaction reading(m_history, Transaction::Mode::Read);
            Statement run = m_history.prepare(selectRuns + "WHERE id = ?");
            for (; !ids.empty() && page.size() < pageSize; ids.pop_back()) {
                if (!run.with(ids.back()).next())
                    continue;
                page.push_back(runFrom(run));
                if (withOutput)
                    page.back().output = outputOf(ids.back());
            }
        }
        for (StressRun& run : page)
            visit(std::move(run));
    }
}

std::vector<StressRun> History::runs(const HistoryFilter& filter) const
{
    std::vector<StressRun> all;
    forEachRun(filter, false, [&all](StressRun run) { all.push_back(std::move(run)); });
    return all;
}

std::string History::outputOf(std::int64_t run) const
{
    Statement output = m_history.prepare("SELECT text FROM run_output WHERE run = ?");
    return output.with(run).next() ? withoutSecrets(output.text(0)) : "";
}

std::vector<PastFault> History::faults(const HistoryFilter& filter) const
{
    Statement wanted = filtered(selectFaults, filter, false);
    std::vector<PastFault> all = allRows(wanted, faultFrom);
    std::ranges::reverse(all);
    return all;
}

std::vector<PastFault> History::faultsWithSignature(const std::string& signature) const
{
    return allRows(
        m_history.prepare(selectFaults + "WHERE signature = ? AND signature <> '' ORDER BY time").with(signature),
        faultFrom);
}

std::optional<PastFault> History::fault(const std::string& key) const
{
    Statement row = m_history.prepare(selectFaults + "WHERE key = ?");
    return row.with(key).next() ? std::optional(faultFrom(row)) : std::nullopt;
}

bool History::wasNamed(const std::string& host) const
{
    return m_history.prepare("SELECT 1 FROM setting WHERE key = 'named_host ' || ?").with(host).next();
}

std::set<std::string> History::hostNames() const
{
    Statement hosts =
        m_history.prepare("SELECT host FROM chip UNION SELECT host FROM stay UNION SELECT host FROM fault "
                          "UNION SELECT host FROM run WHERE chip IS NULL UNION SELECT host FROM host_alias UNION "
                          "SELECT alias FROM host_alias "
                          "UNION SELECT value FROM setting WHERE key GLOB 'named_host *'");
    std::set<std::string> names;
    while (hosts.next())
        names.insert(hosts.text(0));
    names.erase("");
    return names;
}

bool History::isSynthetic() const
{
    return m_history.scalar(syntheticNowQuery).has_value();
}

Nanos History::now() const
{
    return m_history.scalar(syntheticNowQuery).value_or(Moment::now().instant());
}

} // namespace faultline::chips
