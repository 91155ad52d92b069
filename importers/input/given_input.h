#pragma once

#include "core/case/model/source.h"
#include "importers/input/input_path.h"

namespace faultline::importers {

struct GivenInput {
    InputPath root;
    ImportReport omissions; ///< What is known to be missing under it, as after fetching it from a host.
};

} // namespace faultline::importers
