#include "core/document/answering.h"
#include "core/performance/kernel_profile/kernel_plots.h"
#include "core/performance/kernel_profile/kernel_verdict.h"
#include "core/performance/kernel_profile/launch_tables.h"

namespace faultline::performance {

namespace {

/// The longest first.
std::vector<document::Subject> launchSubjects(const OpenCase& openCase, Progress& progress)
{
    std::vector<const KernelProfile*> profiles = document::chosenAmong(kernelProfilesOf(openCase, progress), {});
    std::ranges::stable_sort(profiles, std::greater(), &KernelProfile::duration);
    std::vector<document::Subject> subjects;
    for (const KernelProfile* profile : profiles) {
        const Message name = verbatim(profile->shortName());
        subjects.push_back({.id = profile->id,
                            .title = profiles.size() > 1 ? msg("%1 (%2)").with(name, readable(cellOf(profile->duration),
                                                                                              ColumnType::Duration))
                                                         : name});
    }
    return subjects;
}

const KernelProfile& chosenLaunch(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return document::subjectAmong(kernelProfilesOf(openCase, progress), request);
}

document::Answer answerOnLaunch(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    const KernelProfile& profile = chosenLaunch(openCase, request, progress);
    document::Answer answer = judgeKernel(profile);
    const Capture* capture = openCase.source().findCapture(profile.source);
    if (capture && capture->time && !answer.findings.empty())
        answer.findings.front().card.buttons.push_back(document::button(
            msg("Show in Timeline"), Location{.time = ClockedRange{.time = *capture->time, .capture = capture->id}}));
    return answer;
}

std::vector<document::Figure> launchFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                            Progress& progress)
{
    const KernelProfile& profile = chosenLaunch(openCase, request, progress);
    std::vector<document::Figure> figures;
    if (!profile.countersOf(counterKind::time).empty())
        figures.push_back(document::figureOf(plotOfCores(profile)));
    if (!profile.countersOf(counterKind::path).empty())
        figures.push_back(document::figureOf(plotOfMemoryPaths(profile)));
    else if (!profile.countersOf(counterKind::pipe).empty())
        figures.push_back(document::figureOf(plotOfPipes(profile)));
    return figures;
}

document::FigureMaker figureOfLaunch(document::BoxPlot (*plotOf)(const KernelProfile&))
{
    return [plotOf](const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) {
        return std::vector{document::figureOf(plotOf(chosenLaunch(openCase, request, progress)))};
    };
}

std::vector<document::View> launchViews()
{
    const auto roofline = [](const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) {
        return std::vector{
            document::figureOf(plotOfRoofline(chosenLaunch(openCase, request, progress), request.text("chart")))};
    };
    const document::RowLimit some{.asText = 30, .onPage = 20'000};
    const document::RowLink toSource{.title = msg("Show the source code"), .view = "source", .keys = {"file", "line"}};
    return {
        {.id = "launch",
         .title = msg("Launches"),
         .compute = launchSummaryTable(),
         .briefColumns = {"id", "name", "dur", "blocks", "type", "pipe", "busy", "imbalance"},
         .rowLink = document::RowLink{.title = msg("Show the details"), .view = "summary", .keys = {"id"}},
         .listsAllSubjects = true},
        {.id = "core", .title = msg("Cores"), .compute = launchCoreTable(), .figures = figureOfLaunch(plotOfCores)},
        {.id = "pipe", .title = msg("Pipes"), .compute = launchPipeTable(), .figures = figureOfLaunch(plotOfPipes)},
        {.id = "path",
         .title = msg("Memory paths"),
         .compute = launchPathTable(),
         .figures = figureOfLaunch(plotOfMemoryPaths)},
        {.id = "roofline",
         .title = msg("Roofline"),
         .compute = launchRooflineTable(),
         .figures = roofline,
         .parameterKeys = {"chart"},
         .rowLink = document::RowLink{.title = msg("Draw its chart"), .view = "roofline", .keys = {"chart"}}},
        {.id = "line", .title = msg("Hot lines"), .compute = launchLineTable(), .limit = some, .rowLink = toSource},
        {.id = "source",
         .title = msg("Source code"),
         .compute = launchSourceTable(),
         .limit = document::RowLimit{.onPage = 20'000},
         .parameterKeys = {"file", "line"}},
        {.id = "instruction",
         .title = msg("Instructions"),
         .compute = launchInstructionTable(),
         .limit = some,
         .rowLink = toSource},
        {.id = "counter", .title = msg("Counters"), .compute = launchCounterTable()},
    };
}

} // namespace

document::Analysis kernelProfileAnalysis()
{
    return document::withAnswers(
        {.id = "kernel",
         .title = msg("Kernel"),
         .summary = "Why a kernel is slow, from what msprof op or its simulator has written",
         .applies = hasKernelProfiles,
         .parameters = {{.key = "file",
                         .title = msg("File"),
                         .help = "Only the source file whose path ends so",
                         .valueName = "NAME",
                         .view = "source"},
                        {.key = "line",
                         .title = msg("Line"),
                         .type = document::Parameter::Type::Integer,
                         .help = "Begin just above this line",
                         .valueName = "N",
                         .view = "source"},
                        {.key = "chart", .title = msg("Chart"), .isOnlyOnPage = true}},
         .views = launchViews(),
         .sectionTitle = msg("Kernel profile"),
         .isIdTakenInSql = true,
         .subjects = launchSubjects,
         .answer = answerOnLaunch,
         .answerFigures = launchFigures,
         .whatToOpen = msg("Add an OPPROF_* folder of msprof op. The command faultline capture kernel records one.")});
}

} // namespace faultline::performance
