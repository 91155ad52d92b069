#pragma once

#include "core/case/query/location.h"
#include "core/performance/compare/run_comparison.h"
#include "core/performance/steps/step_parts.h"
#include "widgets/charts/box_chart.h"
#include "widgets/comparison/part_button.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/drill_bar.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

class QHBoxLayout;
class QLabel;

namespace faultline::widgets {

/// One side of a comparison: a run, or a rank or a step of one.
struct ComparedPart {
    Message name;
    Scope scope;
    /// Runs in the background, each time that another table is wanted.
    std::function<OpenCasePointer(Progress&)> open;
};

/// The difference between two steps: first in computing, exposed communication and idle, and then in the kernels,
/// collectives or host operators that explain the chosen one.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    /// `viewKey` is that of the choice of its table, within the page.
    explicit ComparisonView(const std::string& viewKey = "explanation");

    /// Rows lead to the timeline only if the new side is of `openCase`.
    void compare(ComparedPart base, ComparedPart changed, OpenCasePointer openCase);
    /// Cancels what is under way.
    void showEmpty(const QString& title, const QString& advice);
    /// The widget stands at the right of the headline.
    void addControl(QWidget* control);

signals:
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    struct Shown {
        performance::RunComparison comparison;
        performance::CompareBy by = performance::CompareBy::Type;
        bool isWithinCase = false; ///< Both sides are ranks or steps of one case.
    };

    QWidget* makeParts();
    QWidget* makeExplanation();
    void refresh();
    void showResult(Shown shown);
    void showParts(const Shown& shown);
    void offerDrill(std::size_t row);

    std::optional<std::array<ComparedPart, 2>> m_sides;
    OpenCasePointer m_openCase;
    performance::CompareBy m_shownBy = performance::CompareBy::Type;
    BackgroundJob* m_job;
    QLabel* m_headline;
    QHBoxLayout* m_controls = nullptr;
    std::map<performance::StepPart, PartButton*> m_parts;
    ChoiceBox* m_viewBox;
    DrillBar* m_drill;
    QLabel* m_notes;
    BoxChart* m_chart;
    TableView* m_table;
    ContentPane* m_rows = nullptr; ///< The chart and the table.
    ContentPane* m_content = nullptr;
};

/// A rank or a step of a case that is open.
ComparedPart partOfOpenCase(const OpenCasePointer& openCase, Message name, const Scope& scope);

} // namespace faultline::widgets
