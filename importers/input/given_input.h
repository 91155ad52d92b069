#pragma once

#include "core/case/model/source.h"
#include "importers/input/input_path.h"

namespace faultline::importers {

/// A case of such a name stands for exports that were imported on their host, and is read inside a folder too.
constexpr const char* fetchedCaseEnding = ".fetched.faultline";

struct GivenInput {
    InputPath root;
    ImportReport omissions;    ///< What is known to be missing under it, as after fetching it from a host.
    bool isOutOfReach = false; ///< Nothing of it is here. The omissions tell why.
};

} // namespace faultline::importers
