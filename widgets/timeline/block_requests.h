#pragma once

#include "core/case/file/case.h"

#include <unordered_set>

namespace faultline::widgets {

using BlockKeySet = std::unordered_set<BlockKey, BlockKey::Hash>;

/// A frame's access to blocks. It never waits: what is not cached yet is noted, to be loaded for a later frame.
class BlockRequests {
public:
    BlockRequests(const Case& source, const BlockKeySet& damaged) : m_case(source), m_damaged(damaged) {}

    template<typename Block>
    std::shared_ptr<const Block> get(const BlockKey& key)
    {
        std::shared_ptr<const Block> block = peek<Block>(key);
        if (!block && !isDamaged(key))
            m_missing.insert(key);
        return block;
    }

    /// Without asking for it to be loaded.
    template<typename Block>
    std::shared_ptr<const Block> peek(const BlockKey& key) const
    {
        return m_case.cachedBlock<Block>(key);
    }

    bool isDamaged(const BlockKey& key) const { return m_damaged.contains(key); }

    const BlockKeySet& missing() const { return m_missing; }

private:
    const Case& m_case;
    const BlockKeySet& m_damaged;
    BlockKeySet m_missing;
};

} // namespace faultline::widgets
