#pragma once

#include "core/case/file/case.h"

#include <QWidget>

namespace faultline {

/// What the case holds, and the import report: what was read, skipped, cut short or missing.
class SourcesPage : public QWidget {
    Q_OBJECT

public:
    explicit SourcesPage(const CasePointer& source, QWidget* parent = nullptr);

signals:
    void failed(const QString& message);
};

} // namespace faultline
