#include "importers/logs/kernel_metadata.h"

#include "core/base/result.h"
#include "core/case/model/element_types.h"

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>

namespace faultline::importers {
namespace {

using JsonValue = simdjson::simdjson_result<simdjson::dom::element>;

std::string stringOf(const JsonValue& value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? std::string(text) : std::string();
}

std::vector<JsonValue> itemsOf(const JsonValue& value)
{
    std::vector<JsonValue> items;
    if (simdjson::dom::array array; value.get(array) == simdjson::SUCCESS) {
        for (simdjson::dom::element item : array)
            items.emplace_back(std::move(item)); // NOLINT(performance-move-const-arg): simdjson takes only an rvalue.
    }
    return items;
}

JsonValue parseJson(simdjson::dom::parser& parser, std::string_view text)
{
    JsonValue root = parser.parse(simdjson::padded_string(text).data(), text.size());
    if (root.error())
        throw Error(msg("not read, since it is not valid JSON (%1)").with(simdjson::error_message(root.error())));
    return root;
}

/// An absent optional tensor is null, and one that repeats is a list.
std::vector<std::string> dtypesOf(const JsonValue& tensors)
{
    std::vector<std::string> dtypes;
    for (const JsonValue& entry : itemsOf(tensors)) {
        const JsonValue tensor = entry.is_array() ? entry.at(0) : entry;
        dtypes.push_back(
            stringOf(tensor["dtype_match_mode"]) == "DtypeByte" ? "" : dtypeOfVendorName(stringOf(tensor["dtype"])));
    }
    return dtypes;
}

} // namespace

std::optional<KernelMetadata> parseKernelMetadata(const std::string& file, std::string_view json)
{
    simdjson::dom::parser parser;
    const JsonValue root = parseJson(parser, json);
    KernelMetadata metadata{file,
                            stringOf(root["binFileName"]),
                            {stringOf(root["kernelName"])},
                            dtypesOf(root["supportInfo"]["inputs"]),
                            dtypesOf(root["supportInfo"]["outputs"])};
    if (metadata.binaryName.empty())
        return std::nullopt;

    for (const JsonValue& entry : itemsOf(root["kernelList"]))
        metadata.entryPoints.push_back(stringOf(entry["kernelName"]));

    // Old static kernels have 0 in every place, so only in a dynamic one does an entry mean "clear this first".
    const bool isDynamic = !root["compileInfo"].error() || !root["compile_info"].error();
    metadata.needsClearedMemory =
        isDynamic &&
        std::ranges::any_of(itemsOf(root["parameters"]), [](const JsonValue& entry) { return !entry.is_null(); });
    return metadata;
}

std::string pythonPlaceOf(std::string_view json, std::int64_t cceLine)
{
    simdjson::dom::parser parser;
    for (const JsonValue& entry : itemsOf(parseJson(parser, json).at(0)["cce_line2loc"])) {
        std::int64_t line = 0;
        std::int64_t pythonLine = 0;
        const bool isWanted = entry["cce_line"].get(line) == simdjson::SUCCESS && line == cceLine;
        if (const std::string file = stringOf(entry["loc"].at(0)); isWanted && !file.empty())
            return fmt::format("{}:{}", file,
                               entry["loc"].at(1).get(pythonLine) == simdjson::SUCCESS ? std::to_string(pythonLine)
                                                                                       : stringOf(entry["loc"].at(1)));
    }
    return {};
}

} // namespace faultline::importers
