#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// What another table says about a row of `TASK`, which has no name of its own.
struct TaskInfo {
    StringId name = StringId::Empty;
    ArgList args;
};

/// One step of a collective.
struct CommunicationStep : TaskInfo {
    std::optional<StringId> group;
    std::optional<std::int64_t> plane;
    std::optional<std::int64_t> collective; ///< `COMMUNICATION_OP.opId`.
};

/// All by `globalTaskId`.
struct TaskInfos {
    IdIndex<TaskInfo> kernels;
    IdIndex<CommunicationStep> steps;
    IdIndex<TaskInfo> schedulers; ///< AI CPU tasks that drive communication.
    IdIndex<TaskInfo> copies;     ///< These have no name either.
};

TaskInfos readTaskInfos(const DbContext& context);

/// Adds `TASK_PMU_INFO` to the kernels, which are listed by `globalTaskId` and then by time.
void attachPmuFigures(const DbContext& context, const IdIndex<SliceRef>& kernels);

} // namespace faultline::importers
