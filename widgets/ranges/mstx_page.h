#pragma once

#include "core/performance/ranges/ranges.h"

#include <QWidget>

class QLabel;

namespace faultline {

class BackgroundJob;
class HistogramChart;
class TableView;

/// MSTX ranges by domain and name: their statistics, and the histogram and instances of the chosen one.
class MstxPage : public QWidget {
    Q_OBJECT

public:
    explicit MstxPage(CasePointer source, QWidget* parent = nullptr);

signals:
    void showInTimeline(faultline::SliceId slice);
    void failed(const QString& message);

private:
    QWidget* makeFilterRow(const std::set<std::string>& domains);
    QWidget* makeDomainButton(const QString& title, const QString& whenEmpty, const std::set<std::string>& domains,
                              std::set<std::string>& chosen);
    void collect();
    void chooseGroup(std::size_t row);

    CasePointer m_case;
    DomainFilter m_filter;
    std::shared_ptr<const std::vector<RangeGroup>> m_groups;
    BackgroundJob* m_collector;
    BackgroundJob* m_describer;
    QLabel* m_note = nullptr;
    QLabel* m_chartTitle = nullptr;
    HistogramChart* m_chart = nullptr;
    TableView* m_instances = nullptr;
    TableView* m_table = nullptr;
};

} // namespace faultline
