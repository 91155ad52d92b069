#pragma once

#include "core/base/files/input_file.h"
#include "core/base/progress.h"
#include "importers/input/file_head.h"
#include "importers/input/input_path.h"
#include "importers/input/text_rows.h"

namespace faultline::importers {

/// Opens a CSV file at its header: the first of its top rows that `isHeader` accepts, with commas, semicolons, tabs
/// or bars between its cells. Nothing if there is none. A last row that is cut off is left out and reported.
std::optional<TextRows> openCsv(const InputPath& file, const std::function<bool(const TextRows&)>& isHeader,
                                Progress& progress, ImportReport& report);

/// Visits the cells of every row of a text in UTF-8, empty rows too.
void forEachCsvRow(InputFile& text, char separator, const std::function<void(std::vector<std::string>)>& visit);

/// Whether it is named like a CSV file, and one of its first lines has all these parts, which are spelled as
/// `columnKey` does.
bool csvHeadHas(const FileHead& file, std::initializer_list<std::string_view> parts);

} // namespace faultline::importers
