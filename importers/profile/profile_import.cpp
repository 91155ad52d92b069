#include "importers/profile/profile_import.h"

#include "core/base/files/input_file.h"
#include "core/base/path.h"
#include "core/base/platform/file_facts.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/input/csv_file.h"
#include "importers/input/read_or_report.h"
#include "importers/lanes/overlap_lanes.h"
#include "importers/profile/database/profile_db.h"
#include "importers/profile/layout/sidecars.h"
#include "importers/profile/tables/memory_csv.h"
#include "importers/profile/tables/mstx_csv.h"
#include "importers/profile/tables/result_files.h"
#include "importers/profile/trace/trace_import.h"

namespace faultline::importers {

namespace {

bool isKnownHeader(const TextRows& rows)
{
    return KernelTable::isHeader(rows) || isMemoryCurveHeader(rows) || isAllocationHeader(rows) || isMstxHeader(rows) ||
           resultKindOf(rows);
}

/// Tables of msprof that repeat the trace or the kernel list, or that no analysis uses.
bool isUnusedVendorTable(const Path& file)
{
    static const RE2 name(
        R"((?:task_time|(?:communication|hccl|os_runtime|acl|ge)_statistic|step_trace|fusion_op|ai_(?:vector_)?core_utilization|aicpu(?:_mi)?|dp|)"
        R"(l2_cache|hbm|ddr|llc_\w+|pcie|hccs|nic|roce|dvpp|cpu_usage|sys_mem|process_(?:cpu_usage|mem)|host_\w+_usage|)"
        R"((?:ai|ctrl|ts)_cpu_(?:pmu_events|top_function)|npu_module_mem|static_op_mem|data_preprocess)(?:_slice)?(?:_\d+){0,4}\.csv(?:\.\w+)?)");
    return RE2::FullMatch(file.filename().string(), name);
}

/// Databases go first, since their figures are more exact than those of the text files that repeat them.
void readResultFiles(const CaptureFiles& files, MaybeId rank, ResultWriter& results, const Progress& progress,
                     ImportReport& report)
{
    for (const ExportFile& file : files.tables) {
        if (file.type == ExportType::ResultDatabase)
            readOrReport(file, progress, report, [&] { readResultDatabase(file, rank, results, progress, report); });
    }
    for (const ExportFile& file : files.tables) {
        if (file.type == ExportType::ResultJson)
            readOrReport(file, progress, report, [&] { readResultJson(file, rank, results, report); });
    }
}

/// The bytes of the files count as progress when they are read. What follows takes about half as long again.
Workers workersAfterReading(const CaptureFiles& files, const ReadContext& context)
{
    std::uint64_t units = 0;
    for (const InputPath& trace : files.traces)
        units += stampOf(trace.path).size / 2;
    context.progress.expect(units);
    return Workers::counting(context.threads, context.progress, units);
}

/// Builds a capture from a trace, tables, or both.
class TextCaptureBuilder {
public:
    TextCaptureBuilder(const CaptureFiles& files, ResultWriter& results, const ReadContext& context,
                       ImportReport& report, Preview* preview)
        : m_files(files),
          m_results(results),
          m_work{m_builder, report, context.progress, context.threads, preview},
          m_workers(workersAfterReading(files, context))
    {
        if (context.announceBlocks)
            context.announceBlocks(m_builder.blocks());
    }

    std::optional<EncodedCapture> import()
    {
        describeFromNeighbours(m_first, m_info, m_work.report);
        if (m_work.preview && !m_files.traces.empty()) {
            m_work.preview->describe(m_info);
            m_trace.showSample({device(), m_bootTime}); // It must not wait for the tables.
        }

        readResultFiles(m_files, m_info.rank, m_results, m_work.progress, m_work.report);
        for (const ExportFile& file : m_files.tables) {
            if (file.type == ExportType::Table)
                readOrReport(file, m_work.progress, m_work.report, [&] { readCsv(file); });
        }

        const bool hasWholeTrace = !m_files.traces.empty() && readTrace() && !m_files.lacksSlices;
        if (!m_files.traces.empty() && !hasWholeTrace)
            m_info.properties[cutTraceProperty] = "1";
        readMstxTables();
        addKernelRows(hasWholeTrace);
        m_memory.addCounters();
        addOverlapLanes(m_builder, m_workers.phase(0.05));
        if (m_files.traces.empty() && m_kernelFile.empty())
            addCollectivesOfResults();

        EncodedCapture capture = m_builder.seal(std::move(m_info), m_workers.phase(0.45));
        reportWhatIsMissing(capture);
        return capture.tracks.empty() && !m_hasAllocations ? std::nullopt : std::optional(std::move(capture));
    }

private:
    void report(Severity severity, const std::string& file, Message text) const
    {
        m_work.report.push_back({severity, file, std::move(text)});
    }

    void readCsv(const InputPath& file)
    {
        std::optional<TextRows> rows = openCsv(file, isKnownHeader, m_work.progress, m_work.report);
        m_hasKnownTable |= rows.has_value();
        if (rows && isMstxHeader(*rows)) {
            m_mstxTables.emplace_back(file, std::move(*rows));
        } else if (rows) {

            readRows(*rows, file.name);
            rows->reportSkipped(file.name, m_work.report);
        } else if (hasVendorName(file.path)) {
            const std::string name = lowerCase(file.path.filename().string());
            const bool listsKernels = name.starts_with("kernel_details") || name.starts_with("op_summary");
            report(listsKernels ? Severity::Error : Severity::Warning, file.name,
                   listsKernels
                       ? msg("not read: it has no header with the columns Name, Start Time(us) and Duration(us).")
                       : msg("not read: it has no header with the columns that the profiler gives such a file."));
        } else if (isUnusedVendorTable(file.path)) {
            report(Severity::Note, file.name, msg("skipped: Faultline does not need this table of msprof."));
        } else {
            report(Severity::Note, file.name, msg("not read: it is none of the profiler's tables that are known."));
        }
    }

    void readRows(TextRows& rows, const std::string& name)
    {
        const std::optional<ResultKind> kind = resultKindOf(rows);

        if (!m_files.traces.empty() && kind == ResultKind::Operators) {
            report(Severity::Note, name, msg("skipped: the trace holds the same events."));
        } else if (KernelTable::isHeader(rows)) {
            m_kernelFile = name;
            m_kernels.read(rows, m_bootTime);
        } else if (isMemoryCurveHeader(rows)) {
            m_memory.read(rows);
        } else if (isAllocationHeader(rows)) {
            m_hasAllocations = true;
            readAllocationRows(rows, m_builder);

        } else if (kind != ResultKind::Steps || !m_results.has(*kind)) {
            readResultRows(rows, *kind, m_info.rank, m_results);
        }
    }

    /// They serve if there is no trace, or it was cut before its MSTX events.
    void readMstxTables()
    {
        const bool isInTrace = findLane([](const Track& track) { return track.layer == Layer::Mstx; }) != nullptr;
        for (auto& [file, rows] : m_mstxTables) {
            if (isInTrace)
                report(Severity::Note, file.name, msg("skipped: the trace holds MSTX events itself."));
            else
                readOrReport(file, m_work.progress, m_work.report,
                             [&, table = &rows] { readMstxRows(*table, m_builder, m_rangeSteps); });
            rows.reportSkipped(file.name, m_work.report);
        }
    }

    MaybeId device() const
    {
        const Path folder = captureFolderOf(m_first.path);
        if (isDeviceFolder(folder))
            return parseInteger(folder.filename().string().substr(std::string_view("device_").size()));
        return m_kernels.device() ? m_kernels.device() : m_memory.device();
    }

    bool readTrace() { return m_trace.read({device(), m_bootTime}, m_kernels, m_info, m_workers.phase(0.5)); }

    /// The first in display order; null if none passes the test.
    const Track* findLane(const std::function<bool(const Track&)>& isWanted)
    {
        for (const auto& [track, slices] : m_builder.lanes()) {
            if (isWanted(track))
                return &track;
        }
        return nullptr;
    }

    bool hasDeviceTasks()
    {
        return findLane([](const Track& track) { return track.layer == Layer::Hardware && !track.domain; }) != nullptr;
    }

    /// Rows that match no event of a whole trace are of another run, or were edited; they would double its kernels.
    void addKernelRows(bool hasWholeTrace)
    {
        const bool isRounded = m_kernels.looksRounded();
        if (isRounded)
            report(Severity::Warning, m_kernelFile,
                   msg("every start is a multiple of 10 µs: a spreadsheet has rounded the times to 15 digits. Use the "
                       "file as the profiler wrote it."));

        if (!hasDeviceTasks() || (!hasWholeTrace && !isRounded))
            m_kernels.addUnmatched(deviceOfLanes());
        else if (const std::int64_t unmatched = m_kernels.unmatchedCount(); unmatched > 0)
            report(Severity::Warning, m_kernelFile,
                   msg("rows left out: %1, since no event of the trace has their name and start.")
                       .with(formatCount(unmatched)));

        if (m_info.steps.empty())
            m_info.steps = m_rangeSteps.take();
        if (m_info.steps.empty() && !m_kernels.steps().empty()) {
            m_info.steps = m_kernels.steps();
            m_info.properties[stepsOnDeviceProperty] = "1";
        }
    }

    MaybeId deviceOfLanes()
    {
        const Track* lane = findLane([](const Track& track) { return track.device.has_value(); });
        return lane ? lane->device : device();
    }

    /// A cluster's results are of many ranks, and so of no one capture.
    void addCollectivesOfResults()
    {
        const Table table = m_results.table(ResultKind::CollectiveTimes);
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::optional<TimeRange> span =
                plausibleSpan(table.integerAt(row, "ts"), table.integerAt(row, "dur"));
            if (!span || table.at(row, "rank") != cellOf(m_info.rank))
                continue;

            const std::string name = exactText(table.at(row, "name"));
            m_builder.lane(trackOfCollectiveNamed(name, device()))
                .add(*span, m_builder.strings().intern(name), SliceKind::Collective);
        }
    }

    void reportWhatIsMissing(const EncodedCapture& capture) const
    {
        const std::string& name = m_files.root.name;
        if (!m_files.traces.empty() && capture.tracks.empty())
            report(Severity::Error, m_files.traces.front().name, msg("the trace holds no events that can be read."));
        else if (m_files.traces.empty() && !m_kernelFile.empty() && capture.tracks.empty())
            report(Severity::Error, m_kernelFile, msg("the table holds no kernels that can be read."));
        else if (m_files.traces.empty() && !m_kernelFile.empty())
            report(Severity::Note, name,
                   msg("the trace or database (trace_view.json, msprof_*.json, *.db) is not among the files, so there "
                       "are device lanes, but no host calls or links."));
        else if (m_files.traces.empty() && (!capture.tracks.empty() || !m_results.isEmpty()))
            report(Severity::Note, name,
                   msg("no trace, database or kernel_details.csv is among the files, so there are the profiler's "
                       "summaries, but no kernels or host calls."));
        else if (capture.tracks.empty() && m_hasKnownTable && !m_hasAllocations)
            report(Severity::Error, name, msg("the tables hold no rows that can be read."));
    }

    const CaptureFiles& m_files;
    ResultWriter& m_results;
    CaptureBuilder m_builder;
    ImportWork m_work;
    Workers m_workers;
    InputPath m_first = m_files.all().front();
    std::optional<Nanos> m_bootTime = bootTimeOf(m_first.path);

    CaptureInfo m_info;
    TraceImport m_trace{m_files.traces, m_work};
    KernelTable m_kernels{m_builder};
    std::string m_kernelFile;
    MemoryCurves m_memory{m_builder};
    std::vector<std::pair<InputPath, TextRows>> m_mstxTables;
    StepRanges m_rangeSteps;
    bool m_hasKnownTable = false;
    bool m_hasAllocations = false;
};

std::optional<EncodedCapture> readDatabase(const CaptureFiles& files, const ReadContext& context, ImportReport& report,
                                           Preview* preview)
{
    CaptureBuilder builder;
    if (context.announceBlocks)
        context.announceBlocks(builder.blocks());
    auto capture = attempt([&] {
        return importProfileDb(*files.database, {builder, report, context.progress, context.threads, preview});
    });
    context.progress.throwIfCancelled();
    if (!capture)
        report.push_back(
            {Severity::Error, files.database->name, msg("not imported: %1").with(capture.error().message())});
    return std::move(capture).value_or(std::nullopt);
}

} // namespace

void importProfile(const CaptureFiles& files, const ReadContext& context, ImportedSource& result)
{
    Preview watched(context.showPreview);
    Preview* preview = context.showPreview ? &watched : nullptr;

    ImportReport& report = result.source.report;
    report = files.report;
    ResultWriter results;

    if (files.database)
        result.capture = readDatabase(files, context, report, preview);

    if (result.capture) {
        readResultFiles(files, result.capture->info.rank, results, context.progress, report);
        if (!files.traces.empty() || std::ranges::count(files.tables, ExportType::Table, &ExportFile::type) > 0)
            report.push_back({Severity::Note, files.database->name,
                              msg("the trace and CSV files beside it are of the same capture, and were skipped. To "
                                  "read those, open the trace by itself.")});
    } else if (!files.traces.empty() || !files.tables.empty()) {
        result.capture = TextCaptureBuilder(files, results, context, report, preview).import();
    }

    result.datasets = results.encode();
    result.source.kind = result.capture ? sourceKind::profile : sourceKind::summary;
}

} // namespace faultline::importers
