// The tables of a SQLite export are cut into pieces, which threads read side by side. A row that is complete
// goes onto its lane at once. Any other waits in sorted runs, and is joined with the rest range by range:
//
//     framework_tables   operators with their stacks, and then with their connection ids
//     device_tables      tasks with their descriptions, by task id
//     db_links           all that share a connection id

#include "importers/profile/database/event_tables.h"

#include "importers/profile/database/db_links.h"
#include "importers/profile/database/device_tables.h"
#include "importers/profile/database/framework_tables.h"
#include "importers/profile/database/host_tables.h"
#include "importers/profile/database/unit_tables.h"

#include <iterator>

namespace faultline::importers {

EventFacts readEvents(const DbContext& context, const Workers& workers)
{
    // In this order, each step can use the room in the temporary files that the one before has freed.
    Connections connections;
    FrameworkTables framework(context);
    readTables(context, framework.jobs(), workers.threads());
    framework.join(connections, workers.phase(0.35));
    readDeviceTables(context, connections, workers.phase(0.3));

    MstxSteps mstxSteps;
    TableJobs jobs = hostJobs(context, connections, mstxSteps);
    std::ranges::move(unitJobs(context), std::back_inserter(jobs));
    readTables(context, jobs, workers.threads());
    linkSlices(context, connections, workers.phase(0.35));

    const std::vector<Step> steps = framework.steps();
    return {.steps = steps.empty() ? mstxSteps.ranges.take() : steps, .hasMstxCalls = framework.hasMstxCalls()};
}

} // namespace faultline::importers
