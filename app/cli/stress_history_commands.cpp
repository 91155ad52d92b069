#include "app/cli/choice_option.h"
#include "app/cli/command.h"
#include "app/cli/report_options.h"
#include "app/cli/stress_options.h"
#include "app/cli/terminal.h"
#include "core/chips/chip_document.h"
#include "core/chips/history/history_tables.h"
#include "core/chips/history/history_writer.h"
#include "core/workspace/report/chip_report.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace faultline::app {

namespace {

enum class HistoryRows : std::uint8_t { Runs, Chips, Faults };

struct HistoryListOptions : ChipOptions {
    HistoryRows rows = HistoryRows::Runs;
    chips::HistoryFilter filter;
    chips::ChipFilter chips;
    std::optional<chips::Moment> since;
    std::optional<chips::Moment> until;
    std::optional<std::size_t> top;
    bool withOutput = false;

    chips::Audience audience() const
    {
        return format == OutputFormat::Text ? chips::Audience::People : chips::Audience::Scripts;
    }
};

chips::HistoryFilter historyFilterOf(const HistoryListOptions& options, const chips::History& history)
{
    constexpr std::size_t rowsForPeople = 100;
    chips::HistoryFilter filter = options.filter;
    filter.host = options.host;
    filter.device = options.device;
    filter.chip = options.chip.empty() ? std::nullopt : std::optional(options.chipIn(history));
    filter.since = options.since;
    filter.until = options.until;
    if (filter.until && filter.until->clock % oneDay == 0) // A date stands for all of its day.
        filter.until->clock += oneDay - 1;
    filter.newest = options.top.value_or(options.format == OutputFormat::Text ? rowsForPeople : 0);
    return filter;
}

/// Returns how many there were.
std::size_t listRuns(const HistoryListOptions& options, const chips::History& history,
                     const chips::HistoryFilter& filter)
{
    if (options.format == OutputFormat::Text && !options.withOutput) {
        const std::vector<chips::StressRun> runs = history.runs(filter);
        printStressRuns(runs, options.format);
        return runs.size();
    }

    std::size_t count = 0;
    const std::unique_ptr<TableWriter> writer = TableWriter::create(options.format, std::cout);
    writer->begin(chips::stressRunColumns());
    history.forEachRun(filter, options.withOutput, [&](const chips::StressRun& run) {
        writer->add(chips::stressRunCells(run, options.audience()));
        ++count;
    });
    writer->end();
    return count;
}

std::size_t listChips(const HistoryListOptions& options, const chips::History& history,
                      const chips::HistoryFilter& filter)
{
    chips::Fleet fleet = history.fleet();
    const std::string host = history.nameOfHost(filter.host);
    if (options.format == OutputFormat::Text)
        std::cout << printable(fleet.headline()) << "\n\n";

    std::erase_if(fleet.chips, [&](const chips::ChipSummary& chip) {
        return !options.chips.accepts(chip, fleet.now) || (!host.empty() && chip.identity.host != host) ||
               (filter.device && chip.identity.slot != filter.device) || (filter.chip && chip.id != filter.chip);
    });
    printBrief(chips::fleetTable(fleet.chips, fleet.now, options.audience()), options.format,
               {"chip_id", "host", "physical_id", "assessment", "verdict", "time", "untested_days", "runs", "faults",
                "identified_by", "in_service"});
    return fleet.chips.size();
}

ExitStatus runStressHistory(const HistoryListOptions& options)
{
    const chips::History history(options.path());
    const chips::HistoryFilter filter = historyFilterOf(options, history);
    std::size_t count = 0;
    if (options.rows == HistoryRows::Runs) {
        count = listRuns(options, history, filter);
    } else if (options.rows == HistoryRows::Chips) {
        count = listChips(options, history, filter);
    } else {
        const Table faults = chips::pastFaultTable(history.faults(filter), options.audience());
        printBrief(faults, options.format, {"time", "host", "physical_id", "op", "blame", "summary", "note"});
        count = faults.rows.size();
    }

    if (history.isSynthetic())
        printDiagnostic("note", msg("This history is synthetic: no NPU measured it."));
    if (count == 0)
        printDiagnostic("note",
                        msg("Nothing in the history matches. `faultline stress run` and `stress import` fill it."));
    else if (count == filter.newest && !options.top && options.rows != HistoryRows::Chips)
        printDiagnostic("note", msg("These are the newest %1. --top 0 lists all.").with(count));
    return ExitStatus::Done;
}

/// A filter that the rows do not have would be ignored.
void checkHistoryFilters(HistoryListOptions& options, const CLI::App& app)
{
    if (app.count("--by") == 0 && app.count("--assessment") + app.count("--untested-for") > 0)
        options.rows = HistoryRows::Chips;

    const auto refuseUnless = [&app](bool fits, std::initializer_list<const char*> names, const Message& advice) {
        for (const char* name : names) {
            if (!fits && app.count(name) > 0)
                throw CLI::ValidationError(name, printable(advice));
        }
    };
    refuseUnless(options.rows == HistoryRows::Runs, {"--test", "--verdict", "--with-output"},
                 msg("goes with --by run"));
    refuseUnless(options.rows == HistoryRows::Chips, {"--assessment", "--untested-for"}, msg("goes with --by chip"));
    refuseUnless(options.rows != HistoryRows::Chips, {"--since", "--until", "--top"}, msg("goes with runs and faults"));
}

void printChipForPeople(const chips::ChipRecord& chip)
{
    constexpr std::size_t runsShown = 10;
    document::Document document;
    chips::addChip(document, chip);
    printDocument(document);
    std::cout << '\n';
    printStressRuns(std::span(chip.runs).last(std::min(chip.runs.size(), runsShown)), OutputFormat::Text);
}

void printChip(const chips::History& history, std::int64_t id, OutputFormat format)
{
    const chips::ChipRecord chip = history.record(id);
    const Table table =
        chips::fleetTable(std::vector<chips::ChipSummary>{chip}, history.now(), chips::Audience::Scripts);
    if (format == OutputFormat::Text)
        return printChipForPeople(chip);
    if (format == OutputFormat::Csv)
        return printTable(table, format, std::cout);

    nlohmann::ordered_json result = jsonRows(table).front();
    for (const Message& sign : chip.assessment.evidence)
        result["evidence"].push_back(sign.english());
    result["advice"] = chip.assessment.advice.empty() ? nlohmann::ordered_json()
                                                      : nlohmann::ordered_json(chip.assessment.advice.english());
    printJson(result, std::cout);
}

} // namespace

Command stressHistoryCommand(CLI::App& app)
{
    const auto options = std::make_shared<HistoryListOptions>();
    addChoice(app, "--by", options->rows,
              {{"run", HistoryRows::Runs}, {"chip", HistoryRows::Chips}, {"fault", HistoryRows::Faults}},
              "One row for each run (default), chip or fault");
    options->declareChip(app);
    app.add_option("--test", options->filter.test, "Only runs of this test");
    addVerdict(app, options->filter.verdict, "Only runs with this verdict");
    addTime(app, "--since", options->since, "From this date or time on");
    addTime(app, "--until", options->until, "Up to this one");
    app.add_option("--top", options->top, "Only the newest; 0 is all. Default: 100 as text, else all")
        ->type_name("N")
        ->check(CLI::Range(0, INT_MAX).description(""));
    app.add_flag("--with-output", options->withOutput, "Also the tools' raw output");
    addChoice(app, "--assessment", options->chips.leastState,
              {{"watch", chips::ChipState::Watch},
               {"suspect", chips::ChipState::Suspect},
               {"faulty", chips::ChipState::Faulty}},
              "Only chips in service with this assessment, or a worse one");
    app.add_option("--untested-for", options->chips.untestedDays,
                   "Only chips in service that have had no result for this long")
        ->type_name("DAYS")
        ->check(CLI::Range(0, 36'500).description(""));
    options->declareDemo(app);
    app.parse_complete_callback([options, &app] { checkHistoryFilters(*options, app); });
    return [options] { return runStressHistory(*options); };
}

Command stressShowCommand(CLI::App& app)
{
    const auto options = std::make_shared<ChipOptions>();
    options->requireChip(app);
    options->declareDemo(app);
    return [options] {
        const chips::History history(options->path());
        printChip(history, options->chipIn(history), options->format);
        if (history.isSynthetic())
            printDiagnostic("note", msg("This history is synthetic: no NPU measured it."));
        return ExitStatus::Done;
    };
}

Command stressReportCommand(CLI::App& app)
{
    const auto options = std::make_shared<ChipOptions>();
    const auto file = std::make_shared<ReportOptions>();
    options->requireChip(app);
    options->declareDemo(app);
    file->declare(app, "-o,--output")->required();
    return [options, file] {
        const chips::History history(options->path());
        const std::int64_t chip = options->chipIn(history);
        std::ranges::copy(history.record(chip).names(), std::back_inserter(file->hiddenWords));
        file->write(workspace::reportOfChip(history, chip), {}, TerminalProgress().progress());
        printWritten(file->output, options->format);
        return ExitStatus::Done;
    };
}

Command stressReplaceCommand(CLI::App& app)
{
    const auto options = std::make_shared<ChipOptions>();
    const auto note = std::make_shared<std::string>();
    const auto time = std::make_shared<std::optional<chips::Moment>>();
    options->requireChip(app);
    app.add_option("--note", *note, "Such as the number of the request");
    addTime(app, "--time", *time, "When it was taken out. Default: now");
    app.footer("Its record stays. Later results of its slot belong to a new chip.");
    return [options, note, time] {
        const chips::Moment when = time->value_or(chips::Moment::now());
        const std::int64_t chip = options->chipIn(chips::History(options->path()), when.instant() - 1);
        chips::HistoryWriter history(options->path());
        history.markReplaced(chip, when, *note);
        history.summarize();
        printChip(chips::History(options->path()), chip, options->format);
        return ExitStatus::Done;
    };
}

} // namespace faultline::app
