#pragma once

#include "core/performance/job/performance.h"

#include <QObject>

class QComboBox;

namespace faultline {

class BackgroundJob;

/// The rank and the step that all pages on speed show.
class SharedScope : public QObject {
    Q_OBJECT

public:
    SharedScope(PerformancePointer performance, QObject* parent);

    const PerformancePointer& performance() const { return m_performance; }

    const Scope& scope() const { return m_scope; }

    /// With the first rank if none is chosen.
    Scope ofOneRank() const;

    /// Nothing stands for all.
    void setMember(const std::optional<Member>& member);
    void setStep(MaybeNumber step);

    /// Boxes that show and set the choice.
    QComboBox* makeRankBox(bool offersAll);
    QComboBox* makeStepBox();

    /// Where tables count time from.
    Nanos origin() const;

    /// The columns that say nothing in this case.
    QStringList needlessKeys() const;

signals:
    void changed();
    void choicesChanged();

private:
    void listChoices();

    PerformancePointer m_performance;
    BackgroundJob* m_lister;
    bool m_hasDistinctRanks;
    bool m_hasListed = false;
    Scope m_scope;
    std::vector<Member> m_members;
    std::vector<std::int64_t> m_steps;
};

} // namespace faultline
