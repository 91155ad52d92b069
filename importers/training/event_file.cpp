#include "importers/training/event_file.h"

#include <protozero/exception.hpp>
#include <protozero/pbf_reader.hpp>

#include <array>
#include <bit>
#include <cstring>

namespace faultline::importers {

namespace {

using protozero::pbf_wire_type;
using protozero::tag_and_type;

constexpr std::size_t recordHeadSize = 12;

/// CRC-32C, masked as TensorFlow does.
std::uint32_t maskedChecksum(std::string_view bytes)
{
    static const std::array<std::uint32_t, 256> table = [] {
        std::array<std::uint32_t, 256> entries{};
        for (std::uint32_t index = 0; index < entries.size(); ++index) {
            std::uint32_t entry = index;
            for (int bit = 0; bit < 8; ++bit)
                entry = (entry & 1) != 0 ? entry >> 1 ^ 0x82F63B78 : entry >> 1;
            entries.at(index) = entry;
        }
        return entries;
    }();
    std::uint32_t crc = ~0U;
    for (const char byte : bytes)
        crc = table.at((crc ^ static_cast<unsigned char>(byte)) & 0xff) ^ crc >> 8;
    return std::rotr(~crc, 15) + 0xA282EAD8;
}

template<typename Number>
Number numberAtStart(std::string_view bytes)
{
    Number number{};
    std::memcpy(&number, bytes.data(), std::min(sizeof number, bytes.size()));
    return number;
}

/// Nothing unless it is one float or one double.
std::optional<double> scalarOfTensor(protozero::pbf_reader tensor)
{
    constexpr std::uint64_t ofFloats = 1;
    constexpr std::uint64_t ofDoubles = 2;
    std::uint64_t type = 0;
    std::string bytes;
    while (tensor.next()) {
        if (tensor.tag_and_type() == tag_and_type(1, pbf_wire_type::varint))
            type = tensor.get_uint64();
        else if (tensor.tag() >= 4 && tensor.tag() <= 6 && tensor.wire_type() == pbf_wire_type::length_delimited)
            bytes = tensor.get_bytes();
        else
            tensor.skip();
    }
    if (type == ofFloats && bytes.size() == sizeof(float))
        return numberAtStart<float>(bytes);
    return type == ofDoubles && bytes.size() == sizeof(double) ? std::optional(numberAtStart<double>(bytes))
                                                               : std::nullopt;
}

void readSummaryValue(protozero::pbf_reader value, std::int64_t step, const ScalarVisitor& visit)
{
    protozero::data_view tag;
    std::optional<double> scalar;
    while (value.next()) {
        switch (value.tag_and_type()) {
        case tag_and_type(1, pbf_wire_type::length_delimited):
            tag = value.get_view();
            break;
        case tag_and_type(2, pbf_wire_type::fixed32):
            scalar = value.get_float();
            break;
        case tag_and_type(8, pbf_wire_type::length_delimited):
            scalar = scalarOfTensor(value.get_message());
            break;
        default:
            value.skip();
        }
    }
    if (scalar)
        visit({tag.data(), tag.size()}, step, *scalar);
}

void readEvent(std::string_view bytes, const ScalarVisitor& visit)
{
    protozero::pbf_reader event(bytes.data(), bytes.size());
    std::int64_t step = 0;
    protozero::pbf_reader summary;
    while (event.next()) {
        if (event.tag_and_type() == tag_and_type(2, pbf_wire_type::varint))
            step = event.get_int64();
        else if (event.tag_and_type() == tag_and_type(5, pbf_wire_type::length_delimited))
            summary = event.get_message();
        else
            event.skip();
    }
    constexpr std::int64_t largestStep = 1'000'000'000'000'000;
    while (step >= 0 && step < largestStep && summary.next(1, pbf_wire_type::length_delimited))
        readSummaryValue(summary.get_message(), step, visit);
}

} // namespace

bool isEventFile(std::string_view start)
{
    return start.size() >= recordHeadSize &&
           maskedChecksum(start.substr(0, 8)) == numberAtStart<std::uint32_t>(start.substr(8));
}

std::optional<Message> readEventFile(InputFile& file, const ScalarVisitor& visit)
{
    constexpr std::uint64_t longestRecord = std::uint64_t{256} << 20;
    Message cut = msg("it ends inside a record, as the file of a running job does. What came before was read.");
    Message damaged = msg("a record is damaged. What came before it was read.");
    for (std::string_view head = file.read(recordHeadSize); !head.empty(); head = file.read(recordHeadSize)) {
        if (head.size() < recordHeadSize)
            return cut;
        const auto length = numberAtStart<std::uint64_t>(head);
        if (!isEventFile(head) || length > longestRecord)
            return damaged;

        const std::string_view record = file.read(length + 4);
        if (record.size() < length + 4)
            return cut;
        if (maskedChecksum(record.substr(0, length)) != numberAtStart<std::uint32_t>(record.substr(length)))
            return damaged;
        try {
            readEvent(record.substr(0, length), visit);
        } catch (const protozero::exception&) {
            return damaged;
        }
    }
    return std::nullopt;
}

} // namespace faultline::importers
