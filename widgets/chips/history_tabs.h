#pragma once

#include "core/base/path.h"
#include "core/chips/history/history.h"

#include <QTabWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;

namespace faultline::widgets {

class ActivityChart;
class BackgroundJob;
class TableView;
class TrendChart;

/// What lies behind the assessments: charts, the runs with their raw output, and the faults.
class HistoryTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit HistoryTabs(QWidget* parent = nullptr);

    void setFleet(const Path& history, const chips::Fleet& fleet);

    /// Null if none is chosen. The tables then list those of all chips.
    void setChip(std::shared_ptr<const chips::ChipRecord> chip);

signals:
    void removalWanted(std::int64_t run);
    void failed(const QString& message);

private:
    struct ShownTrend {
        QLabel* title = nullptr;
        TrendChart* chart = nullptr;
    };

    QWidget* makeCharts();
    QWidget* makeRuns();
    void refresh();
    void showTrends();
    void showOutput(std::size_t row);

    Path m_history;
    std::shared_ptr<const chips::ChipRecord> m_chip;
    std::vector<std::int64_t> m_runIds; ///< Of the table's rows.
    std::optional<std::int64_t> m_shownRun;
    BackgroundJob* m_lister;
    BackgroundJob* m_outputReader;
    QCheckBox* m_listsAll;
    QLabel* m_scope;
    ActivityChart* m_activity;
    std::array<ShownTrend, 3> m_trends;
    TableView* m_runs;
    TableView* m_faults;
    QPlainTextEdit* m_output;
};

} // namespace faultline::widgets
