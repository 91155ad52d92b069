#include "app/gui/compare_services.h"

#include "core/precision/graphs/compare_graphs.h"
#include "core/precision/tensors/compare_tensors.h"

namespace faultline::app {

widgets::CompareServices compareServicesOf(const Workspace& workspace)
{
    const auto openRun = [workspace](const std::string& path, Progress& progress) {
        return required(workspace.open({path}, progress));
    };
    return {openRun, precision::compareTensors, precision::errorMapOf, precision::compareGraphs};
}

} // namespace faultline::app
