#pragma once

#include "widgets/charts/box_chart.h"
#include "widgets/compare/path_fields.h"
#include "widgets/parts/table_page.h"

namespace faultline {

/// Tensors against their references, with a heat map of the errors of the chosen one.
class TensorsPane : public TablePage {
    Q_OBJECT

public:
    explicit TensorsPane(CompareServices services, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QList<QWidget*> numberField(const QString& name, const QString& label, double& value);
    QWidget* flagBox(const QString& label, bool& value);
    void show(FileComparison result);
    void chooseTensor(std::size_t row);

    CompareServices m_services;
    PathFields* m_fields;
    BoxChart* m_chart;
    QLabel* m_chartTitle;
    BackgroundJob* m_mapper;
    Tolerance m_tolerance;
};

} // namespace faultline
