#pragma once

#include "widgets/shell/analysis_page.h"

#include <QLabel>

#include <vector>

namespace faultline::widgets {

class BoxChart;

/// The page that any analysis has without a line of its own: scope, view, parameters, charts and table.
class GenericPage : public AnalysisPage {
    Q_OBJECT

public:
    GenericPage(const PageContext& context, const document::Analysis& analysis);

    /// The analysis must outlive the pages that are made from it.
    static PageKind kindOf(const document::Analysis& analysis);

protected:
    void refresh() override;

private:
    struct ParameterField {
        const document::Parameter* parameter;
        ChoiceField* field;
    };

    struct ChartPane {
        QLabel* title;
        BoxChart* chart;
    };

    QList<QWidget*> makeFilters();
    QWidget* makeCharts();
    document::ViewRequest request() const;
    void showResult(const document::View& view, Table table);

    std::vector<ParameterField> m_fields;
    std::vector<ChartPane> m_charts; ///< As many as any view needs.
};

} // namespace faultline::widgets
