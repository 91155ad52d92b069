#pragma once

#include "core/case/blocks/blocks.h"

#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace faultline::inline cases {

/// Decoded blocks within a byte budget; the least recently used go first. Thread-safe.
class BlockCache {
public:
    using Pointer = std::shared_ptr<const DecodedBlock>;

    explicit BlockCache(std::size_t budget) : m_budget(budget) {}

    Pointer find(const BlockKey& key);
    void insert(const BlockKey& key, Pointer block);
    std::size_t bytesHeld() const;

private:
    struct Entry {
        BlockKey key;
        Pointer block;
        std::size_t bytes = 0;
    };

    mutable std::mutex m_mutex;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::list<Entry> m_entries; ///< Most recently used first.
    std::unordered_map<BlockKey, std::list<Entry>::iterator, BlockKey::Hash> m_places;
};

} // namespace faultline::inline cases
