#include "widgets/timeline/shown_flows.h"

#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <map>
#include <utility>

namespace faultline::widgets {
LaneRange lanesInView(const Scene& scene)
{
    LaneRange range{scene.view.visible()};
    for (const LanePane& pane : {scene.pinned, scene.main}) {
        for (const LaneNode* node : scene.nodesIn(pane)) {
            if (node->type != LaneType::Capture)
                std::ranges::copy(scene.lanes.tracksBetween(node->top, node->top + 1),
                                  std::back_inserter(range.tracks));
        }
    }
    std::ranges::sort(range.tracks);
    return range;
}

ShownFlows::ShownFlows(CasePointer source, QObject* parent)
    : QObject(parent), m_case(std::move(source)), m_finder(new BackgroundJob(this))
{
    connect(m_finder, &BackgroundJob::failed, this, &ShownFlows::failed);
}

std::vector<FlowKind> ShownFlows::allKinds()
{
    return {FlowKind::AsyncNpu, FlowKind::HostToDevice, FlowKind::TaskQueue, FlowKind::ForwardBackward,
            FlowKind::Mstx,     FlowKind::MstxCall,     FlowKind::Other};
}

QString ShownFlows::titleOf(FlowKind kind)
{
    const std::map<FlowKind, QString> meanings = {
        {FlowKind::AsyncNpu, tr("operator to kernel")},    {FlowKind::HostToDevice, tr("launch to task")},
        {FlowKind::TaskQueue, tr("enqueue to dequeue")},   {FlowKind::ForwardBackward, tr("forward to backward")},
        {FlowKind::Mstx, tr("marker to device")},          {FlowKind::MstxCall, tr("call to marker")},
        {FlowKind::Other, tr("any other flow of a trace")}};
    return QString("%1 (%2)").arg(toQString(kindName(kind)), meanings.at(kind));
}

void ShownFlows::setShown(FlowKind kind, bool isShown)
{
    if (isShown)
        m_kinds.insert(kind);
    else
        m_kinds.erase(kind);

    forgetFound();
    emit kindsChanged();
}

void ShownFlows::setSource(CasePointer source)
{
    m_case = std::move(source);
    forgetFound();
}

void ShownFlows::forgetFound()
{
    m_finder->cancel();
    m_asked.reset();
    m_found = {};
}

void ShownFlows::follow(const Scene& scene)
{
    if (m_kinds.empty())
        return;

    const LaneRange range = lanesInView(scene);
    if (const std::pair asked(range, scene.offsets); std::exchange(m_asked, asked) == asked)
        return;
    m_finder->start([source = m_case, range, kinds = m_kinds, offsets = scene.offsets](
                        Progress& progress) { return flowsInRange(*source, range, kinds, most, offsets, progress); },
                    [this](FlowChain found) {
                        m_found = std::move(found);
                        emit arrived();
                    });
}

} // namespace faultline::widgets
