#include "importers/profile/database/task_writer.h"

namespace faultline::importers {

ArgList& TaskWriter::startArgs(const DeviceTask& task, std::string_view described)
{
    m_args.clear();
    m_args.append(described);
    m_args.add(m_taskTypeKey, task.type);
    m_args.add(m_taskKey, task.launch.task.get());
    m_args.add(m_subtaskKey, task.context.get());
    m_args.add(m_modelKey, task.model.get());
    m_args.add(m_connectionKey, task.launch.connection.get());
    return m_args;
}

void TaskWriter::addCoreIfMissing(const DeviceTask& task, std::string_view described)
{
    if (!ArgList::textIn(described, m_coreKey))
        m_args.add(m_coreKey, m_coreOfTaskType(task.type));
}

SliceRef TaskWriter::addToStream(const DeviceTask& task, StringId name, SliceKind kind)
{
    return m_streams({task.launch.device, task.launch.stream, std::nullopt})->add(task.time, name, kind, m_args);
}

SliceRef TaskWriter::addMstxRange(const DeviceTask& task, StringId name, StringId domain)
{
    return m_streams({task.launch.device, task.launch.stream, domain})
        ->add(task.time, name, SliceKind::MstxDevice, m_args);
}

void TaskWriter::addStep(const DeviceTask& task, const CommunicationStep& step)
{
    m_args.add(m_streamKey, task.launch.stream.get());
    m_planes({task.launch.device, step.group, step.plane})->add(task.time, step.name, SliceKind::CommTask, m_args);
}

LaneDraft* TaskWriter::openStream(const StreamKey& key) const
{
    const auto& [device, stream, mstxDomain] = key;
    const auto domain = mstxDomain ? std::optional(m_context.strings.text(*mstxDomain)) : std::nullopt;
    return &m_writer.lane(streamTrack(device.get(), stream.get(), domain));
}

LaneDraft* TaskWriter::openPlane(const PlaneKey& key) const
{
    const auto& [device, group, plane] = key;
    return &m_writer.lane(planeTrack(device.get(), m_context.strings.text(group), plane.get()));
}

} // namespace faultline::importers
