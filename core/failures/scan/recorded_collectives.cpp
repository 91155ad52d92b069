#include "core/failures/scan/recorded_collectives.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/logs/error_forms.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace faultline::failures {

namespace {

using RecordedFields = std::map<std::string, std::string>;

/// Empty if the object lacks the key. A dump's writer may give a number as a text.
std::string jsonField(const nlohmann::json& object, const char* key)
{
    const auto found = object.find(key);
    if (found == object.end() || found->is_null())
        return {};
    return found->is_string() ? found->get<std::string>()
                              : found->dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Empty if the object lacks the key, or has no list or object there.
const nlohmann::json& jsonItems(const nlohmann::json& object, const char* key)
{
    static const nlohmann::json nothing = nlohmann::json::array();
    const auto found = object.find(key);
    return found != object.end() && found->is_structured() ? *found : nothing;
}

std::string groupOfEntry(const nlohmann::json& entry)
{
    const nlohmann::json& group = jsonItems(entry, "process_group");
    return !group.empty() && group.front().is_string() ? group.front().get<std::string>() : std::string();
}

/// torch_npu leaves the name empty, so the innermost frame stands in.
std::string operationOfEntry(const nlohmann::json& entry)
{
    const std::string name = jsonField(entry, "profiling_name");
    const nlohmann::json& frames = jsonItems(entry, "frames");
    if (name.empty() && !frames.empty())
        return jsonField(frames.front(), "name");
    return name.substr(name.find(':') + 1);
}

/// The innermost frame outside PyTorch.
std::string callerOfEntry(const nlohmann::json& entry)
{
    for (const nlohmann::json& frame : jsonItems(entry, "frames")) {
        const std::string file = jsonField(frame, "filename");
        if (!contains(file, "/torch/") && !contains(file, "/torch_npu/"))
            return fmt::format("{}:{} ({})", file.substr(file.rfind('/') + 1), jsonField(frame, "line"),
                               jsonField(frame, "name"));
    }
    return {};
}

RecordedFields positionOfEntry(const nlohmann::json& entry)
{
    static const RE2 hasOwnSizes("(?i)all_?to_?all|gather|scatter|coalesced");
    const std::string operation = operationOfEntry(entry);
    std::string call = operation;
    if (!RE2::PartialMatch(operation, hasOwnSizes))
        call += ' ' + jsonField(entry, "input_sizes") + ' ' + jsonField(entry, "input_dtypes");
    return {{"group", groupOfEntry(entry)},  {"sequence", jsonField(entry, "collective_seq_id")},
            {"operation", operation},        {"call", std::string(trimmed(call))},
            {"frame", callerOfEntry(entry)}, {"isPointToPoint", jsonField(entry, "is_p2p") == "true" ? "1" : ""}};
}

void addRankState(LogLine line, RecordedFields fields, std::optional<std::int64_t> rank, LogContent& content)
{
    fields["form"] = "collectives";
    std::erase_if(fields, [](const auto& field) { return field.second.empty(); });
    line.text = quoteOfError(line.text);
    content.records.push_back({.clue = {.kind = ClueKind::RankState,
                                        .line = std::move(line),
                                        .fields = std::move(fields),
                                        .origin = content.origin,
                                        .rank = rank}});
}

std::string nextAfter(const std::string& sequence)
{
    return std::to_string(std::clamp<std::int64_t>(parseInteger(sequence).value_or(0), 0, INT64_MAX - 1) + 1);
}

} // namespace

void readFlightRecorder(const std::string& file, std::string_view text, LogContent& content)
{
    const nlohmann::json dump = nlohmann::json::parse(text, nullptr, false);
    const std::optional<std::int64_t> rank = rankAtEndOfName(file);
    if (!rank)
        return;

    std::map<std::string, RecordedFields> groups;
    for (const nlohmann::json& group : jsonItems(dump, "pg_config"))
        groups[jsonField(group, "name")]["members"] = jsonField(group, "ranks");
    groups.erase("");

    RecordedFields position;
    LogLine place{.file = file, .line = 1, .text = "\"entries\": none is unfinished"};
    std::int64_t line = 1;
    for (const nlohmann::json& entry : jsonItems(dump, "entries")) {
        ++line;
        const bool isPending = jsonField(entry, "state") != "completed" && jsonField(entry, "retired") != "true";
        const std::string sequence = jsonField(entry, "collective_seq_id");
        RecordedFields& group = groups[groupOfEntry(entry)];
        if (jsonField(entry, "is_p2p") != "true" && !group.contains("isPending")) {
            group["next"] = isPending ? sequence : nextAfter(sequence);
            if (isPending)
                group["isPending"] = "1";
        }
        if (isPending && position.empty()) {
            position = positionOfEntry(entry);
            place = {file, line,
                     fmt::format("process_group {}, collective_seq_id {}, {}: {}", jsonField(entry, "process_group"),
                                 sequence, position["call"], jsonField(entry, "state"))};
        }
    }

    addRankState(place, position, rank, content);
    for (auto& [name, fields] : groups) {
        fields["memberOf"] = name;
        addRankState({file, line + 1, "process_group " + name}, fields, rank, content);
    }
}

void readHcclStatus(const std::string& file, std::string_view text, LogContent& content)
{
    // The address in the middle may hold `_` too.
    static const RE2 name(R"(torch_hccl_status-(\d{1,9})_[^/]*_\d+_(\d{1,9})_\d+_(\d+)\.log$)", RE2::Latin1);
    std::int64_t rank = 0;
    std::int64_t rankCount = 0;
    std::string written;
    if (!RE2::PartialMatch(file, name, &rank, &rankCount, &written))
        return;

    const nlohmann::json status = nlohmann::json::parse(text, nullptr, false);
    RecordedFields position = {{"written", written}};
    for (const nlohmann::json& last : jsonItems(status, "last_comm_op")) {
        const std::string group = jsonField(last, "pg_id");
        const std::string sequence = jsonField(last, "seq");
        const std::string operation = jsonField(last, "op_type");
        const bool isPointToPoint = operation == "SEND" || operation == "RECV";
        const bool isPending = jsonField(last, "status") == "start";
        const std::string members = jsonField(last, "comm_ids");
        addRankState({file, 1, "pg_id " + group},
                     {{"memberOf", group},
                      {"members", members == "all" ? "" : members},
                      {"size", members == "all" ? std::to_string(rankCount) : ""},
                      {"next", isPending && !isPointToPoint ? sequence : nextAfter(sequence)},
                      {"written", written}},
                     rank, content);
        if (isPending)
            position.insert({{"group", group},
                             {"sequence", sequence},
                             {"operation", operation},
                             {"call", operation},
                             {"isPointToPoint", isPointToPoint ? "1" : ""}});
    }
    if (!status.is_discarded())
        addRankState({file, 1, std::string(trimmed(text))}, position, rank, content);
}

std::optional<std::int64_t> rankAtEndOfName(const std::string& file)
{
    static const RE2 ending(R"((?:^|\D)(\d{1,6})(?:_py_traceback)?(?:\.json|\.txt|\.pkl|\.pickle)?$)", RE2::Latin1);
    std::int64_t rank = 0;
    if (!RE2::PartialMatch(file, ending, &rank))
        return std::nullopt;
    return rank;
}

} // namespace faultline::failures
