#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace faultline::importers {

/// Rows by a vendor's id, which may repeat. A sorted array: a third of a hash map's memory, and ids mostly arrive
/// sorted and without gaps.
template<typename Value>
class IdIndex {
public:
    struct Entry {
        std::int64_t id = 0;
        Value value;
    };

    /// Ignores a row without an id.
    void add(std::optional<std::int64_t> id, Value value)
    {
        if (id)
            m_entries.push_back({*id, std::move(value)});
    }

    /// Call after the last `add`. Rows of one id keep their order.
    void sort()
    {
        if (!std::ranges::is_sorted(m_entries, {}, &Entry::id))
            std::ranges::stable_sort(m_entries, {}, &Entry::id);
    }

    std::span<const Entry> entries() const { return m_entries; }

    std::span<const Entry> all(std::optional<std::int64_t> id) const
    {
        if (!id || m_entries.empty())
            return {};

        const auto first = lowerBound(*id);
        if (first == m_entries.end() || first->id != *id)
            return {};
        const auto second = std::next(first);
        if (second == m_entries.end() || second->id != *id)
            return {first, second};
        return {first, std::ranges::upper_bound(first, m_entries.end(), *id, {}, &Entry::id)};
    }

private:
    /// Where ids have no gaps, an id's distance from the first is its place, and no search is needed.
    auto lowerBound(std::int64_t id) const
    {
        const std::uint64_t guess = static_cast<std::uint64_t>(id) - static_cast<std::uint64_t>(m_entries.front().id);
        if (guess < m_entries.size() && m_entries[guess].id == id && (guess == 0 || m_entries[guess - 1].id != id))
            return m_entries.begin() + static_cast<std::ptrdiff_t>(guess);
        return std::ranges::lower_bound(m_entries, id, {}, &Entry::id);
    }

    std::vector<Entry> m_entries;
};

} // namespace faultline::importers
