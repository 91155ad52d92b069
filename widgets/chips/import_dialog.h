#pragma once

#include "core/chips/results/stress_scanner.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace faultline::widgets {

/// Asks for files with results of stress tests, and for what they may not tell. It deletes itself.
class StressImportDialog : public QDialog {
    Q_OBJECT

public:
    StressImportDialog(const QStringList& paths, QWidget* parent);

signals:
    void confirmed(const std::vector<std::string>& paths, const faultline::chips::SuppliedFacts& supplied);

private:
    QLayout* makePathButtons();
    void confirm();

    QPlainTextEdit* m_paths;
    QLineEdit* m_host;
    QLineEdit* m_time;
    QLineEdit* m_physicalIds;
    QLabel* m_problem;
};

} // namespace faultline::widgets
