#include "app/cli/command.h"
#include "app/cli/given_moment.h"
#include "app/cli/terminal.h"
#include "app/output/output_file.h"
#include "app/output/trace_export.h"
#include "core/base/units.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace faultline::app {

namespace {

struct ExportOptions : CaseOptions {
    std::string output;
    std::vector<std::int64_t> ranks;
    std::vector<std::int64_t> captures;
    std::optional<std::int64_t> step;
    GivenMoment from;
    GivenMoment to{latestTime};
};

std::set<CaptureId> chosenCaptures(const Case& source, const ExportOptions& options)
{
    std::set<CaptureId> chosen;
    const auto choose = [&](const std::function<bool(const Capture&)>& isWanted, const Message& absence) {
        if (std::ranges::none_of(source.captures(), isWanted))
            throw Error(absence);
        for (const Capture& capture : source.captures()) {
            if (isWanted(capture))
                chosen.insert(capture.id);
        }
    };

    for (const std::int64_t rank : options.ranks)
        choose([rank](const Capture& capture) { return capture.rank == rank; },
               msg("The case has no rank %1. `faultline info` lists its ranks.").with(rank));
    for (const std::int64_t id : options.captures)
        choose([id](const Capture& capture) { return capture.id == id; },
               msg("The case has no capture %1. `faultline info` lists them.").with(id));
    if (chosen.empty())
        choose([](const Capture& capture) { return capture.time.has_value(); },
               msg("The case holds no timeline to export."));
    return chosen;
}

TimeRange spanOfStep(const Case& source, const std::set<CaptureId>& captures, std::int64_t number)
{
    std::optional<TimeRange> span;
    for (const CaptureId id : captures) {
        for (const Step& step : source.capture(id).steps) {
            if (step.number == number)
                span = step.time.united(span.value_or(step.time));
        }
    }
    if (!span)
        throw Error(msg("These captures have no step #%1.").with(number));
    return *span;
}

ExitStatus runExport(const ExportOptions& options)
{
    refuseToReplaceInput(options.paths, options.output);
    const CasePointer opened = options.open();
    workspace::TraceSelection selection{chosenCaptures(*opened, options),
                                        {options.from.in(*opened), options.to.in(*opened)}};
    if (options.step)
        selection.range = spanOfStep(*opened, selection.captures, *options.step);

    if (selection.range.length() < 0)
        throw Error(msg("--from is after --to."));
    if (!selection.range.touches(opened->time().value_or(TimeRange())))
        throw Error(msg("That range is outside the case, which lasts %1. Give a time since its start with a unit, such "
                        "as 200ms.")
                        .with(formatDuration(opened->time().value_or(TimeRange()).length())));

    const std::int64_t slices = exportTrace(*opened, selection, options.output, TerminalProgress().progress());
    if (options.format == OutputFormat::Json)
        printJson({{"file", options.output}, {"slices", slices}}, std::cout);
    else if (options.format == OutputFormat::Csv)
        printTable({{{"file"}, {"slices"}}, {{{options.output, slices}}}}, options.format, std::cout);
    else
        std::cout << printable(msg("Wrote %1 slices to %2").with(formatCount(slices), options.output)) << '\n';
    return ExitStatus::Done;
}

} // namespace

Command exportCommand(CLI::App& app)
{
    const auto options = std::make_shared<ExportOptions>();
    const auto isTraceName = [](const std::string& name) {
        return name.ends_with(".json") || name.ends_with(".json.gz")
                   ? ""
                   : printable(msg("the name must end in .json or .json.gz"));
    };

    options->declare(app);
    app.add_option("-o,--output", options->output, "The trace to write: *.json, or *.json.gz")
        ->required()
        ->type_name("FILE")
        ->check(isTraceName);
    app.add_option("--rank", options->ranks, "Only these ranks, such as 0,3")->delimiter(',')->allow_extra_args(false);
    app.add_option("--capture", options->captures, "Only these captures, by the ids that info lists")
        ->delimiter(',')
        ->excludes("--rank")
        ->allow_extra_args(false);
    CLI::Option* from = addMoment(app, "--from", options->from,
                                  "Since the start of the case, such as 1.5s or 200ms; without a unit, a ts");
    CLI::Option* to = addMoment(app, "--to", options->to, "As above");
    app.add_option("--step", options->step, "Only the time of this step")->excludes(from, to);
    app.footer("Open the file at ui.perfetto.dev. Slices that touch the range are written whole.");
    return [options] { return runExport(*options); };
}

} // namespace faultline::app
