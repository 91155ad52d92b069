#pragma once

#include "core/case/query/open_case.h"
#include "widgets/compare/compare_services.h"

#include <QTabWidget>

namespace faultline {

/// Runs, tensors and graphs, each under its tab.
class ComparePage : public QTabWidget {
    Q_OBJECT

public:
    /// `own` is the open case, or null.
    ComparePage(const CompareServices& services, const OpenCasePointer& own, QWidget* parent = nullptr);

signals:
    void showInTimeline(faultline::SliceId slice);
    void failed(const QString& message);
};

} // namespace faultline
