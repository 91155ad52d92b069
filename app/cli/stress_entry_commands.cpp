#include "app/cli/stress_options.h"
#include "app/cli/terminal.h"
#include "app/opening/given_inputs.h"
#include "core/base/files/text_file.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/chips/history/assessment.h"
#include "core/chips/results/raw_values.h"
#include "importers/stress/stress_import.h"

#include <QSysInfo>
#include <QUuid>
#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace faultline::app {

namespace {

struct RecordOptions : FormatOptions {
    chips::StressRun run{.tool = std::string(chips::torchTool)};
    std::optional<chips::StressVerdict> verdict;
    std::optional<double> seconds;
    std::optional<std::int64_t> freeBytes;
    std::string outputFile;
};

/// Nothing for a tool of the user's own.
std::optional<chips::Judgement> judgeRecordedValue(const chips::StressRun& run, std::optional<std::int64_t> freeBytes)
{
    if (run.raw.empty())
        return std::nullopt;
    if (run.tool == chips::asysTool) {
        const std::size_t bracket = run.raw.find('(');
        const auto added = bracket == std::string::npos
                               ? std::nullopt
                               : parseInteger(run.raw.substr(bracket + 1, run.raw.find(')') - bracket - 1));
        return chips::judgeAsysWord(run.test, run.raw.substr(0, bracket), added);
    }
    if (run.tool == chips::dmiTool)
        return chips::judgeDmiStatus(run.raw).value_or(chips::unknownOutput());
    if (run.tool != chips::torchTool)
        return std::nullopt;

    const std::optional<std::int64_t> result = parseInteger(trimmed(run.raw));
    return result ? chips::judgeTorchResult(*result, run.version, freeBytes) : chips::judgeTorchException(run.raw);
}

ExitStatus runStressRecord(const RecordOptions& options)
{
    chips::StressRun run = options.run;
    run.tool = lowerCase(run.tool);
    if (run.tool == chips::torchTool && run.test.empty())
        run.test = "aic";
    const std::optional<chips::Judgement> judged = judgeRecordedValue(run, options.freeBytes);
    const bool contradicts = judged && options.verdict && options.verdict != judged->verdict;
    if (contradicts || (run.raw.empty() && !options.verdict)) {
        printDiagnostic("error", contradicts ? msg("From %1, %2 means %3. Leave --verdict out.")
                                                   .with(run.tool, run.raw, chips::verdictName(judged->verdict))
                                             : msg("Give --raw or --verdict."));
        return ExitStatus::WrongUsage;
    }

    if (judged)
        judged->applyTo(run);
    else if (options.verdict)
        chips::Judgement{*options.verdict}.applyTo(run);
    else
        chips::unknownOutput().applyTo(run);
    run.completeFrom(
        {.where = {QSysInfo::machineHostName().toStdString(), run.device}, .source = "faultline stress record"});
    run.time = run.time.value_or(chips::Moment::now());
    run.where.dieId = chips::plainDieId(run.where.dieId);
    run.keys = {QUuid::createUuid().toString(QUuid::Id128).toStdString()};
    if (options.seconds)
        run.duration = std::llround(*options.seconds * 1e9);
    if (!options.outputFile.empty())
        run.output = chips::outputToKeep(readTextFile(options.outputFile));

    chips::HistoryWriter history(Workspace::standard().history());
    history.add({&run, 1});
    std::ignore = attempt([&] { history.summarize(); }); // The record is safe, and readers manage without.
    printStressRuns({&run, 1}, options.format);
    if (run.hasLeftVoltageChanged())
        printDiagnostic("warning", chips::voltageAdvice(run));
    return ExitStatus::Done;
}

struct StressImportOptions : FormatOptions {
    std::vector<std::string> paths;
    chips::SuppliedFacts supplied;
};

void printStressImport(const importers::StressImport& done, OutputFormat format)
{
    const chips::EntryCounts& counts = done.counts;
    const Table table{{{"files"}, {"added"}, {"completed"}, {"known"}, {"without_chip"}},
                      {{{done.files, counts.added, counts.completed, counts.known, counts.withoutChip}}}};
    if (format == OutputFormat::Json)
        printJson(jsonRows(table).front(), std::cout);
    else if (format == OutputFormat::Csv)
        printTable(table, format, std::cout);
    else
        std::cout << printable(done.summary()) << '\n';

    for (const ImportNote& note : done.report)
        printDiagnostic(severityName(note.severity), note.withFile());
    for (const Message& line : done.advice())
        printDiagnostic("note", line);
}

ExitStatus runStressImport(const StressImportOptions& options)
{
    const Workspace workspace = Workspace::standard();
    const importers::StressImport done = [&] {
        TerminalProgress terminal;
        const GivenInputs inputs(options.paths, workspace.folder(), terminal.progress());
        return importers::importStressResults(inputs.all(), options.supplied, workspace.history(), terminal.progress());
    }();
    printStressImport(done, options.format);
    return done.hasFailed() ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace

Command stressRecordCommand(CLI::App& app)
{
    const auto options = std::make_shared<RecordOptions>();
    chips::StressRun& run = options->run;
    const CLI::Validator isCount = CLI::Range(std::int64_t{0}, INT64_MAX).description("");
    app.add_option("--raw", run.raw, "What the tool gave: a return value, an exception, or a word such as Pass(2)");
    addVerdict(app, options->verdict, "For a tool of your own; else it follows from --raw");
    app.add_option("--tool", run.tool, "torch_npu (default), asys, ascend-dmi, or any other name");
    app.add_option("--tool-version", run.version, "For torch_npu, the meaning of --raw depends on it");
    app.add_option("--test", run.test, "Default for torch_npu: aic");
    app.add_option("--model", run.where.model, "As npu-smi names it, such as 910B3");
    app.add_option("--host", run.where.host, "Default: this machine's name");
    app.add_option("--device", run.device, "The physical id: the N of /dev/davinciN")->check(CLI::Range(0, 999));
    app.add_option("--die-id", run.where.dieId, "The VDie ID of npu-smi info -t board");
    app.add_option("--serial", run.where.serial, "A serial number that no other chip has");
    addTime(app, "--time", run.time, "When it started. Default: now");
    app.add_option("--duration", options->seconds, "In seconds")->check(CLI::Range(0.0, 1e8).description(""));
    app.add_option("--step", run.step, "Of the training");
    app.add_option("--temperature", run.celsius, "In °C");
    app.add_option("--ecc-single", run.eccSingle, "Corrected errors in the chip's life")->check(isCount);
    app.add_option("--ecc-double", run.eccDouble, "Uncorrectable ones")->check(isCount);
    app.add_option("--free-bytes", options->freeBytes,
                   "Free device memory before the test; a 0 of torch_npu 6 needs it")
        ->check(isCount);
    app.add_option("--output", options->outputFile, "A file with the tool's output, to keep; - is standard input")
        ->type_name("FILE");
    options->declareFormat(app);
    return [options] { return runStressRecord(*options); };
}

Command stressRemoveCommand(CLI::App& app)
{
    const auto ids = std::make_shared<std::vector<std::int64_t>>();
    app.add_option("ID", *ids, "As stress history gives it")->required();
    return [ids] {
        chips::HistoryWriter history(Workspace::standard().history());
        history.removeRuns(*ids);
        history.summarize();
        std::cout << printable(msg("Runs removed: %1").with(ids->size())) << '\n';
        return ExitStatus::Done;
    };
}

Command stressImportCommand(CLI::App& app)
{
    const auto options = std::make_shared<StressImportOptions>();
    chips::SuppliedFacts& supplied = options->supplied;
    app.add_option("PATH", options->paths,
                   "Records, plogs, console output, asys tables, ascend-dmi reports or a history.db, as files, folders "
                   "or archives. - is standard input, and HOST:PATH is fetched over SSH")
        ->required();
    app.add_option("--host", supplied.host, "The host, if a file does not name it")->type_name("NAME");
    addTime(app, "--time", supplied.time, "The time, if a file does not give it");
    app.add_option("--device", supplied.device, "The device, if a file does not name it")
        ->type_name("N")
        ->check(CLI::Range(0, 999));
    addDeviceList(app, "--physical-ids", supplied.physicalIds,
                  "The chips that the job saw as its devices 0, 1 and so on, such as 0-7 or 4,5");
    app.add_option_function<std::string>(
           "--utc-offset", [&supplied](const std::string& text) { supplied.utcOffset = parseUtcOffset(text); },
           "The zone of the files' times, such as +08:00")
        ->check([](const std::string& text) {
            return parseUtcOffset(text) ? "" : printable(msg("expected an offset such as +08:00, not %1").with(text));
        });
    options->declareFormat(app);
    return [options] { return runStressImport(*options); };
}

} // namespace faultline::app
