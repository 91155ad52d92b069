#pragma once

#include "core/base/path.h"
#include "core/case/file/case.h"

namespace faultline::app {

/// Throws if writing to `output` would replace a case, a history or any other database, one of the paths that the user
/// has `given`, or a file in such a folder that Faultline would read. Its own earlier output may be replaced.
void refuseToReplaceInput(const std::vector<std::string>& given, const Path& output);

/// The same for the files that a case was read from.
void refuseToReplaceSource(const Case& source, const Path& output);

} // namespace faultline::app
