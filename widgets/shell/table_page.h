#pragma once

#include "widgets/shell/page.h"

#include <QList>
#include <QStringList>

class QLabel;

namespace faultline::widgets {

class BackgroundJob;
class ChoiceBox;
class ContentPane;
class TableView;

/// The pattern of most pages: a row of filters, charts, and the table behind them with its notes.
class TablePage : public Page {
    Q_OBJECT

protected:
    TablePage();

    /// `charts` may be null. `fields` is a further row above the filters.
    void layOut(const QList<QWidget*>& filters, QWidget* charts, QWidget* fields = nullptr);

    /// Makes a change of the box refresh the page.
    ChoiceBox* refreshing(ChoiceBox* box);

    void showTable(Table table, Nanos origin, const QStringList& hiddenKeys = {});

    /// Says in place of charts and table why there are none.
    void showEmpty(const QString& title, const QString& advice);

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
    QLabel* m_notes;
    ContentPane* m_content = nullptr;
    bool m_keepsPlace = false; ///< The next table is that of a new snapshot.
};

} // namespace faultline::widgets
