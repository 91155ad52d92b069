#pragma once

#include "core/case/query/clock_alignment.h"

#include <QObject>

namespace faultline::widgets {

class BackgroundJob;

/// How far each rank is moved in time: by the skew of its host, which is worked out in the background, and by hand.
class RankClocks : public QObject {
    Q_OBJECT

public:
    RankClocks(CasePointer source, QObject* parent);

    /// Drops all offsets, and works out those of the hosts anew.
    void setSource(CasePointer source);

    /// Both parts together.
    const ClockOffsets& offsets() const { return m_offsets; }

    const ClockOffsets& manualOffsets() const { return m_manual; }

    /// Empty until it is worked out.
    const ClockAlignment& alignment() const { return m_alignment; }

    bool alignsHosts() const { return m_alignsHosts; }

    void setAlignsHosts(bool alignsHosts);
    void setManualOffsets(ClockOffsets manual);
    void moveByHand(CaptureId capture, Nanos distance);

signals:
    void changed();
    void failed(const QString& message);

private:
    void combine();

    CasePointer m_case;
    BackgroundJob* m_aligner;
    ClockAlignment m_alignment;
    bool m_alignsHosts = true;
    ClockOffsets m_manual;
    ClockOffsets m_offsets;
};

} // namespace faultline::widgets
