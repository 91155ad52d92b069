#pragma once

#include "core/document/analysis.h"
#include "widgets/shell/page.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;

namespace faultline::widgets {

class BackgroundJob;
class CardColumn;
class ChoiceBox;
class ChoiceField;
class ContentPane;
class FigureStack;
class Segments;
class TableView;

/// The page of an analysis that judges its subjects one by one: first the verdict with its cards and charts, then one
/// tab for each view.
class AnswerPage : public Page {
    Q_OBJECT

public:
    /// The analysis must outlive it.
    AnswerPage(const PageContext& context, const document::Analysis& analysis);

    static PageKind kindOf(const document::Analysis& analysis);

protected:
    void refresh() override;

private:
    struct ViewContent {
        Table table;
        std::vector<document::Figure> figures;
    };

    QWidget* makeSummary();
    QWidget* makeDetails();
    QWidget* makeTools();
    void showSubjects(const std::vector<document::Subject>& subjects);
    void compute();
    void showAnswer(const document::Answer& answer, std::vector<document::Figure> figures);
    void showView(const document::View& view, ViewContent content);
    void followRow();
    void follow(Choices choices);
    document::ViewRequest requestFor(const document::View& view) const;

    const document::Analysis& m_analysis;
    SharedScope& m_scope;
    BackgroundJob* m_lister;
    BackgroundJob* m_job;
    ChoiceBox* m_subjects;
    Segments* m_views = nullptr;
    std::vector<ChoiceField*> m_fields;
    ContentPane* m_content = nullptr;
    QStackedWidget* m_parts;

    QLabel* m_verdict;
    QLabel* m_remark;
    CardColumn* m_keyFigures;
    CardColumn* m_cards;
    QScrollArea* m_cardPane = nullptr;
    FigureStack* m_summaryCharts;
    QWidget* m_summaryChartCard = nullptr;

    FigureStack* m_viewCharts;
    QWidget* m_viewChartCard = nullptr;
    TableView* m_table;
    QPushButton* m_rowButton = nullptr;
    QLabel* m_tableNotes;
};

} // namespace faultline::widgets
