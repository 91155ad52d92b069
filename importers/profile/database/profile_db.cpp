#include "importers/profile/database/profile_db.h"

#include "core/base/parallel.h"
#include "core/base/path.h"
#include "core/base/text.h"
#include "importers/input/database_file.h"
#include "importers/lanes/overlap_lanes.h"
#include "importers/profile/database/counter_tables.h"
#include "importers/profile/database/db_links.h"
#include "importers/profile/database/memory_tables.h"
#include "importers/profile/database/unit_tables.h"
#include "importers/profile/layout/sidecars.h"

#include <fmt/format.h>

namespace faultline::importers {
// Imports one SQLite export. Its tables are read side by side, each by a connection of its own. Every reader puts its
// slices on lanes and returns them by connection id; when all have finished, db_links.cpp joins them.

namespace {

/// The different values of one column, which `others` do not add to.
std::set<std::string> distinctValues(VendorDb& file, const std::string& table, std::string_view column,
                                     std::initializer_list<std::string_view> others)
{
    TableScan rows(file, table);
    const Field field = rows.require(column);
    rows.ignore(others);

    std::set<std::string> values;
    while (rows.next()) {
        const std::string_view text = field.text().value_or("");
        const bool isUnknown = text.empty() || text == "-1" || text == "4294967295" || text == "UNKNOWN";
        if (!isUnknown)
            values.emplace(text);
    }
    return values;
}

std::optional<std::string> joinedOrUnknown(const std::set<std::string>& values)
{
    return values.empty() ? std::nullopt : std::optional(fmt::to_string(fmt::join(values, ", ")));
}

void readHost(VendorDb& file, CaptureInfo& info)
{
    TableScan rows(file, "HOST_INFO");
    const Field uid = rows.column("hostUid");
    const Field name = rows.column("hostName");
    while (rows.next()) {
        info.host = name.text();
        if (const auto text = uid.text())
            info.properties["host_uid"] = *text;
    }
}

/// `ENV_VARIABLES` stays out of the case, since an environment may hold secrets.
void readMetadata(VendorDb& file, CaptureInfo& info)
{
    TableScan rows(file, "META_DATA");
    const Field name = rows.require("name");
    const Field value = rows.require("value");
    while (rows.next()) {
        const std::string key = lowerCase(name.text().value_or(""));
        if (key == "schema_version" || key == "parallel_group_info" || key == "distributed_args")
            info.properties[key] = value.text().value_or("");
    }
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
    TableScan rows(file, "STEP_TIME");
    const Field id = rows.require("id");
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");

    std::vector<Step> steps;
    while (rows.next()) {
        const std::optional<std::int64_t> number = id.integer();
        if (!number)
            rows.skip(msg("the step has no number"));
        else if (const auto time = rows.timeSpan(start, end))
            steps.push_back({*number, *time});
    }
    return steps;
}

void inParallel(std::size_t threads, const std::vector<std::function<void()>>& jobs)
{
    forEachInParallel(jobs.size(), threads, [&](std::size_t job) { jobs[job](); });
}

Connections readEvents(const DbContext& context, std::size_t threads)
{
    Connections connections;

    // Long jobs start early, so that the threads finish together. So do the counters, which borrow much memory.
    std::vector<std::function<void()>> jobs = {[&] {
        connections.mstx = readMstxEvents(context);
        connections.device = readDeviceTables(context, connections.mstx.byConnection);
    }};
    std::ranges::move(counterJobs(context), std::back_inserter(jobs));
    jobs.emplace_back([&] { connections.framework = readFrameworkCalls(context); });
    jobs.emplace_back([&] { connections.cannCalls = readCannCalls(context); });
    jobs.emplace_back([&] { readAllocations(context); });
    jobs.emplace_back([&] { readSystemEvents(context); });
    jobs.emplace_back([&] { readUnitTables(context); });

    inParallel(threads, jobs);
    return connections;
}

void reportMissingTables(VendorDb& file, const Connections& connections)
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

    if (connections.framework.hasMstxCalls && !file.has("MSTX_EVENTS"))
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

std::optional<EncodedCapture> readCapture(VendorDb& file, std::size_t threads, const Progress& progress)
{
    if (file.isEmpty()) {
        file.report(Severity::Error, msg("the database has no tables that can be read. Export the profile again."));
        return std::nullopt;
    }

    CaptureBuilder builder;
    CaptureInfo info = readIdentity(file);
    info.steps = readSteps(file);
    {
        const VendorStrings strings(file, builder.strings());
        const Connections connections = readEvents({file, builder, strings}, threads);
        inParallel(threads, {[&] { linkSlices(connections, builder); }, [&] { addOverlapLanes(builder); }});
        if (info.steps.empty())
            info.steps = connections.framework.steps.empty() ? connections.mstx.steps : connections.framework.steps;
        strings.reportUnresolved(file);
        reportMissingTables(file, connections);
    }

    EncodedCapture capture = builder.seal(std::move(info), threads, progress);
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

std::optional<EncodedCapture> importProfileDb(const InputPath& input, std::size_t threads, Progress& progress,
                                              ImportReport& report)
{
    const DatabaseFile database(input.path);
    VendorDb file(database.path(), input.name, database.hasJournal(), progress);
    std::optional<EncodedCapture> capture = readCapture(file, threads, progress);
    std::ranges::move(file.takeReport(), std::back_inserter(report));
    if (capture)
        describeFromNeighbours(input, capture->info, report);
    return capture;
}

} // namespace faultline::importers
