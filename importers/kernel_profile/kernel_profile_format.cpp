#include "core/base/files/compressed_file.h"
#include "core/base/files/text_file.h"
#include "core/base/platform/scratch_folder.h"
#include "core/base/platform/whole_file.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/performance/kernel_profile/kernel_figures.h"
#include "importers/format/format.h"
#include "importers/kernel_profile/kernel_container.h"
#include "importers/kernel_profile/kernel_csv.h"
#include "importers/kernel_profile/simulated_pipes.h"
#include "importers/profile/trace/plain_trace.h"

namespace faultline::importers {

namespace {

bool isTraceOfKernel(std::string_view head)
{
    static const RE2 mark(R"("profilingType"\s*:\s*"op")", RE2::Latin1);
    return trimmed(head).starts_with('{') && RE2::PartialMatch(head, mark);
}

bool isFolderOfCore(const Path& folder)
{
    static const RE2 name(R"(core\d+\.\w+)");
    return RE2::FullMatch(folder.filename().string(), name);
}

/// The files of one launch.
struct LaunchFiles {
    std::string name;
    std::vector<InputPath> containers;
    std::vector<InputPath> tables;
    std::vector<InputPath> traces;
    std::vector<InputPath> tracesOfCores; ///< The trace above them repeats them.
};

/// The CSV files do not name the chip.
std::string chipBeside(const InputPath& file)
{
    static const RE2 version(R"(Run Soc Version=(\S+))");
    std::string chip;
    RE2::PartialMatch(
        attempt([&] { return readTextFile(file.path.parent_path() / "dump" / "op_basic_info.txt"); }).value_or(""),
        version, &chip);
    return chip;
}

/// The tables have plainer names than the container, and the container has more paths.
void completeFromTables(performance::KernelProfile& profile, performance::KernelProfile tables)
{
    if (!profile.duration && (tables.duration || !tables.name.empty())) {
        profile.name = tables.name;
        profile.type = tables.type;
        profile.duration = tables.duration;
        profile.blocks = tables.blocks;
        profile.device = tables.device;
    }
    if (!profile.megahertz) {
        profile.megahertz = tables.megahertz;
        profile.ratedMegahertz = tables.ratedMegahertz;
    }
    for (auto& [kind, counters] : tables.counters) {
        std::vector<performance::KernelCounter>& known = profile.counters[kind];
        const bool hasMorePipes =
            performance::meansOverBlocks(counters).size() >= performance::meansOverBlocks(known).size();
        if (kind == performance::counterKind::other)
            known.insert(known.end(), counters.begin(), counters.end());
        else if (known.empty() || (kind == performance::counterKind::pipe && hasMorePipes))
            known = std::move(counters);
    }
    if (profile.lines.empty())
        profile.lines = std::move(tables.lines);
    if (profile.instructions.empty())
        profile.instructions = std::move(tables.instructions);
}

void readLaunchTrace(const LaunchFiles& files, const std::string& embedded, const ReadContext& context,
                     performance::KernelProfile& profile, ImportedSource& result)
{
    std::vector<InputPath> traces = files.traces.empty() ? files.tracesOfCores : files.traces;
    std::optional<ScratchFolder> scratch;
    if (traces.empty() && !embedded.empty()) {
        traces = {{.path = scratch.emplace().path() / "trace.json", .name = files.containers.front().name}};
        writeWholeFile(traces.front().path, embedded);
    }
    if (traces.empty())
        return;

    CaptureBuilder builder;
    CaptureInfo info =
        importPlainTrace(traces, files.name, {builder, result.source.report, context.progress, context.threads});
    measureSimulatedPipes(builder, profile);
    if (!builder.lanes().empty())
        result.capture = builder.seal(std::move(info), {context.threads, context.progress});
}

void readLaunch(const LaunchFiles& files, const ReadContext& context, ImportedSource& result)
{
    ImportReport& report = result.source.report;
    const auto orReport = [&](const std::string& name, const std::function<void()>& read) {
        const Result<void> outcome = attempt(read);
        context.progress.throwIfCancelled();
        if (!outcome)
            report.push_back({Severity::Error, name, msg("not imported: %1").with(outcome.error().message())});
    };

    performance::KernelProfile profile;
    std::string embeddedTrace;
    for (const InputPath& container : files.containers) {
        orReport(container.name, [&] {
            InputFile opened = InputFile::open(container.path, container.name);
            InputFile bytes = opened.counted(context.progress);
            embeddedTrace = readKernelContainer(bytes, profile, report);
        });
    }
    performance::KernelProfile tables;
    for (const InputPath& table : files.tables)
        orReport(table.name, [&] { readKernelProfileCsv(table, tables, context.progress, report); });
    mergeHotSpots(tables.lines);
    mergeHotSpots(tables.instructions);
    completeFromTables(profile, std::move(tables));
    orReport(files.name, [&] { readLaunchTrace(files, embeddedTrace, context, profile, result); });

    if (!profile.duration && profile.counters.empty() && profile.lines.empty() && profile.instructions.empty() &&
        !result.capture)
        throw Error(msg("it holds no figures of a kernel that can be read."));
    if (profile.chip.empty() && !files.tables.empty())
        profile.chip = chipBeside(files.tables.front());
    result.datasets = performance::datasetsOfKernelProfile(profile);
}

PlannedSource sourceOfLaunch(const LaunchFiles& launch)
{
    PlannedSource source{.path = launch.name, .read = [launch](const ReadContext& context, ImportedSource& result) {
                             readLaunch(launch, context, result);
                         }};
    for (const auto* files : {&launch.containers, &launch.tables, &launch.traces, &launch.tracesOfCores})
        source.files.insert(source.files.end(), files->begin(), files->end());
    return source;
}

/// A launch has a folder. Containers that someone has gathered in one are each a launch.
std::vector<PlannedSource> groupLaunchFiles(const std::vector<FoundFile>& found)
{
    std::map<std::string, InputPath> files;
    for (const FoundFile& file : found)
        files[file.name] = file;

    std::map<std::string, LaunchFiles> launches;
    for (const auto& [name, file] : files) {
        const Path folder = Path(name).parent_path();
        const std::string head = attempt([&input = file] {
                                     return std::string(InputFile::open(input.path, input.name).peek(fileHeadSize));
                                 }).value_or("");
        const bool isContainer = isKernelContainer(head);
        std::string launchName = (isFolderOfCore(folder) ? folder.parent_path() : folder).string();
        if (isContainer && Path(name).filename() != "visualize_data.bin")
            launchName = name;

        LaunchFiles& launch = launches[launchName];
        launch.name = launchName;
        if (isContainer)
            launch.containers.push_back(file);
        else if (!isTraceOfKernel(head))
            launch.tables.push_back(file);
        else if (isFolderOfCore(folder))
            launch.tracesOfCores.push_back(file);
        else
            launch.traces.push_back(file);
    }

    std::vector<PlannedSource> sources;
    for (const auto& [name, launch] : launches)
        sources.push_back(sourceOfLaunch(launch));
    return sources;
}

} // namespace

/// What `msprof op` and its simulator write.
Format kernelProfileFormat()
{
    return {.id = sourceKind::kernel,
            .version = 1,
            .recognises =
                [](const FileHead& file) {
                    return isKernelContainer(file.bytes) || isTraceOfKernel(file.bytes) || isKernelProfileCsv(file);
                },
            .group = groupLaunchFiles,
            .isWorkingFolder =
                [](const Path& folder) { return folder.filename() == "dump" && contains(folder.string(), "OPPROF_"); }};
}

} // namespace faultline::importers
