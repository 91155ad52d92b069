#pragma once

#include "core/hosts/devices/device_reader.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTabWidget;
class QToolButton;

namespace faultline::widgets {

class CapturePane;
class DevicesPane;
class DoctorPane;
class EnvironmentPane;
class RankTablePane;

/// A host's chips, its captures, its checkup and its rank table. It starts on this machine, and goes to no other
/// unasked.
class HostPage : public QWidget {
    Q_OBJECT

public:
    /// `recent` are the hosts that the box offers.
    HostPage(hosts::DeviceReader reader, CapturePane* capture, const QStringList& recent, QWidget* parent = nullptr);

    /// One of `paneNames`.
    void showPane(const QString& name);
    QString currentPane() const;

    /// The one that it is connected to.
    const hosts::Host& host() const { return m_reader.host; }

    static QStringList paneNames() { return {"devices", "capture", "doctor", "rank table", "environment"}; }

signals:
    void hostAnswered(const QString& destination);
    void openWanted(const QString& path);
    void warned(const QString& message);
    void failed(const QString& message);

private:
    QWidget* makeHostRow(const QStringList& recent);
    hosts::Host typedHost() const;
    void connectToHost();
    void askForPath();

    hosts::DeviceReader m_reader;
    QComboBox* m_destination = nullptr;
    QLineEdit* m_container = nullptr;
    QToolButton* m_openButton = nullptr;
    DevicesPane* m_devices;
    CapturePane* m_capture;
    DoctorPane* m_doctor;
    RankTablePane* m_rankTable;
    EnvironmentPane* m_environment;
    QTabWidget* m_panes;
};

} // namespace faultline::widgets
