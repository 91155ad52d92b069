#pragma once

#include "core/case/model/capture.h"

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace faultline::inline cases {

/// Entries in a full block. A slice's index is its block's number times this, plus its place in the block.
constexpr std::uint32_t blockCapacity = 4096;

/// What a block holds. `Slices`, `Relations` and `Args` of one number describe the same slices.
/// The values are stored in case files.
enum class Part : std::uint8_t { Slices, Relations, Args, Summary, Strings, Samples, Allocations, Lines };

struct BlockKey {
    CaptureId capture = 0;
    Part part = Part::Slices;
    std::uint32_t number = 0;

    bool operator==(const BlockKey&) const = default;

    struct Hash {
        std::size_t operator()(const BlockKey& key) const
        {
            return (std::size_t{key.capture} * 1'000'003 + key.number) * 7 + static_cast<std::size_t>(key.part);
        }
    };
};

/// A slice as it is drawn; in a summary, a run of short slices with the name of the longest.
struct Bar {
    Nanos start = 0;
    Nanos end = 0;
    StringId name = StringId::Empty;
    SliceKind kind = SliceKind::Other;
    std::uint8_t tint = 0; ///< A hash of the name, so that choosing a colour needs no strings.

    bool operator==(const Bar&) const = default;
};

/// Bars of one row. They are sorted and disjoint, so `start` and `end` both ascend.
struct BarBlock {
    std::vector<Bar> bars;

    static std::string encode(std::span<const Bar> bars);
    static BarBlock decode(std::string_view bytes);
    static std::vector<StringId> decodeNames(std::string_view bytes);
    std::size_t byteSize() const;
};

/// One end of a flow, kept with the slice at that end.
struct StoredLink {
    std::uint32_t slice = 0;
    std::uint32_t other = 0;
    FlowKind kind = FlowKind::AsyncNpu;
    bool isOutgoing = false;

    auto operator<=>(const StoredLink&) const = default;
};

struct RelationBlock {
    static constexpr std::uint32_t noParent = UINT32_MAX;

    std::vector<std::uint32_t> parents;
    std::vector<StoredLink> links; ///< Sorted by `slice`.

    static std::string encode(std::span<const std::uint32_t> parents, std::span<const StoredLink> links);
    static RelationBlock decode(std::string_view bytes);
    std::size_t byteSize() const;
};

/// Byte strings: the texts of a capture, the encoded `ArgList` of each slice, or lines of a log.
class TextBlock {
public:
    static std::string encode(std::span<const std::string_view> texts);
    static TextBlock decode(std::string_view bytes);

    /// A block of `Part::Lines` is plain text.
    static TextBlock decodeLines(std::string_view text);
    std::size_t byteSize() const;

    std::size_t count() const { return m_offsets.size() - 1; }

    std::string_view at(std::size_t index) const;

private:
    std::string m_bytes;
    std::vector<std::uint32_t> m_offsets; ///< One more than there are texts.
};

/// A counter's value from `time` on. In a summary, the last, lowest and highest of a run of samples.
struct Reading {
    Nanos time = 0;
    double value = 0;
    double low = 0;
    double high = 0;

    bool operator==(const Reading&) const = default;
};

struct ReadingBlock {
    std::vector<Reading> readings; ///< Sorted by time.

    static std::string encode(std::span<const Reading> readings);
    static ReadingBlock decode(std::string_view bytes);
    std::size_t byteSize() const;
};

struct AllocationBlock {
    std::vector<Allocation> allocations;

    static std::string encode(std::span<const Allocation> allocations);
    static AllocationBlock decode(std::string_view bytes);
    std::size_t byteSize() const;
};

using DecodedBlock = std::variant<BarBlock, RelationBlock, TextBlock, ReadingBlock, AllocationBlock>;

/// Decompresses and decodes. Throws if the block is damaged.
DecodedBlock decodeBlock(Part part, std::string_view frame);

} // namespace faultline::inline cases
