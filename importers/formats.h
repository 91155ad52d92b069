#pragma once

#include "importers/format/format.h"

namespace faultline::importers {

/// A file goes to the first format that recognises it.
const FormatList& allFormats();

} // namespace faultline::importers
