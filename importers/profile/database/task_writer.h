#pragma once

#include "importers/lanes/vendor_texts.h"
#include "importers/profile/database/task_info.h"

namespace faultline::importers {

/// Puts rows of `TASK` onto their lanes. For one piece of work.
class TaskWriter {
public:
    TaskWriter(const DbContext& context, SliceWriter& writer) : m_context(context), m_writer(writer) {}

    /// Starts the arguments of a task with those that another table has `described`. More may be added.
    ArgList& startArgs(const DeviceTask& task, std::string_view described);

    /// Level0 does not record the core of a kernel, but its type tells.
    void addCoreIfMissing(const DeviceTask& task, std::string_view described);

    /// These use the arguments that were started last.
    SliceRef addToStream(const DeviceTask& task, StringId name, SliceKind kind);

    /// These ranges enclose kernels, so they get a lane beside their stream's.
    SliceRef addMstxRange(const DeviceTask& task, StringId name, StringId domain);

    /// Steps overlap on their stream, so they are laid out by group and plane.
    void addStep(const DeviceTask& task, const CommunicationStep& step);

private:
    /// Device, stream, and the domain of MSTX ranges.
    using StreamKey = std::tuple<PackedNumber, PackedNumber, std::optional<StringId>>;

    /// Device, group and plane.
    using PlaneKey = std::tuple<PackedNumber, StringId, PackedNumber>;

    LaneDraft* openStream(const StreamKey& key) const;
    LaneDraft* openPlane(const PlaneKey& key) const;

    const DbContext& m_context;
    SliceWriter& m_writer;
    ArgKey m_taskTypeKey = m_context.builder.key("Task Type");
    ArgKey m_coreKey = m_context.builder.key(argKey::core);
    ArgKey m_taskKey = m_context.builder.key(argKey::taskId);
    ArgKey m_subtaskKey = m_context.builder.key("Subtask Id");
    ArgKey m_modelKey = m_context.builder.key("Model Id");
    ArgKey m_streamKey = m_context.builder.key("stream id");
    ArgKey m_connectionKey = m_context.builder.key("connection_id");
    CoreOfTaskType m_coreOfTaskType = coreOfTaskTypeIn(m_context.builder.strings());
    Memo<StreamKey, LaneDraft*> m_streams{[this](const StreamKey& key) { return openStream(key); }};
    Memo<PlaneKey, LaneDraft*> m_planes{[this](const PlaneKey& key) { return openPlane(key); }};
    ArgList m_args;
};

} // namespace faultline::importers
