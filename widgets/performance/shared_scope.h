#pragma once

#include "core/case/query/open_case.h"

#include <QObject>

class QComboBox;

namespace faultline {

class BackgroundJob;

/// The rank and the step that all pages on speed show.
class SharedScope : public QObject {
    Q_OBJECT

public:
    SharedScope(OpenCasePointer openCase, QObject* parent);

    const OpenCasePointer& openCase() const { return m_openCase; }

    const Scope& scope() const { return m_scope; }

    /// With the first rank if none is chosen.
    Scope ofOneRank() const;

    /// Nothing stands for all.
    void setMember(const std::optional<JobRank>& member);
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

    OpenCasePointer m_openCase;
    BackgroundJob* m_lister;
    bool m_hasDistinctRanks;
    bool m_hasListed = false;
    Scope m_scope;
    std::vector<JobRank> m_members;
    std::vector<std::int64_t> m_steps;
};

} // namespace faultline
