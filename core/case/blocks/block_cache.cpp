#include "core/case/blocks/block_cache.h"

namespace faultline::inline cases {

BlockCache::Pointer BlockCache::find(const BlockKey& key)
{
    const std::scoped_lock lock(m_mutex);
    const auto place = m_places.find(key);
    if (place == m_places.end())
        return nullptr;

    m_entries.splice(m_entries.begin(), m_entries, place->second);
    return place->second->block;
}

void BlockCache::insert(const BlockKey& key, Pointer block)
{
    constexpr std::size_t bookkeeping = 256;
    const std::size_t bytes = bookkeeping + std::visit([](const auto& decoded) { return decoded.byteSize(); }, *block);

    const std::scoped_lock lock(m_mutex);
    if (m_places.contains(key))
        return;

    m_entries.push_front({key, std::move(block), bytes});
    m_places.emplace(key, m_entries.begin());
    m_bytes += bytes;

    while (m_bytes > m_budget && m_entries.size() > 1) {
        m_bytes -= m_entries.back().bytes;
        m_places.erase(m_entries.back().key);
        m_entries.pop_back();
    }
}

std::size_t BlockCache::bytesHeld() const
{
    const std::scoped_lock lock(m_mutex);
    return m_bytes;
}

} // namespace faultline::inline cases
