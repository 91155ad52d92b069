#pragma once

#include "importers/profile/database/connections.h"
#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// What another table says about a row of `TASK`, which has no name of its own.
struct TaskInfo {
    std::int64_t id = 0; ///< `globalTaskId`.
    StringId name = StringId::Empty;
    ByteSpan args;

    std::int64_t key() const { return id; }
};

/// One step of a collective.
struct CommunicationStep {
    std::int64_t id = 0;
    StringId name = StringId::Empty;
    StringId group = StringId::Empty;
    PackedNumber plane;
    PackedNumber collective; ///< `COMMUNICATION_OP.opId`.
    ByteSpan args;

    std::int64_t key() const { return id; }
};

struct TaskInfos {
    SortedRuns<TaskInfo> kernels;
    SortedRuns<CommunicationStep> steps;
    SortedRuns<TaskInfo> schedulers; ///< AI CPU tasks that drive communication.
    SortedRuns<TaskInfo> copies;     ///< These have no name either.
};

/// They fill `infos`.
TableJobs taskInfoJobs(const DbContext& context, TaskInfos& infos);

} // namespace faultline::importers
