#include "core/precision/tensors/safetensors.h"

#include "core/base/result.h"
#include "core/case/model/element_types.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>
#include <map>

namespace faultline::precision {

namespace {

constexpr std::size_t lengthOfLength = 8;

Tensor tensorOfEntry(const std::string& name, const nlohmann::json& entry, std::uint64_t& offset)
{
    static const std::map<std::string, std::string> types = {{"F64", "float64"},        {"F32", "float32"},
                                                             {"F16", "float16"},        {"BF16", "bfloat16"},
                                                             {"I64", "int64"},          {"I32", "int32"},
                                                             {"I16", "int16"},          {"I8", "int8"},
                                                             {"U64", "uint64"},         {"U32", "uint32"},
                                                             {"U16", "uint16"},         {"U8", "uint8"},
                                                             {"BOOL", "bool"},          {"F8_E4M3", "float8_e4m3fn"},
                                                             {"F8_E5M2", "float8_e5m2"}};
    const auto type = types.find(entry.at("dtype").get<std::string>());
    offset = entry.at("data_offsets").at(0).get<std::uint64_t>();
    const auto end = entry.at("data_offsets").at(1).get<std::uint64_t>();
    Tensor tensor{.role = name,
                  .dtype = type == types.end() ? "" : type->second,
                  .shape = entry.at("shape").get<std::vector<std::int64_t>>(),
                  .bytes = end - offset};

    const ElementType* known = elementTypeNamed(tensor.dtype);
    if (end < offset || (known && elementCountOf(tensor).value_or(0) * known->width != tensor.bytes))
        throw Error(msg("the size of the tensor %1 does not fit its shape.").with(name));
    return tensor;
}

} // namespace

bool isSafetensors(std::string_view start)
{
    return start.size() > lengthOfLength && start[lengthOfLength] == '{' &&
           start.substr(4, 4) == std::string_view("\0\0\0\0", 4);
}

TensorHeader readSafetensorsHeader(InputFile& file)
{
    constexpr std::uint64_t longestHeader = 100'000'000; // The format's own limit.
    std::uint64_t length = 0;
    std::memcpy(&length, file.read(lengthOfLength).data(), lengthOfLength);
    const auto isShallow = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) { return depth < 8; };

    std::multimap<std::pair<std::uint64_t, std::uint64_t>, Tensor> byOffset;
    try {
        const nlohmann::json entries = nlohmann::json::parse(file.read(std::min(length, longestHeader)), isShallow);
        for (const auto& [name, entry] : entries.items()) {
            if (name == "__metadata__")
                continue;
            std::uint64_t offset = 0;
            const Tensor tensor = tensorOfEntry(name, entry, offset);
            byOffset.emplace(std::pair(offset, tensor.bytes.value_or(0)), tensor);
        }
    } catch (const nlohmann::json::exception&) {
        throw Error(msg("not a valid safetensors file: its header is damaged or cut short."));
    }

    TensorHeader header;
    for (std::uint64_t next = 0; const auto& [place, tensor] : byOffset) {
        if (place.first != next)
            throw Error(msg("not a valid safetensors file: its tensors overlap or leave a gap."));
        next += place.second;
        header.tensors.push_back(tensor);
    }
    return header;
}

} // namespace faultline::precision
