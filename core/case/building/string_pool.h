#pragma once

#include "core/base/ids.h"

#include <tsl/robin_set.h>

#include <array>
#include <bit>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::inline cases {

/// Gives equal texts one id, counting up from the empty text. Thread-safe.
class StringPool {
public:
    StringPool();

    StringId intern(std::string_view text);

    /// Takes no lock. Valid as long as the pool is.
    std::string_view text(StringId id) const
    {
        const auto [shelf, place] = placeOf(id);
        return m_shelves[shelf][place];
    }

    std::uint32_t size() const;

private:
    /// Ids are looked up by their texts, so that the set needs to hold only the ids.
    struct Texts {
        using is_transparent = void;
        const StringPool* pool = nullptr;

        std::string_view textOf(StringId id) const { return pool->text(id); }

        static std::string_view textOf(std::string_view text) { return text; }
    };

    struct HashOfText : Texts {
        std::size_t operator()(auto key) const { return std::hash<std::string_view>()(textOf(key)); }
    };

    struct SameText : Texts {
        bool operator()(auto left, auto right) const { return textOf(left) == textOf(right); }
    };

    /// Shelf n holds 2^n texts. So none ever moves, and readers need no lock.
    static std::pair<std::size_t, std::size_t> placeOf(StringId id)
    {
        const std::uint64_t number = static_cast<std::uint64_t>(id) + 1;
        const auto shelf = static_cast<std::size_t>(std::bit_width(number)) - 1;
        return {shelf, number - (std::uint64_t{1} << shelf)};
    }

    std::string_view keep(std::string_view text);

    mutable std::mutex m_mutex;
    std::deque<std::string> m_pages; ///< None grows past its capacity.
    std::array<std::vector<std::string_view>, 33> m_shelves;
    tsl::robin_set<StringId, HashOfText, SameText, std::allocator<StringId>, true> m_ids{0, HashOfText{{this}},
                                                                                         SameText{{this}}};
};

} // namespace faultline::inline cases
