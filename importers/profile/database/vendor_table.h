#pragma once

#include "core/base/spill/key_ranges.h"
#include "importers/profile/database/vendor_db.h"

#include <optional>
#include <string>
#include <vector>

namespace faultline::importers {

/// What became of the rows of one piece of a table.
struct PieceOutcome {
    struct Skipped {
        Message reason;
        std::int64_t count = 0;
        std::int64_t firstRow = 0;
    };

    std::int64_t rowCount = 0;
    std::vector<Skipped> skipped;
    int status = SQLITE_DONE;
    std::string damage; ///< SQLite's words for any other status.

    void skip(const Message& reason, std::int64_t row, std::int64_t count = 1);
};

/// One table, cut by rowid into pieces that threads can read side by side. A table that is absent has no pieces.
class VendorTable {
public:
    VendorTable(VendorDb& file, std::string name);

    VendorDb& file() const { return m_file; }

    const std::string& name() const { return m_name; }

    const std::vector<std::string>& columns() const { return m_columns; }

    std::size_t pieceCount() const { return m_pieces.size(); }

    /// Nothing if the table has no rowids, and is one piece.
    std::optional<KeyRange> rowidsOf(std::size_t piece) const { return m_pieces[piece]; }

    PieceOutcome& outcomeOf(std::size_t piece) { return m_outcomes[piece]; }

    /// After the last piece: tells what was left out. `later` holds rows that were found useless after reading, counted
    /// from the start of the table.
    void report(const PieceOutcome& later = {}) const;

private:
    VendorDb& m_file;
    std::string m_name;
    std::vector<std::string> m_columns;
    std::vector<std::optional<KeyRange>> m_pieces;
    std::vector<PieceOutcome> m_outcomes;
};

} // namespace faultline::importers
