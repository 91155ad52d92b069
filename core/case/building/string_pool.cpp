#include "core/case/building/string_pool.h"

#include <algorithm>

namespace faultline::inline cases {

StringPool::StringPool()
{
    intern({});
}

StringId StringPool::intern(std::string_view text)
{
    const std::size_t hash = std::hash<std::string_view>()(text);
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_ids.find(text, hash); known != m_ids.end())
        return *known;

    const auto id = static_cast<StringId>(m_ids.size());
    const auto [shelf, place] = placeOf(id);
    if (place == 0)
        m_shelves[shelf].resize(std::size_t{1} << shelf);
    m_shelves[shelf][place] = keep(text);
    m_ids.insert(id);
    return id;
}

std::uint32_t StringPool::size() const
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<std::uint32_t>(m_ids.size());
}

std::string_view StringPool::keep(std::string_view text)
{
    constexpr std::size_t pageSize = std::size_t{32} << 10;
    if (m_pages.empty() || m_pages.back().capacity() - m_pages.back().size() < text.size())
        m_pages.emplace_back().reserve(std::max(pageSize, text.size()));

    std::string& page = m_pages.back();
    page += text;
    return std::string_view(page).substr(page.size() - text.size());
}

} // namespace faultline::inline cases
