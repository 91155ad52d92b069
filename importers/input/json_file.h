#pragma once

#include "core/base/path.h"

#include <simdjson.h>

namespace faultline::importers {

/// Parses a whole file, plain or compressed, or throws. The result lives as long as the parser is left alone.
simdjson::dom::element loadJson(const Path& path, std::size_t largest, simdjson::dom::parser& parser);

} // namespace faultline::importers
