#pragma once

#include "core/base/spill/spill_log.h"
#include "core/case/blocks/blocks.h"

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace faultline::inline cases {

struct EncodedBlock {
    Part part = Part::Slices;
    std::uint32_t number = 0;
    std::string frame;
};

/// Holds the encoded blocks of a capture until the case takes them. Thread-safe.
class BlockBuffer {
public:
    void put(Part part, std::uint32_t number, std::string_view frame);

    /// Stores a block under the next free number of its part.
    std::uint32_t append(Part part, std::string_view frame);
    std::uint32_t appendedCount(Part part);

    std::string frameOf(Part part, std::uint32_t number) const;

    /// Blocks are counted in the order of their arrival.
    std::size_t count() const;
    EncodedBlock blockAt(std::size_t position) const;
    std::uint64_t byteSize() const;

private:
    using Key = std::pair<Part, std::uint32_t>;

    struct Place {
        std::uint64_t address = 0;
        std::size_t size = 0;
    };

    SpillLog m_log;
    mutable std::mutex m_mutex;
    std::map<Key, Place> m_places;
    std::vector<Key> m_arrivals;
    std::map<Part, std::uint32_t> m_appended;
    std::uint64_t m_byteSize = 0;
};

/// The entries that go into the block with this position in a row.
template<typename Entry>
std::span<const Entry> entriesOfBlock(std::span<const Entry> entries, std::size_t block)
{
    const std::size_t first = block * blockCapacity;
    return entries.subspan(first, std::min<std::size_t>(blockCapacity, entries.size() - first));
}

inline std::uint32_t blocksNeededFor(std::size_t entries)
{
    return static_cast<std::uint32_t>((entries + blockCapacity - 1) / blockCapacity);
}

} // namespace faultline::inline cases
