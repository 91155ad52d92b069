#include "core/chips/history/history_rows.h"

#include "core/base/secrets.h"
#include "core/case/file/json_records.h"
#include "core/chips/history/assessment.h"

#include <map>

namespace faultline::chips {

namespace {

/// Reads the cells of a row from left to right, as a braced list evaluates them.
class CellReader {
public:
    explicit CellReader(const Statement& row) : m_row(row) {}

    std::string text() { return m_row.text(m_column++); }

    /// Text from a user or a tool. A history may have been written when fewer forms of secrets were known.
    std::string freeText() { return withoutSecrets(text()); }

    std::int64_t integer() { return m_row.integer(m_column++); }

    std::optional<std::int64_t> number() { return m_row.optionalInteger(m_column++); }

    /// What lies outside is unknown, so that sums and differences cannot overflow.
    std::optional<std::int64_t> within(std::int64_t lowest, std::int64_t highest = latestTime)
    {
        const std::optional<std::int64_t> value = number();
        return value >= lowest && value <= highest ? value : std::nullopt;
    }

    std::optional<Moment> moment()
    {
        const std::optional<Nanos> instant = within(-oneDay);
        const std::optional<Nanos> offset = within(-oneDay, oneDay);
        return instant ? std::optional(Moment{*instant + offset.value_or(0), offset}) : std::nullopt;
    }

    /// A value past `last` reads as `unknown`.
    template<typename Enum>
    Enum choice(Enum last, Enum unknown)
    {
        const std::int64_t value = integer();
        return value >= 0 && value <= static_cast<std::int64_t>(last) ? static_cast<Enum>(value) : unknown;
    }

    StressVerdict verdict() { return choice(StressVerdict::VoltageNotRestored, StressVerdict::Inconclusive); }

private:
    const Statement& m_row;
    int m_column = 0;
};

const std::string runColumnList =
    "id, chip, host, slot, die_id, serial, device, pid, rank, step, time, utc_offset, duration, tool, version, test, "
    "raw, verdict, reason, is_finished, celsius, ecc_single, ecc_double, ecc_added, voltage_before, voltage_after, "
    "source, witnesses, end_in_year";

const std::string faultColumnList = "key, chip, host, slot, time, utc_offset, kernel, op, signature, family, blame, "
                                    "confidence, summary, source, note";

std::string replaceStatement(const std::string& table, const std::string& columns)
{
    std::string places = "?";
    for (auto count = std::ranges::count(columns, ','); count > 0; --count)
        places += ", ?";
    return "INSERT OR REPLACE INTO " + table + " (" + columns + ") VALUES (" + places + ')';
}

} // namespace

const std::string selectRuns = "SELECT " + runColumnList + " FROM run ";
const std::string replaceRun = replaceStatement("run", runColumnList);
const std::string selectFaults = "SELECT " + faultColumnList + " FROM fault ";
const std::string replaceFault = replaceStatement("fault", faultColumnList);
const std::string selectChips =
    "SELECT id, host, slot, die_id, serial, model, bus_id, board, firmware, driver, is_in_service, replaced_at, "
    "replaced_offset, note, state, last_verdict, last_time, last_offset, tested_at, runs, faults FROM chip ";

StressRun runFrom(const Statement& row)
{
    CellReader cells(row);
    return {.id = cells.integer(),
            .chip = cells.number(),
            .where = {.host = cells.text(), .slot = cells.number(), .dieId = cells.text(), .serial = cells.text()},
            .device = cells.number(),
            .pid = cells.number(),
            .rank = cells.number(),
            .step = cells.number(),
            .time = cells.moment(),
            .duration = cells.within(0),
            .tool = cells.text(),
            .version = cells.text(),
            .test = cells.text(),
            .raw = cells.freeText(),
            .verdict = cells.verdict(),
            .reason = {cells.text()},
            .isFinished = cells.integer() != 0,
            .celsius = cells.number(),
            .eccSingle = cells.within(0),
            .eccDouble = cells.within(0),
            .eccAdded = cells.within(-latestTime),
            .voltageBefore = cells.text(),
            .voltageAfter = cells.text(),
            .source = cells.text(),
            .channels = static_cast<std::uint8_t>(cells.integer()),
            .endInYear = cells.within(0)};
}

void bindRun(Statement& statement, const StressRun& run)
{
    const ChipIdentity& where = run.where;
    statement.with(run.id == 0 ? std::nullopt : std::optional(run.id), run.chip, where.host, where.slot, where.dieId,
                   where.serial, run.device, run.pid, run.rank, run.step, instantOf(run.time), offsetOf(run.time),
                   run.duration, run.tool, run.version, run.test, run.raw, run.verdict, run.reason.pattern,
                   run.isFinished, run.celsius, run.eccSingle, run.eccDouble, run.eccAdded, run.voltageBefore,
                   run.voltageAfter, run.source, run.channels, run.endInYear);
}

PastFault faultFrom(const Statement& row)
{
    CellReader cells(row);
    return {.key = cells.text(),
            .chip = cells.number(),
            .host = cells.text(),
            .slot = cells.number(),
            .time = cells.moment(),
            .kernel = cells.text(),
            .op = cells.text(),
            .signature = cells.text(),
            .family = cells.text(),
            .blame = cells.choice(failures::Blame::Undetermined, failures::Blame::Undetermined),
            .confidence = cells.choice(failures::Confidence::Certain, failures::Confidence::Possible),
            .summary = fromJson<Message>(cells.text()),
            .source = cells.text(),
            .note = cells.freeText()};
}

void bindFault(Statement& statement, const PastFault& fault)
{
    statement.with(fault.key, fault.chip, fault.host, fault.slot, instantOf(fault.time), offsetOf(fault.time),
                   fault.kernel, fault.op, fault.signature, fault.family, fault.blame, fault.confidence,
                   toJson(fault.summary), fault.source, fault.note);
}

ChipSummary chipFrom(const Statement& row)
{
    CellReader cells(row);
    ChipSummary chip{.id = cells.integer(),
                     .identity = {.host = cells.text(),
                                  .slot = cells.number(),
                                  .dieId = cells.text(),
                                  .serial = cells.text(),
                                  .model = cells.text(),
                                  .busId = cells.text(),
                                  .board = cells.text(),
                                  .firmware = cells.text(),
                                  .driver = cells.text()},
                     .isInService = cells.integer() != 0,
                     .replaced = cells.moment(),
                     .note = cells.freeText(),
                     .state = cells.choice(ChipState::Faulty, ChipState::Untested),
                     .lastVerdict = cells.verdict(),
                     .lastRun = cells.moment(),
                     .testedAt = cells.within(-oneDay),
                     .runCount = cells.integer(),
                     .faultCount = cells.integer()};
    if (chip.runCount == 0)
        chip.lastVerdict.reset();
    return chip;
}

ChipRecord readChipRecord(const Database& history, std::int64_t chip)
{
    Statement summary = history.prepare(selectChips + "WHERE id = ?");
    if (!summary.with(chip).next())
        throw Error(msg("The history has no chip with the id %1.").with(chip));

    ChipRecord record{chipFrom(summary)};
    record.runs = allRows(history.prepare(selectRuns + "WHERE chip = ? ORDER BY time, id").with(chip), runFrom);
    record.faults = allRows(history.prepare(selectFaults + "WHERE chip = ? ORDER BY time").with(chip), faultFrom);
    Statement chips = history.prepare("SELECT count(DISTINCT chip) FROM fault WHERE signature = ? AND signature <> ''");
    std::map<std::string, std::int64_t> chipCounts;
    for (PastFault& fault : record.faults) {
        const auto [count, isNew] = chipCounts.try_emplace(fault.signature);
        if (isNew && chips.with(fault.signature).next())
            count->second = chips.integer(0);
        fault.chipsWithSignature = count->second;
    }

    record.assessment = assess(record.runs, record.faults);
    record.state = record.assessment.state;
    record.runCount = std::ssize(record.runs);
    record.faultCount = std::ssize(record.faults);
    record.lastVerdict = record.runs.empty() ? std::nullopt : std::optional(record.runs.back().verdict);
    record.lastRun = record.runs.empty() ? std::nullopt : record.runs.back().time;
    record.testedAt.reset();
    for (const StressRun& run : record.runs) {
        if (run.isConclusive())
            record.testedAt = instantOf(run.time);
    }

    Statement held =
        history.prepare("SELECT 1 FROM stay AS own WHERE chip = ? AND NOT EXISTS "
                        "(SELECT 1 FROM stay WHERE host = own.host AND slot = own.slot AND since > own.since)");
    record.isInService = record.identity.slot ? held.with(chip).next() : !record.replaced;
    return record;
}

std::string knownHostName(const Database& history, std::string_view name)
{
    Statement alias = history.prepare("SELECT host FROM host_alias WHERE alias = ?");
    return alias.with(plainHostName(name)).next() ? alias.text(0) : plainHostName(name);
}

} // namespace faultline::chips
