#pragma once

#include "core/performance/job/performance.h"
#include "widgets/compare/compare_services.h"

#include <QTabWidget>

namespace faultline {

/// Runs, tensors and graphs, each under its tab.
class ComparePage : public QTabWidget {
    Q_OBJECT

public:
    /// `own` is the open case, or null.
    ComparePage(const CompareServices& services, const PerformancePointer& own, QWidget* parent = nullptr);

signals:
    void showInTimeline(faultline::SliceId slice);
    void failed(const QString& message);
};

} // namespace faultline
