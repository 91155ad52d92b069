#pragma once

#include "widgets/comparison/comparison_view.h"
#include "widgets/performance/rank_grid.h"
#include "widgets/shell/analysis_page.h"

class QPushButton;

namespace faultline::widgets {

/// The ranks as a grid, above their table or the comparison of one with a normal rank.
class ClusterPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit ClusterPage(const PageContext& context);

    /// The choices `compare` and `base` are the ids of two ranks. Without a base, a normal rank is taken.
    void goTo(const Location& location) override;
    Location location() const override;

protected:
    void refresh() override;

    Scope shownScope() const override { return {.step = sharedScope().scope().step}; }

private:
    struct Shown {
        ClusterPointer cluster;
        Table table;
    };

    void showResult(Shown shown);
    void showGrid();
    void compareRank(std::size_t place);
    void showComparison();

    RankGrid* m_grid;
    Segments* m_partChoice;
    ChoiceBox* m_arrangementBox;
    QPushButton* m_compareButton;
    ComparisonView* m_comparison;
    ChoiceBox* m_baseBox;
    ClusterPointer m_cluster; ///< Null until it is worked out.
    std::vector<std::size_t> m_placesOfRows;
    std::string m_comparedRank;  ///< Empty while the table is shown.
    bool m_isPartChosen = false; ///< By the user. Until then it is the one in which the ranks differ most.
};

/// The four parts of a step, by the keys of their columns.
ChoiceBox::Options optionsOfStepParts();

} // namespace faultline::widgets
