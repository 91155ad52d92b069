#pragma once

#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"
#include "widgets/kit/choices.h"

#include <QObject>
#include <QStringList>

#include <set>
#include <string>
#include <vector>

namespace faultline::widgets {

class BackgroundJob;

/// The rank and the step that all pages on speed show. They are kept by name, so they hold for any snapshot, and one
/// that is not listed yet is taken as soon as it is.
class SharedScope : public QObject {
    Q_OBJECT

public:
    SharedScope(OpenCasePointer openCase, QObject* parent);

    /// It does not emit `changed`, since every page refreshes for the snapshot anyway.
    void setCase(OpenCasePointer openCase);

    const Scope& scope() const { return m_scope; }

    /// With the first rank if none is chosen.
    Scope ofOneRank() const;

    /// A rank that is not listed is passed over.
    void setRank(const JobRank& rank);
    void setStep(MaybeNumber step);

    /// Boxes that show and set the choice. Their keys are `rank` and `step`.
    ChoiceBox* makeRankBox(bool offersAll);
    ChoiceBox* makeStepBox();

    /// Empty unless the events of a rank in `scope` are cut short.
    Message describeCutData(const Scope& scope) const;
    /// Where tables count time from.
    Nanos origin() const;

    /// The columns that say nothing in this case.
    QStringList needlessKeys() const;

signals:
    void changed();

    /// The boxes must show other options, or another of them.
    void boxesChanged();

private:
    struct ListedRank {
        JobRank rank;
        std::string id; ///< `3`; or `3/label` where the number is not enough, and `/label` without one.
    };

    void listRanks();
    void listSummaries();
    const ListedRank* wantedRank() const;
    Scope wantedScope() const;
    void update();

    OpenCasePointer m_openCase;
    BackgroundJob* m_lister;
    bool m_hasBoxes = false;
    std::vector<JobRank> m_uncapturedRanks; ///< Those that only a summary tells of.
    std::vector<ListedRank> m_ranks;
    std::set<std::int64_t> m_steps;
    std::set<JobRank> m_cutRanks;
    std::string m_wantedRank; ///< Empty for all.
    MaybeNumber m_wantedStep;
    Scope m_scope;
};

} // namespace faultline::widgets
