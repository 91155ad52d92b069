#pragma once

#include "core/case/query/sql/sql_session.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <ostream>

namespace faultline::app {

enum class OutputFormat : std::uint8_t { Text, Json, Csv };

/// Prints a table as its rows arrive.
class TableWriter : public RowSink {
public:
    static std::unique_ptr<TableWriter> create(OutputFormat format, std::ostream& out);

    virtual void end() = 0;
};

void printTable(const Table& table, OutputFormat format, std::ostream& out);

/// To standard output, and its notes to standard error. As text it has only the columns of `briefTable`.
void printBrief(const Table& table, OutputFormat format, const std::vector<std::string>& textKeys = {});

/// The table's rows as a JSON array of objects.
nlohmann::ordered_json jsonRows(const Table& table);
void printJson(const nlohmann::ordered_json& value, std::ostream& out);

} // namespace faultline::app
