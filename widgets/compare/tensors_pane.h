#pragma once

#include "widgets/charts/box_chart.h"
#include "widgets/compare/path_fields.h"
#include "widgets/shell/table_page.h"

namespace faultline::widgets {

/// Tensors against their references, with a heat map of the errors of the chosen one.
class TensorsPane : public TablePage {
    Q_OBJECT

public:
    explicit TensorsPane(CompareServices services);

protected:
    void refresh() override;

private:
    QList<QWidget*> numberField(const std::string& key, const Message& label, double& value);
    QWidget* flagBox(const std::string& key, const Message& label, bool& value);
    void showResult(FileComparison result);
    void chooseTensor(std::size_t row);

    CompareServices m_services;
    PathFields* m_fields;
    BoxChart* m_chart;
    QLabel* m_chartTitle;
    BackgroundJob* m_mapper;
    Tolerance m_tolerance;
};

} // namespace faultline::widgets
