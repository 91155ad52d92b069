#pragma once

#include "widgets/parts/table_page.h"
#include "widgets/performance/comm_charts.h"
#include "widgets/performance/shared_scope.h"

namespace faultline {

/// Collectives by rank and time, the matrix of links, and the tables of wait, transit and groups.
class CommunicationPage : public TablePage {
    Q_OBJECT

public:
    explicit CommunicationPage(SharedScope& shared, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    struct Shown {
        const Communication* all = nullptr;
        Table table;
        BoxChart::Painter spans;
        LinkMatrix matrix;
        QStringList groups;
        QStringList kinds;
    };

    void show(Shown shown);

    SharedScope& m_shared;
    BoxChart* m_spans;
    BoxChart* m_matrix;
    QLabel* m_matrixTitle;
    QComboBox* m_groupBox;
    QComboBox* m_kindBox;
    MatrixValue m_matrixValue = MatrixValue::Bandwidth;
    CommView m_view = CommView::Ranks;
    const Communication* m_all = nullptr; ///< Null until it is worked out.
};

} // namespace faultline
