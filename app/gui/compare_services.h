#pragma once

#include "app/opening/workspace.h"
#include "widgets/compare/compare_services.h"

namespace faultline::app {

/// How the Compare page reads its files.
widgets::CompareServices compareServicesOf(const Workspace& workspace);

} // namespace faultline::app
