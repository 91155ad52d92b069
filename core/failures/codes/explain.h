#pragma once

#include "core/base/table.h"

namespace faultline::failures {

/// What a status code, a task result, error words, an error bit's name or a health event means: rows of `code`, `kind`,
/// `name`, `meaning` and `next_step`. A number may be several of these, and then has a row for each.
Table explainCode(std::string_view code);

} // namespace faultline::failures
