#pragma once

#include "core/chips/running/stress_plan.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace faultline::widgets {

class BackgroundJob;

/// Asks what to test, checks that against the host, and has the user confirm the plan. It deletes itself.
class StressDialog : public QDialog {
    Q_OBJECT

public:
    /// `request` is what the fields start with, and `recent` are the hosts on offer.
    StressDialog(chips::StressRequest request, const QStringList& recent, QWidget* parent);

signals:
    void confirmed(const faultline::chips::StressPlan& plan);

private:
    QLayout* makeFields();
    void forgetPlan();
    void checkHost();
    void showPlan(chips::StressPlan plan);
    void tell(const QString& text, bool isProblem);

    chips::StressRequest m_request;
    std::optional<chips::StressPlan>
        m_plan; ///< Set while the fields are as they were checked, and nothing is in the way.
    BackgroundJob* m_checker;
    QComboBox* m_host;
    QLineEdit* m_container;
    QComboBox* m_test;
    QLineEdit* m_chips;
    QSpinBox* m_rounds;
    QSpinBox* m_seconds;
    QLabel* m_news;
    QPushButton* m_checkButton = nullptr;
    QPushButton* m_startButton = nullptr;
};

} // namespace faultline::widgets
