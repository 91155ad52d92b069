#pragma once

#include "core/case/model/slice.h"

#include <deque>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

namespace faultline::inline cases {

/// Gives equal texts one id, counting up from the empty text. Thread-safe.
class StringPool {
public:
    StringPool();

    StringId intern(std::string_view text);

    /// Valid as long as the pool is.
    std::string_view text(StringId id) const;
    std::uint32_t size() const;

private:
    mutable std::mutex m_mutex;
    std::deque<std::string> m_texts;
    std::unordered_map<std::string_view, StringId> m_ids;
};

} // namespace faultline::inline cases
