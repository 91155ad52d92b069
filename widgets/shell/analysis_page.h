#pragma once

#include "core/document/analysis.h"
#include "widgets/kit/segments.h"
#include "widgets/shell/shared_scope.h"
#include "widgets/shell/table_page.h"

namespace faultline::widgets {

/// A page whose table is a view of an analysis. It follows the shared rank and step.
class AnalysisPage : public TablePage {
    Q_OBJECT

protected:
    /// The analysis must outlive it.
    AnalysisPage(const PageContext& context, const document::Analysis& analysis);

    const document::Analysis& analysis() const { return m_analysis; }

    SharedScope& sharedScope() const { return m_scope; }

    /// The control that chooses the view. The page must lay it out.
    Segments* makeViewChoice();

    Segments& viewChoice() const { return *m_viewChoice; }

    /// It lives as long as the analysis, so background work may point to it.
    const document::View& view() const;

    /// With the view's limit of rows, and no parameters.
    document::ViewRequest requestFor(const Scope& scope) const;

    /// Without the columns that say nothing in this case, nor those of `hiddenKeys`.
    void showView(Table table, const QStringList& hiddenKeys = {});

    /// Says so, if the page sums over several steps.
    void noteSumOverSteps(Table& table) const;

    /// Whose figures the page shows. By default, what the user has chosen.
    virtual Scope shownScope() const { return m_scope.scope(); }

private:
    void warnOfCutData();
    const document::Analysis& m_analysis;
    SharedScope& m_scope;
    Segments* m_viewChoice = nullptr;
};

} // namespace faultline::widgets
