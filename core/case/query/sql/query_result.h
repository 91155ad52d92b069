#pragma once

#include "core/case/query/sql/sql_session.h"

namespace faultline::inline cases {

struct QueryResult {
    Table table;
    bool isCut = false; ///< The query has more rows.
};

/// The first rows of a query. Each points at the slice in its `slice_id` or `id`, or else at its `ts` and `dur`.
/// Throws if the query fails.
QueryResult runLimitedQuery(SqlSession& session, const Case& source, const std::string& sql, std::size_t limit,
                            Progress& progress);

} // namespace faultline::inline cases
