#pragma once

#include <string>
#include <string_view>

namespace faultline::inline cases {

/// The tables of the current format, by name. Returns the SQL that creates one in a database such as `main`.
std::string createTableSql(std::string_view table, std::string_view database);

/// The SQL that creates all tables of an empty case.
std::string createCaseSql();

} // namespace faultline::inline cases
