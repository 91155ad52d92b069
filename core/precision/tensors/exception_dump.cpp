#include "core/precision/tensors/exception_dump.h"

#include "core/base/result.h"
#include "core/case/model/element_types.h"

#include <protozero/pbf_reader.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

namespace faultline::precision {
// A dump is the length of its header in 8 bytes, the header as a protobuf message, and then the bytes of each tensor.
// The header lists the tensors with their sizes, from which their places in the file follow.

namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;

constexpr std::uint64_t largestDumpHeader = std::uint64_t{64} << 20;
constexpr std::size_t maxDumpedTensors = 100'000;

/// The numbers of the fields of one kind of entry; 0 where it has none.
struct EntryLayout {
    std::uint32_t inHeader = 0;
    const char* role = "";
    std::uint32_t size = 0;
    std::uint32_t slot = 0;
    std::uint32_t direction = 0;
    bool isTyped = false; ///< With dtype, format and shape as fields 1 to 3.
};

/// In the order of the payload, which is not that of the header.
constexpr std::array<EntryLayout, 4> entryLayouts = {
    {{.inHeader = 4, .role = "input", .size = 5, .slot = 10, .direction = 11, .isTyped = true},
     {.inHeader = 3, .role = "output", .size = 6, .slot = 12, .isTyped = true},
     {.inHeader = 5, .role = "buffer", .size = 3},
     {.inHeader = 8, .role = "workspace", .size = 3, .slot = 4}}};

constexpr std::uint32_t opNameField = 6;
constexpr std::uint32_t logLinesField = 9;

std::vector<std::int64_t> readDimensions(pbf_reader shape)
{
    std::vector<std::int64_t> dimensions;
    while (shape.next(1)) {
        if (shape.wire_type() == pbf_wire_type::varint) {
            dimensions.push_back(shape.get_int64());
        } else if (shape.wire_type() == pbf_wire_type::length_delimited) {
            const auto packed = shape.get_packed_int64();
            dimensions.insert(dimensions.end(), packed.begin(), packed.end());
        } else {
            shape.skip();
        }
    }
    return dimensions;
}

Tensor readEntry(pbf_reader entry, const EntryLayout& layout)
{
    std::map<std::uint32_t, std::uint64_t> numbers; // A field that is zero is left out.
    Tensor tensor;
    while (entry.next()) {
        const std::uint32_t field = entry.tag();
        if (entry.wire_type() == pbf_wire_type::varint)
            numbers[field] = entry.get_uint64();
        else if (layout.isTyped && field == 3 && entry.wire_type() == pbf_wire_type::length_delimited)
            tensor.shape = readDimensions(entry.get_message());
        else
            entry.skip();
    }

    tensor.role = roleOfTensorType(numbers[layout.direction], layout.role);
    tensor.bytes = numbers[layout.size];
    if (layout.slot != 0)
        tensor.slot = numbers[layout.slot];
    if (layout.isTyped && numbers[1] != 0) {
        tensor.dtype = dtypeOfDumpCode(numbers[1]);
        tensor.format = formatOfDumpCode(numbers[2]);
    }

    // No dimensions mean a scalar only if the size agrees; otherwise they were not recorded.
    const ElementType* type = elementTypeNamed(tensor.dtype);
    if (tensor.shape && tensor.shape->empty() && !(type && tensor.bytes <= std::max<std::size_t>(type->width, 32)))
        tensor.shape.reset();
    return tensor;
}

TensorHeader parseDumpHeader(std::string_view bytes)
{
    TensorHeader header;
    std::array<std::vector<Tensor>, entryLayouts.size()> sections;
    pbf_reader message(bytes.data(), bytes.size());
    while (message.next()) {
        const auto* layout = std::ranges::find(entryLayouts, message.tag(), &EntryLayout::inHeader);
        const bool isText = message.wire_type() == pbf_wire_type::length_delimited;
        if (isText && layout != entryLayouts.end()) {
            std::vector<Tensor>& section = sections.at(static_cast<std::size_t>(layout - entryLayouts.begin()));
            section.push_back(readEntry(message.get_message(), *layout));
            if (section.size() > maxDumpedTensors)
                throw Error(msg("it lists more than %1 tensors, which is the limit").with(maxDumpedTensors));
        } else if (isText && message.tag() == opNameField) {
            header.opName = message.get_string();
        } else if (isText && message.tag() == logLinesField) {
            header.logLines = message.get_string();
        } else {
            message.skip();
        }
    }

    std::map<std::string, std::int64_t> countOfRole;
    for (std::vector<Tensor>& section : sections) {
        for (Tensor& tensor : section) {
            tensor.index = countOfRole[tensor.role]++;
            header.tensors.push_back(std::move(tensor));
        }
    }

    // A dump that the framework described records no slots, so that all read as 0.
    if (header.tensors.size() > 1 &&
        std::ranges::none_of(header.tensors, [](const Tensor& tensor) { return tensor.slot > 0; }))
        std::ranges::for_each(header.tensors, [](Tensor& tensor) { tensor.slot.reset(); });
    return header;
}

} // namespace

TensorHeader readDumpHeader(InputFile& file)
{
    std::uint64_t size = 0;
    const std::string_view prefix = file.read(sizeof size);
    if (prefix.size() < sizeof size)
        throw Error(msg("not a valid dump: it is too short to hold a header."));

    std::memcpy(&size, prefix.data(), sizeof size);
    if (size == 0 || size > largestDumpHeader)
        throw Error(msg("not a valid dump: its header would have %1 bytes, and the limit is 64 MiB.").with(size));
    const std::string_view bytes = file.read(size);
    if (bytes.size() < size)
        throw Error(msg("not a valid dump: it ends inside its header."));

    Result<TensorHeader> header = attempt([&] { return parseDumpHeader(bytes); });
    if (!header)
        throw Error(msg("not a valid dump: its header cannot be decoded (%1).").with(header.error().message()));
    return std::move(*header);
}

} // namespace faultline::precision
