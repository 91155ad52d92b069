#pragma once

#include "core/base/table.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace faultline {

class BackgroundJob;
class TableView;

/// The pattern of most pages: a row of filters, charts, and the table behind them with its notes.
class TablePage : public QWidget {
    Q_OBJECT

signals:
    void showInTimeline(faultline::SliceId slice);
    void showTime(const faultline::ClockedRange& time);
    void failed(const QString& message);

protected:
    explicit TablePage(QWidget* parent);

    /// `charts` may be null. `fields` is a further row above the filters.
    void layOut(const QList<QWidget*>& filters, QWidget* charts, QWidget* fields = nullptr);

    /// Starts the work that fills the page.
    virtual void refresh() = 0;

    /// At once if the page is in view, else when it comes into view.
    void refreshWhenShown();

    /// A box whose choice refreshes the page.
    template<typename Value>
    QComboBox* choiceBox(const QString& name, const QList<std::pair<QString, Value>>& choices, Value& chosen)
    {
        QStringList titles;
        for (const auto& choice : choices)
            titles << choice.first;
        return indexBox(name, titles, [choices, &chosen](int index) { chosen = choices[index].second; });
    }

    void showTable(Table table, Nanos origin, const QStringList& hiddenKeys = {});

    /// Says in place of charts and table why there are none.
    void showEmpty(const QString& title, const QString& advice);

    /// A line above the charts.
    void setHeadline(const QString& text);

    /// Shows where a row of the table points.
    void showRowInTimeline(std::size_t row);

    BackgroundJob& job() const { return *m_job; }

    TableView& tableView() const { return *m_table; }

    void showEvent(QShowEvent* event) override;

private:
    QComboBox* indexBox(const QString& name, const QStringList& titles, const std::function<void(int)>& take);

    BackgroundJob* m_job;
    TableView* m_table;
    QLabel* m_headline;
    QLabel* m_notes;
    QStackedWidget* m_stack;
    bool m_isStale = true;
};

} // namespace faultline
