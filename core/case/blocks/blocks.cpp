#include "core/case/blocks/blocks.h"

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <memory>
#include <utility>

namespace faultline::inline cases {
namespace {

/// Moves `time` on by a stored difference.
Nanos advanceTime(Nanos& time, ByteReader& in)
{
    const std::uint64_t step = in.number();
    checkStored(step <= static_cast<std::uint64_t>(latestTime - time));
    time += static_cast<Nanos>(step);
    return time;
}

/// Writes a varint, and returns its end. Up to four bytes need no loop, whose end the processor could not foresee.
[[gnu::always_inline]] inline char* putNumber(char* at, std::uint64_t value)
{
    if (value >> 28 != 0)
        return at + protozero::add_varint_to_buffer(at, value);

    const auto low = static_cast<std::uint32_t>(value);
    const std::uint32_t further = (low >> 7 != 0 ? 1 : 0) + (low >> 14 != 0 ? 1 : 0) + (low >> 21 != 0 ? 1 : 0);
    const std::uint32_t groups = (low & 0x7f) | (low << 1 & 0x7f00) | (low << 2 & 0x7f'0000) | (low << 3 & 0x7f00'0000);
    const std::uint32_t word = groups | 0x80'8080U >> (24 - 8 * further);
    std::memcpy(at, &word, sizeof word);
    return at + further + 1;
}

bool isWhole(double value)
{
    return std::abs(value) < 0x1p53 && value == static_cast<double>(static_cast<std::int64_t>(value));
}

/// Most counters are whole numbers, whose differences are far shorter than doubles.
void writeValues(ByteWriter& out, std::span<const Reading> readings, double Reading::* field)
{
    const bool areWhole = std::ranges::all_of(readings, isWhole, field);
    out.number(areWhole ? 1 : 0);

    std::int64_t previous = 0;
    for (const Reading& reading : readings) {
        if (areWhole)
            out.delta(static_cast<std::int64_t>(reading.*field), previous);
        else
            out.real(reading.*field);
    }
}

void readValues(ByteReader& in, std::span<Reading> readings, double Reading::* field)
{
    const bool areWhole = in.number() != 0;
    std::int64_t previous = 0;
    for (Reading& reading : readings)
        reading.*field = areWhole ? static_cast<double>(in.delta(previous)) : in.real();
}

constexpr std::size_t allocationFigureCount = 12;

/// In stored order.
auto figuresOf(auto& block)
{
    return std::to_array({&block.device, &block.stream, &block.bytes, &block.allocatedAt, &block.releasedAt,
                          &block.activeReleasedAt, &block.atAllocation.allocated, &block.atAllocation.reserved,
                          &block.atAllocation.active, &block.atRelease.allocated, &block.atRelease.reserved,
                          &block.atRelease.active});
}

} // namespace

std::string BarBlock::encode(std::span<const Bar> bars)
{
    constexpr std::size_t mostBytesOfBar = 32;
    const auto bytes = std::make_unique_for_overwrite<std::array<char, (blockCapacity + 1) * mostBytesOfBar>>();
    checkStored(bars.size() <= blockCapacity);
    char* at = putNumber(bytes->data(), bars.size());

    Nanos time = 0;
    for (const Bar& bar : bars) {
        at = putNumber(at, static_cast<std::uint64_t>(bar.start - time));
        at = putNumber(at, static_cast<std::uint64_t>(bar.end - bar.start));
        time = bar.end;
    }
    for (const Bar& bar : bars) {
        at += protozero::add_varint_to_buffer(at, static_cast<std::uint32_t>(bar.name));
        at += protozero::add_varint_to_buffer(at, static_cast<std::uint8_t>(bar.kind));
        at += protozero::add_varint_to_buffer(at, bar.tint);
    }
    return compress({bytes->data(), at});
}

BarBlock BarBlock::decode(std::string_view bytes)
{
    ByteReader in(bytes);
    BarBlock block{std::vector<Bar>(in.count())};

    Nanos time = 0;
    for (Bar& bar : block.bars) {
        bar.start = advanceTime(time, in);
        bar.end = advanceTime(time, in);
    }
    for (Bar& bar : block.bars) {
        bar.name = StringId{in.index()};
        bar.kind = static_cast<SliceKind>(std::min(in.index(), static_cast<std::uint32_t>(SliceKind::Other)));
        bar.tint = static_cast<std::uint8_t>(in.number());
    }
    return block;
}

std::vector<StringId> BarBlock::decodeNames(std::string_view bytes)
{
    ByteReader in(bytes);
    std::vector<StringId> names(in.count());
    in.skipNumbers(2 * names.size());
    for (StringId& name : names) {
        name = StringId{in.index()};
        in.number();
        in.number();
    }
    return names;
}

std::size_t BarBlock::byteSize() const
{
    return bars.size() * sizeof(Bar);
}

std::string RelationBlock::encode(std::span<const std::uint32_t> parents, std::span<const StoredLink> links)
{
    ByteWriter out;
    out.number(parents.size());
    std::int64_t parent = 0;
    for (const std::uint32_t next : parents)
        out.delta(next, parent);

    out.number(links.size());
    std::int64_t slice = 0;
    std::int64_t other = 0;
    for (const StoredLink& link : links) {
        out.delta(link.slice, slice);
        out.delta(link.other, other);
        out.number(static_cast<std::uint64_t>(link.kind) * 2 + (link.isOutgoing ? 1 : 0));
    }
    return compress(out.bytes());
}

RelationBlock RelationBlock::decode(std::string_view bytes)
{
    ByteReader in(bytes);
    RelationBlock block;
    block.parents.resize(in.count());
    std::int64_t parent = 0;
    for (std::uint32_t& next : block.parents)
        next = static_cast<std::uint32_t>(in.delta(parent));

    block.links.resize(in.count());
    std::int64_t slice = 0;
    std::int64_t other = 0;
    for (StoredLink& link : block.links) {
        link.slice = static_cast<std::uint32_t>(in.delta(slice));
        link.other = static_cast<std::uint32_t>(in.delta(other));
        const std::uint64_t flags = in.number();
        checkStored(flags / 2 <= static_cast<std::uint64_t>(FlowKind::Other));
        link.kind = static_cast<FlowKind>(flags / 2);
        link.isOutgoing = flags % 2 != 0;
    }
    return block;
}

std::size_t RelationBlock::byteSize() const
{
    return parents.size() * sizeof(std::uint32_t) + links.size() * sizeof(StoredLink);
}

std::string TextBlock::encode(std::span<const std::string_view> texts)
{
    ByteWriter out;
    out.number(texts.size());
    for (const std::string_view text : texts)
        out.text(text);
    return compress(out.bytes());
}

TextBlock TextBlock::decode(std::string_view bytes)
{
    ByteReader in(bytes);
    TextBlock block;
    block.m_bytes.reserve(bytes.size());
    block.m_offsets.resize(in.count() + 1);
    for (std::size_t i = 1; i < block.m_offsets.size(); ++i) {
        block.m_bytes += in.text();
        block.m_offsets[i] = static_cast<std::uint32_t>(block.m_bytes.size());
    }
    return block;
}

TextBlock TextBlock::decodeLines(std::string_view text)
{
    TextBlock block;
    block.m_bytes.reserve(text.size());
    block.m_offsets.push_back(0);
    forEachLine(text, [&](std::string_view line) {
        block.m_bytes += line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
        block.m_offsets.push_back(static_cast<std::uint32_t>(block.m_bytes.size()));
    });
    return block;
}

std::size_t TextBlock::byteSize() const
{
    return m_bytes.capacity() + m_offsets.size() * sizeof(std::uint32_t);
}

std::string_view TextBlock::at(std::size_t index) const
{
    if (index + 1 >= m_offsets.size())
        return {};
    return std::string_view(m_bytes).substr(m_offsets[index], m_offsets[index + 1] - m_offsets[index]);
}

std::string ReadingBlock::encode(std::span<const Reading> readings)
{
    ByteWriter out;
    out.number(readings.size());
    Nanos time = 0;
    for (const Reading& reading : readings)
        out.number(static_cast<std::uint64_t>(reading.time - std::exchange(time, reading.time)));
    writeValues(out, readings, &Reading::value);

    const bool hasRuns = std::ranges::any_of(readings, [](const Reading& one) { return one.low != one.high; });
    out.number(hasRuns ? 1 : 0);
    if (hasRuns) {
        writeValues(out, readings, &Reading::low);
        writeValues(out, readings, &Reading::high);
    }
    return compress(out.bytes());
}

ReadingBlock ReadingBlock::decode(std::string_view bytes)
{
    ByteReader in(bytes);
    ReadingBlock block{std::vector<Reading>(in.count())};
    Nanos time = 0;
    for (Reading& reading : block.readings)
        reading.time = advanceTime(time, in);
    readValues(in, block.readings, &Reading::value);

    if (in.number() != 0) {
        readValues(in, block.readings, &Reading::low);
        readValues(in, block.readings, &Reading::high);
    } else {
        for (Reading& reading : block.readings)
            reading.low = reading.high = reading.value;
    }
    return block;
}

std::size_t ReadingBlock::byteSize() const
{
    return readings.size() * sizeof(Reading);
}

std::string AllocationBlock::encode(std::span<const Allocation> allocations)
{
    ByteWriter out;
    out.number(allocations.size());
    for (const Allocation& allocation : allocations)
        out.number(static_cast<std::uint32_t>(allocation.name));

    for (std::size_t figure = 0; figure < allocationFigureCount; ++figure) {
        std::int64_t previous = 0;
        for (const Allocation& allocation : allocations)
            out.optionalDelta(*figuresOf(allocation)[figure], previous);
    }
    return compress(out.bytes());
}

AllocationBlock AllocationBlock::decode(std::string_view bytes)
{
    ByteReader in(bytes);
    const std::size_t count = in.count();
    checkStored(count <= blockCapacity);

    AllocationBlock block{std::vector<Allocation>(count)};
    for (Allocation& allocation : block.allocations)
        allocation.name = StringId{in.index()};

    for (std::size_t figure = 0; figure < allocationFigureCount; ++figure) {
        std::int64_t previous = 0;
        for (Allocation& allocation : block.allocations)
            *figuresOf(allocation)[figure] = in.optionalDelta(previous);
    }
    return block;
}

std::size_t AllocationBlock::byteSize() const
{
    return allocations.size() * sizeof(Allocation);
}

DecodedBlock decodeBlock(Part part, std::string_view frame)
{
    const std::string bytes = decompress(frame);
    switch (part) {
    case Part::Slices:
    case Part::Summary:
        return BarBlock::decode(bytes);
    case Part::Relations:
        return RelationBlock::decode(bytes);
    case Part::Args:
    case Part::Strings:

        return TextBlock::decode(bytes);
    case Part::Lines:
        return TextBlock::decodeLines(bytes);
    case Part::Samples:
        return ReadingBlock::decode(bytes);
    case Part::Allocations:
        return AllocationBlock::decode(bytes);
    }
    throw Error(msg("its content is not valid"));
}

} // namespace faultline::inline cases
