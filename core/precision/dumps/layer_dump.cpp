#include "core/precision/dumps/layer_dump.h"

#include "core/base/platform/file_facts.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/precision/model/python_json.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <cmath>
#include <unordered_map>

namespace faultline::precision {

namespace {

using JsonElement = simdjson::dom::element;

std::string textOfMember(JsonElement object, std::string_view key)
{
    std::string_view text;
    return object[key].get(text) == simdjson::SUCCESS ? std::string(text) : std::string();
}

std::optional<double> figureOf(JsonElement figure)
{
    if (double number = 0; figure.get(number) == simdjson::SUCCESS)
        return number;
    if (bool flag = false; figure.get(flag) == simdjson::SUCCESS)
        return flag ? 1 : 0;
    std::string_view word;
    if (figure.get(word) != simdjson::SUCCESS)
        return std::nullopt;
    if (lowerCase(word) == "nan")
        return std::nan("");
    return contains(lowerCase(word), "inf") ? std::optional(word.starts_with('-') ? -HUGE_VAL : HUGE_VAL)
                                            : std::nullopt;
}

void readShape(JsonElement shape, DumpValue& value)
{
    value.shape = simdjson::minify(shape);
    simdjson::dom::array extents;
    if (shape.get(extents) != simdjson::SUCCESS)
        return;
    for (const JsonElement extent : extents)
        value.count *= figureOf(extent).value_or(1);
}

DumpValue leafOf(simdjson::dom::object leaf, DumpValue value)
{
    constexpr std::size_t longestValue = 200;
    for (const auto [key, member] : leaf) {
        std::string_view text;
        std::ignore = member.get(text);
        if (key == "Max")
            value.max = figureOf(member);
        else if (key == "Min")
            value.min = figureOf(member);
        else if (key == "Mean")
            value.mean = figureOf(member);
        else if (key == "Norm")
            value.norm = figureOf(member);
        else if (key == "dtype")
            value.dtype = lowerCase(text.substr(text.rfind('.') + 1));
        else if (key == "shape")
            readShape(member, value);
        else if (key == "value")
            value.shape = simdjson::minify(member).substr(0, longestValue);
        else if (key == "md5")
            value.checksum = text;
        else if (key == "data_name" && text.find_first_of("/\\") == std::string_view::npos)
            value.payload = text;
    }
    return value;
}

/// simdjson refuses a deep nesting, which bounds this.
void addLeaves(JsonElement element, DumpValue::Role role, const std::string& place, std::vector<DumpValue>& values)
{
    if (simdjson::dom::array items; element.get(items) == simdjson::SUCCESS) {
        for (std::size_t index = 0; const JsonElement item : items)
            addLeaves(item, role, place + '.' + std::to_string(index++), values);
        return;
    }
    simdjson::dom::object object;
    if (element.get(object) != simdjson::SUCCESS)
        return;
    if (const std::string type = textOfMember(element, "type"); !type.empty()) {
        if (type != "torch.device" && type != "torch.ProcessGroup")
            values.push_back(leafOf(object, {.role = role, .place = place}));
        return;
    }
    for (const auto [key, member] : object)
        addLeaves(member, role, place + '.' + std::string(key), values);
}

DumpedCall callOf(std::string_view name, JsonElement entry)
{
    using enum DumpValue::Role;
    DumpedCall call{.name = std::string(name)};
    simdjson::dom::object parts;
    if (entry.get(parts) != simdjson::SUCCESS)
        return call;
    for (const auto [key, part] : parts) {
        if (contains(name, ".parameters_grad"))
            addLeaves(part, Output, std::string(key), call.values);
        else if (key.starts_with("input"))
            addLeaves(part, Input, "input", call.values);
        else if (key == "parameters" || key == "output")
            addLeaves(part, key == "output" ? Output : Parameter, std::string(key), call.values);
    }
    return call;
}

/// The innermost frame outside PyTorch and msprobe.
std::string usersFrameAmong(JsonElement frames)
{
    static const RE2 frame(R"(File (.*?([^/]+)), line (\d+), in ([^,]+),)", RE2::Latin1);
    static const RE2 ofFramework("/(?:torch|torch_npu|msprobe|mindspore)/", RE2::Latin1);
    simdjson::dom::array list;
    if (frames.get(list) != simdjson::SUCCESS)
        return {};
    for (const JsonElement item : list) {
        std::string_view text;
        std::array<std::string, 4> parts;
        if (item.get(text) == simdjson::SUCCESS &&
            RE2::PartialMatch(text, frame, parts.data(), &parts[1], &parts[2], &parts[3]) &&
            !RE2::PartialMatch(parts[0], ofFramework))
            return fmt::format("{}:{} ({})", parts[1], parts[2], parts[3]);
    }
    return {};
}

using CallsByName = std::unordered_map<std::string_view, DumpedCall*>;

/// New files list the calls of each stack, and old ones the stack of each call.
void addStack(std::string_view key, JsonElement item, const CallsByName& calls)
{
    simdjson::dom::array names;
    JsonElement frames;
    if (item.at(0).get(names) != simdjson::SUCCESS || item.at(1).get(frames) != simdjson::SUCCESS) {
        if (calls.contains(key))
            calls.at(key)->sourceLine = usersFrameAmong(item);
        return;
    }
    const std::string line = usersFrameAmong(frames);
    for (const JsonElement name : names) {
        if (std::string_view text; name.get(text) == simdjson::SUCCESS && calls.contains(text))
            calls.at(text)->sourceLine = line;
    }
}

/// Nothing is visited if the file is absent or damaged: it only adds to a dump.
void forEachMember(const Path& file, const Progress& progress,
                   const std::function<void(std::string_view, JsonElement)>& visit)
{
    const Result<PythonJson> json = attempt([&] { return readPythonJson(file, progress); });
    progress.throwIfCancelled();
    simdjson::dom::parser parser;
    simdjson::dom::object members;
    if (!json || parser.parse(json->text).get(members) != simdjson::SUCCESS)
        return;
    for (const auto [key, member] : members)
        visit(key, member);
}

void addCompanions(LayerDump& dump, const Progress& progress)
{
    CallsByName calls;
    for (DumpedCall& call : dump.calls)
        calls[call.name] = &call;
    forEachMember(dump.folder / "stack.json", progress,
                  [&calls](std::string_view key, JsonElement item) { addStack(key, item, calls); });
    forEachMember(dump.folder / "construct.json", progress, [&calls](std::string_view key, JsonElement parent) {
        if (std::string_view name; parent.get(name) == simdjson::SUCCESS && calls.contains(key))
            calls.at(key)->parent = name;
    });
}

std::optional<std::int64_t> numberOfFolder(const Path& folder, std::string_view prefix)
{
    const std::string name = folder.filename().string();
    return name.starts_with(prefix) ? parseInteger(name.substr(prefix.size())) : std::nullopt;
}

} // namespace

LayerDump readLayerDump(const Path& file, const Progress& progress)
{
    const Path folder = absolutePath(file).parent_path();
    LayerDump dump{
        .folder = folder, .step = numberOfFolder(folder.parent_path(), "step"), .rank = numberOfFolder(folder, "rank")};
    {
        const PythonJson json = readPythonJson(file, progress);
        simdjson::dom::parser parser;
        simdjson::dom::object entries;
        if (parser.parse(json.text)["data"].get(entries) != simdjson::SUCCESS)
            throw Error(msg("not a dump of msprobe: it is no JSON with an object named data."));
        dump.isCut = json.isCut;
        for (const auto [name, entry] : entries) {
            progress.throwIfCancelled();
            dump.calls.push_back(callOf(name, entry));
        }
    }
    addCompanions(dump, progress);
    return dump;
}

std::string modulePathOf(const std::string& call)
{
    static const RE2 pattern(R"((?:Module|Cell)\.(.+)\.[^.]+\.(?:forward|backward|parameters_grad)(?:\.\d+)?)",
                             RE2::Latin1);
    std::string path;
    RE2::FullMatch(call, pattern, &path);
    return path;
}

std::string modulePathOf(const DumpedCall& call)
{
    const std::string own = modulePathOf(call.name);
    return own.empty() ? modulePathOf(call.parent) : own;
}

bool isUninitialised(const std::string& call)
{
    return contains(call, ".empty") || contains(call, ".new_empty");
}

Message describeCall(const DumpedCall& call)
{
    Message words = verbatim(call.name);
    if (const std::string module = modulePathOf(call.parent); !module.empty() && modulePathOf(call.name).empty())
        words = msg("%1 in %2").with(words, module);
    return call.sourceLine.empty() ? words : msg("%1, at %2").with(words, call.sourceLine);
}

} // namespace faultline::precision
