#pragma once

#include "core/case/query/flows_in_range.h"
#include "widgets/timeline/scene.h"

#include <QObject>

namespace faultline::widgets {

/// Less those of collapsed ranks, where both ends of a flow would lie on one row.
LaneRange lanesInView(const Scene& scene);

class BackgroundJob;

/// The flows of the kinds that the user asked for, for what is in view.
class ShownFlows : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t most = 1500; ///< More are not drawn.

    ShownFlows(CasePointer source, QObject* parent);

    void setSource(CasePointer source);

    static std::vector<FlowKind> allKinds();

    /// The vendor's name, and what it connects.
    static QString titleOf(FlowKind kind);

    bool isShown(FlowKind kind) const { return m_kinds.contains(kind); }

    void setShown(FlowKind kind, bool isShown);

    /// Looks them up in the background, unless the scene shows the same as last time.
    void follow(const Scene& scene);

    const FlowChain& found() const { return m_found; }

signals:
    void kindsChanged();
    void arrived();
    void failed(const QString& message);

private:
    void forgetFound();

    CasePointer m_case;
    std::set<FlowKind> m_kinds;
    std::optional<std::pair<LaneRange, ClockOffsets>> m_asked;
    FlowChain m_found;
    BackgroundJob* m_finder;
};

} // namespace faultline::widgets
