#include "core/case/file/case_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace faultline::inline cases {

namespace {

struct CaseTable {
    std::string_view name;
    std::string_view definition;
};

// Ids are never reused, so a reader that outlives a replaced source gets an error and not another's blocks.
// A source has a `writer` and no origin while its blocks still arrive. Readers pass over it.
// clang-format off
constexpr std::array caseTables = {
CaseTable{"source", R"((
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, path TEXT NOT NULL, origin TEXT UNIQUE,
    fingerprint TEXT NOT NULL, synthetic INTEGER NOT NULL, report TEXT NOT NULL, writer TEXT))"},
CaseTable{"capture", R"((
    id INTEGER PRIMARY KEY REFERENCES source ON DELETE CASCADE,
    label TEXT NOT NULL,
    host TEXT,
    rank INTEGER,
    chip TEXT,
    first_ns INTEGER,
    last_ns INTEGER,
    slices INTEGER NOT NULL,
    properties TEXT NOT NULL,
    block_index BLOB NOT NULL))"},
CaseTable{"track", R"((
    capture INTEGER NOT NULL REFERENCES capture ON DELETE CASCADE,
    number INTEGER NOT NULL,
    layer INTEGER NOT NULL,
    device INTEGER,
    heading TEXT NOT NULL,
    thread INTEGER,
    stream INTEGER,
    sort_order INTEGER NOT NULL,
    domain TEXT,
    name TEXT NOT NULL,
    type INTEGER NOT NULL,
    unit TEXT NOT NULL,
    layer_order INTEGER NOT NULL, layer_title TEXT NOT NULL,
    PRIMARY KEY (capture, number)) WITHOUT ROWID)"},
CaseTable{"step_list", R"((source INTEGER PRIMARY KEY REFERENCES source ON DELETE CASCADE, steps BLOB NOT NULL))"},
CaseTable{"block", R"((
    source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    part INTEGER NOT NULL,
    number INTEGER NOT NULL,
    frame BLOB NOT NULL,
    UNIQUE (source, part, number)))"},
CaseTable{"dataset", R"((
    id INTEGER PRIMARY KEY AUTOINCREMENT, source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    kind TEXT NOT NULL, columns TEXT NOT NULL, row_count INTEGER NOT NULL, block_count INTEGER NOT NULL,
    UNIQUE (source, kind)))"},
CaseTable{"dataset_block", R"((
    dataset INTEGER NOT NULL REFERENCES dataset ON DELETE CASCADE, number INTEGER NOT NULL, frame BLOB NOT NULL,
    UNIQUE (dataset, number)))"},
CaseTable{"bundle_file", R"((
    id INTEGER PRIMARY KEY AUTOINCREMENT, source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    name TEXT NOT NULL, description TEXT NOT NULL, scan_key TEXT, scan BLOB, UNIQUE (source, id)))"},
CaseTable{"fault_evidence", R"((
    source INTEGER PRIMARY KEY REFERENCES source ON DELETE CASCADE, faults BLOB NOT NULL))"},
CaseTable{"setting", R"((key TEXT PRIMARY KEY, value TEXT))"},
CaseTable{"note", R"((
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    versions TEXT NOT NULL,
    content TEXT,
    picture BLOB))"},
};
// clang-format on

} // namespace

std::string createTableSql(std::string_view table, std::string_view database)
{
    const CaseTable& found = *std::ranges::find(caseTables, table, &CaseTable::name);
    return fmt::format("CREATE TABLE {}.{} {};", database, table, found.definition);
}

std::string createCaseSql()
{
    std::string sql;
    for (const CaseTable& table : caseTables)
        sql += createTableSql(table.name, "main");
    return sql;
}

} // namespace faultline::inline cases
