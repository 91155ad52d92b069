#pragma once

#include <string>
#include <string_view>

namespace faultline::importers {

/// What a case knows a source by. Cases from many machines may be merged, and their paths repeat.
std::string originOf(std::string_view kind, std::string_view path);

/// For an import that runs here on behalf of another machine, so that its sources are the ones that a copy would give
/// there. Call it before the import.
void setMachineOfOrigins(std::string name);

/// Where the report of a source that could not be read is kept, so that it does not displace an earlier good import.
std::string failureOrigin(const std::string& origin);

/// Whether a path is `root`, or lies in that folder or archive.
bool liesUnder(std::string_view path, std::string_view root);

} // namespace faultline::importers
