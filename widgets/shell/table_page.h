#pragma once

#include "widgets/shell/page.h"

#include <QList>
#include <QStringList>

class QLabel;
class QStackedWidget;

namespace faultline::widgets {

class BackgroundJob;

class ContentPane;
class TableView;

/// The pattern of most pages: a row of filters, charts, and the table behind them with its notes.
class TablePage : public Page {
    Q_OBJECT

protected:
    TablePage();

    /// `charts` may be null. `tableTools` stand above the table, such as the choice of its view.
    void layOut(const QList<QWidget*>& filters, QWidget* charts, const QList<QWidget*>& tableTools = {});
    /// A further row above the filters, after `layOut`.
    void addTopRow(QWidget* row);

    /// Makes a change of the control refresh the page.
    template<typename Control>
    Control* refreshing(Control* control)
    {
        connect(control, &Control::changed, this, &TablePage::refreshWhenShown);
        return control;
    }

    /// A chart of one bar says less than its row of the table.
    void setChartsShown(bool areShown);
    /// After `layOut`: a pane that can take the place of the table, such as a comparison.
    void addPaneForTable(QWidget* pane);
    /// Null brings the table back.
    void showInPlaceOfTable(QWidget* pane);
    /// A warning above all figures of the page. Empty for none.
    void setCaveat(const Message& text);

    void showTable(Table table, Nanos origin, const QStringList& hiddenKeys = {});

    /// Says in place of charts and table why there are none.
    void showEmpty(const QString& title, const QString& advice);

    /// The same for one view of several. The choice of the view stays.
    void showNoRows(const Message& advice);

    /// A line above the charts.
    void setHeadline(const Message& text);

    /// Goes to where a row of the table points.
    void followRow(std::size_t row);

    BackgroundJob& job() const { return *m_job; }

    TableView& tableView() const { return *m_table; }

    void takeSnapshot(const CaseSnapshot& earlier) override;
    std::vector<Message> summaries() const override;

private:
    BackgroundJob* m_job;
    TableView* m_table;
    Message m_headline;
    QLabel* m_headlineLabel;
    Message m_caveat;
    QLabel* m_caveatLabel;
    QLabel* m_notes;
    QWidget* m_charts = nullptr;
    bool m_wantsCharts = true;
    bool m_hasNoRows = false;
    QStackedWidget* m_lower = nullptr;
    ContentPane* m_content = nullptr;
    bool m_keepsPlace = false; ///< The next table is that of a new snapshot.
};

} // namespace faultline::widgets
