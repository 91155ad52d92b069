#pragma once

#include "app/opening/workspace.h"
#include "widgets/compare/compare_services.h"

namespace faultline {

/// How the Compare page reads its files.
CompareServices compareServicesOf(const Workspace& workspace);

} // namespace faultline
