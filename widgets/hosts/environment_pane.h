#pragma once

#include "core/hosts/ssh/host_choices.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace faultline::widgets {

class BackgroundJob;

/// Offers the containers, CANNs and Pythons of a host, and keeps the user's choice.
class EnvironmentPane : public QWidget {
    Q_OBJECT

public:
    explicit EnvironmentPane(QWidget* parent = nullptr);

    /// It looks at the host once it is shown.
    void setHost(const hosts::Host& host);

signals:
    void containerChosen(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void look();
    void showInventory(const hosts::HostInventory& found);
    void chooseContainer();
    void chooseInstallations();
    void tell(const QString& text, bool isProblem);

    hosts::Host m_host;
    bool m_hasLooked = false;
    BackgroundJob* m_job;
    QComboBox* m_container;
    QComboBox* m_cann;
    QComboBox* m_python;
    QLabel* m_status;
};

} // namespace faultline::widgets
