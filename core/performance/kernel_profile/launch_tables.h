#pragma once

#include "core/document/analysis.h"
#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::performance {

/// A view of `kernel`: its columns after the id, and the rows of one launch.
struct LaunchTable {
    std::vector<Column> columns;
    std::function<std::vector<std::vector<Cell>>(const KernelProfile&, const document::ViewRequest&)> rowsOf;
    Message whenEmpty;

    Table operator()(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) const;
};

LaunchTable launchSummaryTable();
LaunchTable launchCoreTable();
LaunchTable launchPipeTable();
LaunchTable launchPathTable();
LaunchTable launchRooflineTable();
LaunchTable launchLineTable();
LaunchTable launchSourceTable();
LaunchTable launchInstructionTable();
LaunchTable launchCounterTable();

} // namespace faultline::performance
