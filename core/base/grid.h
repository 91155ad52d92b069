#pragma once

#include "core/base/table.h"

#include <set>

namespace faultline::inline base {

/// A table as a reader sees it: rounded, with units, and without what its rows point at.
struct Grid {
    std::vector<Message> titles;
    std::vector<bool> isNumeric; ///< For each column.
    std::vector<std::vector<Message>> rows;
    std::vector<Message> notes;
    std::set<std::size_t> markedRows; ///< Those that the reader should see first. Not stored with a note.

    bool isWellFormed() const;
    bool operator==(const Grid&) const = default;
};

/// Leaves out the columns that have no value. With `keys`, it has only these, in their order.
Grid gridOf(const Table& table, const std::vector<std::string_view>& keys = {});

} // namespace faultline::inline base
