#include "importers/profile/database/profile_db.h"

#include "core/base/path.h"
#include "core/base/text.h"
#include "importers/input/database_file.h"
#include "importers/lanes/overlap_lanes.h"
#include "importers/profile/database/counter_tables.h"
#include "importers/profile/database/database_preview.h"
#include "importers/profile/database/event_tables.h"
#include "importers/profile/database/memory_tables.h"
#include "importers/profile/database/unit_tables.h"
#include "importers/profile/layout/sidecars.h"

#include <fmt/format.h>

namespace faultline::importers {

namespace {

/// The different values of one column, which `others` do not add to.
std::set<std::string> distinctValues(VendorDb& file, const std::string& table, std::string_view column,
                                     std::initializer_list<std::string_view> others)
{
    std::set<std::string> values;
    readWholeTable(file, table, [&](TableScan& rows) {
        const Field field = rows.require(column);
        rows.ignore(others);

        rows.forEachRow([&] {
            const std::string_view text = field.text().value_or("");
            const bool isUnknown = text.empty() || text == "-1" || text == "4294967295" || text == "UNKNOWN";
            if (!isUnknown)
                values.emplace(text);
        });
    });
    return values;
}

std::optional<std::string> joinedOrUnknown(const std::set<std::string>& values)
{
    return values.empty() ? std::nullopt : std::optional(fmt::to_string(fmt::join(values, ", ")));
}

void readHost(VendorDb& file, CaptureInfo& info)
{
    readWholeTable(file, "HOST_INFO", [&](TableScan& rows) {
        const Field uid = rows.column("hostUid");
        const Field name = rows.column("hostName");
        rows.forEachRow([&] {
            info.host = name.text();
            if (const auto text = uid.text())
                info.properties["host_uid"] = *text;
        });
    });
}

void readMetadata(VendorDb& file, CaptureInfo& info)
{
    readWholeTable(file, "META_DATA", [&](TableScan& rows) {
        const Field name = rows.require("name");
        const Field value = rows.require("value");
        rows.forEachRow([&] {
            const std::string key = lowerCase(name.text().value_or(""));
            if (key == "schema_version" || key == "parallel_group_info" || key == "distributed_args")
                info.properties[key] = value.text().value_or("");
            else if (key == "env_variables")
                takeVariables(std::string(value.text().value_or("")), info);
        });
    });
}

CaptureInfo readIdentity(VendorDb& file)
{
    CaptureInfo info;
    const std::set<std::string> ranks = distinctValues(file, "RANK_DEVICE_MAP", "rankId", {"deviceId"});
    if (ranks.size() == 1)
        info.rank = parseInteger(*ranks.begin());
    info.chip = joinedOrUnknown(distinctValues(file, "NPU_INFO", "name", {"id"}));
    readHost(file, info);
    readMetadata(file, info);
    return info;
}

std::vector<Step> readSteps(VendorDb& file)
{
    std::vector<Step> steps;
    readWholeTable(file, "STEP_TIME", [&](TableScan& rows) {
        const Field id = rows.require("id");
        const Field start = rows.require("startNs");
        const Field end = rows.require("endNs");

        rows.forEachRow([&] {
            const std::optional<std::int64_t> number = id.integer();
            if (!number)
                rows.skip(msg("the step has no number"));
            else if (const auto time = rows.timeSpan(start, end))
                steps.push_back({*number, *time});
        });
    });
    return steps;
}

void readCountersAndMemory(const DbContext& context, std::size_t threads)
{
    TableJobs jobs = counterJobs(context);
    jobs.push_back(allocationJob(context));
    readTables(context, jobs, threads);
    readCoreTotals(context);
}

void reportMissingTables(VendorDb& file, bool hasMstxCalls)
{
    const auto needs = [&](const char* table, const char* other, const Message& loss) {
        if (file.has(table) && !file.has(other))
            file.report(Severity::Warning, msg("table %1 is missing, so %2.").with(other, loss));
    };
    needs("COMPUTE_TASK_INFO", "TASK", msg("kernels have no times and cannot be shown"));
    needs("COMMUNICATION_TASK_INFO", "TASK", msg("the steps of collectives cannot be shown"));
    needs("COMMUNICATION_TASK_INFO", "COMMUNICATION_OP", msg("collectives appear only as their steps"));
    needs("COMPUTE_TASK_INFO", "CANN_API", msg("there are no CANN calls or launches"));
    needs("CONNECTION_IDS", "PYTORCH_API", msg("there are no framework operators"));
    if (file.has("COMPUTE_TASK_INFO"))
        needs("PYTORCH_API", "CONNECTION_IDS", msg("kernels do not lead back to their operators"));
    if (!file.has("MSTX_EVENTS")) // A Level_none capture has tasks but no kernels.
        needs("TASK", "COMPUTE_TASK_INFO", msg("kernels appear as unnamed tasks"));

    if (hasMstxCalls && !file.has("MSTX_EVENTS"))
        file.report(
            Severity::Warning,
            msg("the job calls MSTX, but table MSTX_EVENTS is missing. Profile with mstx=True to record the ranges."));
}

void reportUnknownTables(VendorDb& file)
{
    // The last three are MindStudio Insight's, and may be half filled.
    for (const char* table : {"SESSION_TIME_INFO", "OVERLAP_ANALYSIS", "STATUS_INFO", "CONNECTIONCATS"})
        file.markKnown(table);
    if (const std::vector<std::string> unknown = file.unknownTables(); !unknown.empty())
        file.report(
            Severity::Warning,
            msg("these tables are not known and were not read: %1.").with(fmt::to_string(fmt::join(unknown, ", "))));
}

void readAllTables(const DatabaseFile& source, VendorDb& file, CaptureInfo& info, const ImportWork& work,
                   const Workers& workers)
{
    std::optional<DatabasePreview> preview;
    if (work.preview)
        preview.emplace(source, work.builder, *work.preview);

    info.steps = readSteps(file);
    const VendorStrings strings(file, work.builder.strings());
    const DbContext context{file, work.builder, strings};
    EventFacts facts = readEvents(context, workers);
    readCountersAndMemory(context, workers.threads());

    if (info.steps.empty())
        info.steps = std::move(facts.steps);
    strings.reportUnresolved();
    reportMissingTables(file, facts.hasMstxCalls);
}

std::optional<EncodedCapture> readCapture(const InputPath& input, const DatabaseFile& source, VendorDb& file,
                                          const ImportWork& work)
{
    if (file.isEmpty()) {
        file.report(Severity::Error, msg("the database has no tables that can be read. Export the profile again."));
        return std::nullopt;
    }

    CaptureInfo info = readIdentity(file);
    if (work.preview) {
        CaptureInfo described = info;
        ImportReport repeated;
        describeFromNeighbours(input, described, repeated);
        work.preview->describe(described);
    }

    const Workers workers =
        Workers::counting(work.threads, work.progress, file_size(source.path())).phase(1 - VendorDb::readingShare);
    readAllTables(source, file, info, work, workers.phase(0.3));
    addOverlapLanes(work.builder, workers.phase(0.05));
    EncodedCapture capture = work.builder.seal(std::move(info), workers.phase(0.65));
    if (!capture.tracks.empty()) {
        reportUnknownTables(file);
        return capture;
    }

    if (file.has("STRING_IDS") || file.has("TASK") || file.has("CANN_API") || file.has("PYTORCH_API") ||
        file.has("MSTX_EVENTS")) {
        file.report(Severity::Error, msg("the profile holds no events that can be read."));
    } else {
        file.report(Severity::Error,
                    msg("a SQLite database, but not an Ascend profile: it has none of the tables TASK, "
                        "CANN_API, PYTORCH_API and MSTX_EVENTS."));
    }
    return std::nullopt;
}

} // namespace

std::optional<EncodedCapture> importProfileDb(const InputPath& input, const ImportWork& work)
{
    const DatabaseFile source(input.path);
    VendorDb file(source, input.name, VendorDb::Extent::Whole, work.progress);
    std::optional<EncodedCapture> capture = readCapture(input, source, file, work);
    std::ranges::move(file.takeReport(), std::back_inserter(work.report));
    if (capture)
        describeFromNeighbours(input, capture->info, work.report);
    return capture;
}

} // namespace faultline::importers
