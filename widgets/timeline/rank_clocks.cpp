#include "widgets/timeline/rank_clocks.h"

#include "widgets/parts/background_job.h"

namespace faultline::widgets {

RankClocks::RankClocks(CasePointer source, QObject* parent) : QObject(parent), m_aligner(new BackgroundJob(this))
{
    connect(m_aligner, &BackgroundJob::failed, this, &RankClocks::failed);
    setSource(std::move(source));
}

void RankClocks::setSource(CasePointer source)
{
    m_case = std::move(source);
    m_alignment = {};
    m_manual = {};
    m_aligner->start([source = m_case](Progress& progress) { return alignClocks(*source, progress); },
                     [this](ClockAlignment alignment) {
                         m_alignment = std::move(alignment);
                         combine();
                     });
    combine();
}

void RankClocks::setAlignsHosts(bool alignsHosts)
{
    if (std::exchange(m_alignsHosts, alignsHosts) != alignsHosts)
        combine();
}

void RankClocks::setManualOffsets(ClockOffsets manual)
{
    m_manual = std::move(manual);
    combine();
}

void RankClocks::moveByHand(CaptureId capture, Nanos distance)
{
    m_manual.add(capture, distance);
    combine();
}

void RankClocks::combine()
{
    m_offsets = m_alignsHosts ? m_alignment.offsets() : ClockOffsets();
    for (const Capture& capture : m_case->captures())
        m_offsets.add(capture.id, m_manual.of(capture.id));
    emit changed();
}

} // namespace faultline::widgets
