#include "core/workspace/job/job_tags.h"

#include "core/case/file/view_records.h"
#include "core/case/query/case_summary.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace faultline::workspace {

namespace {

using DistinctValues = std::set<std::string>;

DistinctValues valuesOfProperty(const Case& source, const std::string& key)
{
    DistinctValues values;
    for (const Capture& capture : source.captures()) {
        if (const auto found = capture.properties.find(key); found != capture.properties.end())
            values.insert(found->second);
    }
    return values;
}

/// `pattern` with the first few values. Nothing if there are none.
void addTagOfValues(document::Tags& row, const Message& pattern, DistinctValues values)
{
    constexpr std::size_t maxNamed = 2;
    values.erase("");
    std::vector<Message> named;
    for (const std::string& value : values) {
        if (named.size() < maxNamed)
            named.push_back(verbatim(value));
    }
    if (values.size() > maxNamed)
        named.push_back(verbatim("…"));
    if (!named.empty())
        row.tags.push_back(pattern.empty() ? joined(named, ", ") : pattern.with(joined(named, ", ")));
}

/// "TP 1 · PP 2 · DP 2", from what Megatron has told the profiler. Empty without that.
std::string parallelLayoutOf(const Capture& capture)
{
    const auto property = capture.properties.find("distributed_args");
    const nlohmann::json sizes =
        property == capture.properties.end() ? nlohmann::json() : parseJsonLeniently(property->second);
    std::vector<std::string> parts;
    for (const auto& [name, key] :
         {std::pair("TP", "tensor_model_parallel_size"), std::pair("PP", "pipeline_model_parallel_size"),
          std::pair("DP", "data_parallel_size"), std::pair("CP", "context_parallel_size"),
          std::pair("EP", "expert_model_parallel_size")}) {
        const auto size = sizes.find(key);
        const bool isAlwaysNamed = parts.size() < 3;
        if (size != sizes.end() && size->is_number_integer() && (isAlwaysNamed || *size != 1))
            parts.push_back(fmt::format("{} {}", name, size->get<std::int64_t>()));
    }
    return fmt::to_string(fmt::join(parts, " · "));
}

void addTagOfSteps(document::Tags& row, const Case& source)
{
    std::int64_t first = INT64_MAX;
    std::int64_t last = INT64_MIN;
    for (const Capture& capture : source.captures()) {
        for (const Step& step : capture.steps) {
            first = std::min(first, step.number);
            last = std::max(last, step.number);
        }
    }

    if (first == last)
        row.tags.push_back(msg("Step #%1").with(first));
    else if (first < last)
        row.tags.push_back(msg("Steps #%1 to #%2").with(first, last));
}

} // namespace

document::Tags tagsOfJob(const Case& source, const failures::Diagnosis& diagnosis)
{
    DistinctValues hosts;
    DistinctValues chips;
    for (const Capture& capture : source.captures()) {
        if (capture.host)
            hosts.insert(*capture.host);
        chips.insert(capture.chip.value_or(""));
    }

    document::Tags row;
    if (const std::size_t count = source.captures().size(); count > 0 && hasDistinctRanks(source))
        row.tags.push_back(counted(count, msg("%1 rank"), msg("%1 ranks")));
    else if (count > 0)
        row.tags.push_back(counted(count, msg("%1 capture"), msg("%1 captures")));
    if (hosts.size() > 1)
        row.tags.push_back(msg("%1 hosts").with(hosts.size()));
    else
        addTagOfValues(row, {}, hosts);
    if (!source.captures().empty())
        addTagOfValues(row, {}, {parallelLayoutOf(source.captures().front())});

    addTagOfSteps(row, source);
    addTagOfValues(row, {}, chips);
    addTagOfValues(row, msg("torch_npu %1"), valuesOfProperty(source, "torch_npu_version"));
    addTagOfValues(row, msg("CANN %1"), valuesOfProperty(source, "cann_version"));
    addTagOfValues(row, msg("Profiler %1"), valuesOfProperty(source, "profiler_level"));

    if (diagnosis.fileCount > 0)
        row.tags.push_back(
            counted(static_cast<std::size_t>(diagnosis.fileCount), msg("%1 log file"), msg("%1 log files")));
    if (source.captures().empty() && !diagnosis.faults().empty())
        addTagOfValues(row, {}, {diagnosis.faults().front().aiCore->hostDetails});
    return row;
}

} // namespace faultline::workspace
