#include "core/case/blocks/string_pool.h"

namespace faultline::inline cases {

StringPool::StringPool()
{
    intern({});
}

StringId StringPool::intern(std::string_view text)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_ids.find(text); known != m_ids.end())
        return known->second;

    const auto id = static_cast<StringId>(m_texts.size());
    m_ids.emplace(m_texts.emplace_back(text), id);
    return id;
}

std::string_view StringPool::text(StringId id) const
{
    const std::scoped_lock lock(m_mutex);
    return m_texts.at(static_cast<std::size_t>(id));
}

std::uint32_t StringPool::size() const
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<std::uint32_t>(m_texts.size());
}

} // namespace faultline::inline cases
