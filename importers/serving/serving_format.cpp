#include "core/base/files/compressed_file.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/case/file/case_schema.h"
#include "importers/input/csv_file.h"
#include "importers/input/database_file.h"
#include "importers/input/read_or_report.h"
#include "importers/profile/trace/event_windows.h"
#include "importers/profile/trace/plain_trace.h"
#include "importers/serving/expert_tables.h"
#include "importers/serving/parsed_tables.h"
#include "importers/serving/service_database.h"
#include "importers/serving/serving_lanes.h"

#include <array>

namespace faultline::importers {

namespace {

enum class ServingFile : std::uint8_t { Raw, ParsedDatabase, ParsedTable, ParsedTrace, ExpertLoad };

std::optional<ServingFile> servingDatabaseOf(const FileHead& file, const std::string& name)
{
    const bool hasRawTables = (contains(file.bytes, "markId") && contains(file.bytes, "endTimestamp")) ||
                              (contains(file.bytes, "flag_id") && contains(file.bytes, "Meta"));
    if (name == "profiler.db" && !contains(file.bytes, "STRING_IDS"))
        return ServingFile::ParsedDatabase;
    if (name.starts_with("ms_service_") || name.starts_with("ascend_service_profiler_") || hasRawTables)
        return ServingFile::Raw;
    return contains(file.bytes, "http_rid") ? std::optional(ServingFile::ParsedDatabase) : std::nullopt;
}

std::optional<ServingFile> servingFileOf(const FileHead& file)
{
    const std::string name = Path(file.name).filename().string();
    if (isSqliteHeader(file.bytes))
        return servingDatabaseOf(file, name);
    if (isExpertLoadFile(file))
        return ServingFile::ExpertLoad;

    const auto isInText = [&file](const char* word) { return contains(file.text, word); };
    if (name.starts_with("chrome_tracing") && name.ends_with(".json") &&
        std::ranges::any_of(
            std::array{"\"rid\"", "CPU Usage", "httpReq", "modelExec", "BatchSchedule", "batchFrameworkProcessing"},
            isInText))
        return ServingFile::ParsedTrace;
    const bool isTable = csvHeadHas(file, {"httprid"}) || csvHeadHas(file, {"reslist", "name"}) ||
                         csvHeadHas(file, {"kvcacheusagerate"}) || csvHeadHas(file, {"devicekvcacheleft"}) ||
                         csvHeadHas(file, {"timestamp", "waiting", "running", "swapped"}) ||
                         csvHeadHas(file, {"forwarditer"}) || csvHeadHas(file, {"markid", "message", "rid"});
    return isTable ? std::optional(ServingFile::ParsedTable) : std::nullopt;
}

using ServingFiles = std::map<ServingFile, std::vector<InputPath>>;

class ServingImport {
public:
    ServingImport(ServingFiles files, const ReadContext& context, ImportedSource& result)
        : m_files(std::move(files)), m_context(context), m_result(result), m_report(result.source.report)
    {}

    void read()
    {
        for (const InputPath& file : m_files[ServingFile::Raw])
            readOrReport(file, m_context.progress, m_report,
                         [&] { readServiceDatabase(file, m_context, m_parts, m_builder, m_report); });
        if (m_files[ServingFile::Raw].empty())
            readParsedFiles();
        else
            reportParsedFiles();

        GaugeSeries gauges = gaugesOfParts(m_parts);
        performance::ServingTrace trace = assembleRequests(m_parts, gauges, m_context.progress);
        m_tables.completeRequests(trace);
        trace.experts = readExpertLoad(m_files[ServingFile::ExpertLoad], m_context.progress, m_report);

        const std::array<std::function<void()>, 2> jobs = {
            [&] { m_result.datasets = performance::datasetsOfServingTrace(trace); },
            [&] { makeTimeline(trace, std::move(gauges)); }};
        forEachInParallel(jobs.size(), m_context.threads, [&jobs](std::size_t job) { jobs.at(job)(); });
        if (trace.requests.empty() && trace.batches.empty() && trace.experts.empty() && !m_result.capture)
            throw Error(msg("it holds no requests, batches or experts that can be read."));
    }

private:
    void reportParsedFiles()
    {
        for (const ServingFile type :
             {ServingFile::ParsedDatabase, ServingFile::ParsedTable, ServingFile::ParsedTrace}) {
            if (!m_files[type].empty())
                m_report.push_back(noteOnMany(Severity::Note, m_files[type].front().name,
                                              msg("skipped: the raw databases hold the same events."),
                                              m_files[type].size()));
        }
    }

    void readTable(TextRows& rows, const InputPath& file)
    {
        m_tables.read(rows, m_context.progress);
        rows.reportSkipped(file.name, m_report);
    }

    void readParsedDatabase(const InputPath& file)
    {
        const DatabaseFile database(file.path);
        for (const char* table : {"request", "batch", "kvcache", "request_status"}) {
            if (!database.has(table))
                continue;
            TextRows rows = database.rowsOf(table);
            readTable(rows, file);
        }
    }

    void readEventsOfTrace(const InputPath& file)
    {
        InputFile bytes = InputFile::open(file.path, file.name);

        ServingEventReader reader(m_parts.front());
        forEachWindow(bytes, [&](const EventWindow& window) {
            m_context.progress.throwIfCancelled();
            for (const EventWindow::Place place : window.events)
                reader.addTraceEvent(std::string_view(window.text).substr(place.begin, place.size),
                                     window.offset + place.begin);
        });
    }

    /// The three forms repeat each other, so each is read only if those before it gave nothing.
    void readParsedFiles()
    {
        for (const InputPath& file : m_files[ServingFile::ParsedTable]) {
            readOrReport(file, m_context.progress, m_report, [&] {
                std::optional<TextRows> rows =
                    openCsv(file, ParsedServingTables::isHeader, m_context.progress, m_report);
                if (!rows)
                    throw Error(msg("it lacks the columns %1.").with("http_rid, res_list"));
                readTable(*rows, file);
            });
        }
        for (const InputPath& file : m_files[ServingFile::ParsedDatabase]) {
            if (m_tables.isEmpty())
                readOrReport(file, m_context.progress, m_report, [&] { readParsedDatabase(file); });
        }

        const bool needsTrace = m_tables.isEmpty();
        m_parts = m_tables.takeParts();
        for (const ServingEvents& part : m_parts)
            part.skipped.report(m_result.source.path, msg("rows left out: %1, since %2. The first is row %3."),
                                m_report);
        for (const InputPath& file : m_files[ServingFile::ParsedTrace]) {
            if (needsTrace)
                readOrReport(file, m_context.progress, m_report, [&] { readEventsOfTrace(file); });
        }
    }

    void makeTimeline(const performance::ServingTrace& trace, GaugeSeries gauges)
    {
        CaptureInfo info{.label = m_result.source.path, .properties = {{besideJobProperty, "1"}}};
        const std::vector<InputPath>& traces = m_files[ServingFile::ParsedTrace];
        if (m_files[ServingFile::Raw].empty() && !traces.empty())
            readOrReport(traces.front(), m_context.progress, m_report, [&] {
                info =
                    importPlainTrace(traces, info.label, {m_builder, m_report, m_context.progress, m_context.threads});
            });
        else
            addProcessLanes(m_parts, std::move(gauges), m_builder);
        m_parts = {};
        addBatchLanes(trace, m_builder);
        if (!m_builder.lanes().empty())
            m_result.capture = m_builder.seal(std::move(info), {m_context.threads, m_context.progress});
    }

    ServingFiles m_files;
    const ReadContext& m_context;
    ImportedSource& m_result;
    ImportReport& m_report;
    std::vector<ServingEvents> m_parts;
    ParsedServingTables m_tables;
    CaptureBuilder m_builder;
};

/// The files of one folder, and of those that are joined to it.
struct ServingFolder {
    ServingFiles files;
    std::string root;
    std::optional<TimeRange> time; ///< Of its raw databases.

    bool isRaw() const { return files.contains(ServingFile::Raw); }
};

std::map<std::string, ServingFolder> servingFoldersOf(const std::vector<FoundFile>& found)
{
    std::map<std::string, FoundFile> files;
    for (const FoundFile& file : found)
        files[file.name] = file;

    std::map<std::string, ServingFolder> folders;
    for (const auto& [name, file] : files) {
        const auto typeOf = [&input = file] {
            return servingFileOf(FileHead(input.name, InputFile::open(input.path, input.name).peek(fileHeadSize)));
        };
        const ServingFile type = attempt(typeOf).value_or(std::nullopt).value_or(ServingFile::Raw);
        ServingFolder& folder = folders[Path(name).parent_path().string()];
        folder.files[type].push_back(file);
        folder.root = file.root;
        if (const std::optional<TimeRange> time =
                type == ServingFile::Raw ? timeOfServiceDatabase(file.path) : std::nullopt)
            folder.time = folder.time.value_or(*time).united(*time);
    }
    return folders;
}

/// Nodes that were recorded at the same time are one server. What the profiler has parsed goes with the raw files that
/// came with it.
bool belongsWithRaw(const ServingFolder& folder, const ServingFolder& raw)
{
    if (!folder.isRaw())
        return folder.root == raw.root;
    return folder.time && raw.time && folder.time->touches(*raw.time);
}

std::vector<PlannedSource> groupServingFiles(const std::vector<FoundFile>& found)
{
    const std::map<std::string, ServingFolder> byName = servingFoldersOf(found);
    std::vector<std::pair<std::string, ServingFolder>> folders(byName.begin(), byName.end());
    std::ranges::stable_partition(folders, [](const auto& entry) { return entry.second.isRaw(); });

    std::vector<std::pair<std::string, ServingFolder>> recordings;
    for (const auto& entry : folders) {
        const auto joined = std::ranges::find_if(recordings, [&entry](const auto& other) {
            return other.second.isRaw() && belongsWithRaw(entry.second, other.second);
        });
        if (joined == recordings.end()) {
            recordings.push_back(entry);
            continue;
        }
        for (const auto& [type, files] : entry.second.files)
            std::ranges::copy(files, std::back_inserter(joined->second.files[type]));
    }

    std::vector<PlannedSource> sources;
    for (const auto& [name, recording] : recordings) {
        PlannedSource& source = sources.emplace_back(PlannedSource{
            .path = name, .read = [files = recording.files](const ReadContext& context, ImportedSource& result) {
                ServingImport(files, context, result).read();
            }});
        for (const auto& [type, files] : recording.files) {
            for (const InputPath& file : files) {
                source.files.push_back(file);
                if (const std::optional<Path> log = writeAheadLogOf(file.path))
                    source.files.push_back(file.relative(*log));
            }
        }
    }
    return sources;
}

} // namespace

/// What msServiceProfiler records and parses, and the load of a server's experts.
Format servingFormat()
{
    return {.id = sourceKind::serving,
            .version = 1,
            .recognises = [](const FileHead& file) { return servingFileOf(file).has_value(); },
            .group = groupServingFiles};
}

} // namespace faultline::importers
