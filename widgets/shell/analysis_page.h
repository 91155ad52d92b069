#pragma once

#include "core/document/analysis.h"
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

    /// The box that chooses the view; the page must put it among its filters. Each view's title fills the place of
    /// `caption`, or stands alone if that is empty.
    ChoiceBox* makeViewBox(const Message& caption = msg("Table: %1"));

    ChoiceBox& viewBox() const { return *m_viewBox; }

    /// It lives as long as the analysis, so background work may point to it.
    const document::View& view() const;

    /// With the view's limit of rows, and no parameters.
    document::ViewRequest requestFor(const Scope& scope) const;

    /// Without the columns that say nothing in this case, nor those of `hiddenKeys`.
    void showView(Table table, const QStringList& hiddenKeys = {});

private:
    const document::Analysis& m_analysis;
    SharedScope& m_scope;
    ChoiceBox* m_viewBox = nullptr;
};

} // namespace faultline::widgets
