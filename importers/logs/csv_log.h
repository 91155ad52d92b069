#pragma once

#include "core/base/files/input_file.h"

namespace faultline::importers {

/// The lines of a log that a service has exported as CSV, each after its time and host if it has those. Rows that are
/// newest first are turned round; otherwise each line keeps its number. Throws past the limit of size.
std::string linesOfCsvLog(InputFile& text);

} // namespace faultline::importers
