#pragma once

#include "core/hosts/devices/device_reader.h"
#include "widgets/hosts/reading_chart.h"

class QLabel;
class QStackedWidget;
class QTabWidget;
class QTimer;

namespace faultline::widgets {

class BackgroundJob;
class TableView;

/// The chips of a host, read again and again for as long as the pane is in view.
class DevicesPane : public QWidget {
    Q_OBJECT

public:
    explicit DevicesPane(QWidget* parent = nullptr);

    /// Forgets the readings so far.
    void watch(hosts::DeviceReader reader);

signals:
    void answered();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCharts();
    void read();
    void showReading(const hosts::DeviceReading& reading);
    void showFailure(const QString& cause);
    void showNotice(const QString& title, const QString& advice);
    void showStatus(const QString& text, bool isProblem);
    void refreshCharts();

    hosts::DeviceReader m_reader;
    std::deque<TimedReading> m_history;
    std::string m_chosen; ///< The label of a chip, or empty.
    BackgroundJob* m_job;
    QTimer* m_pause;
    QLabel* m_status;
    TableView* m_chips;
    TableView* m_processes;
    TableView* m_codes;
    QTabWidget* m_tables;
    QStackedWidget* m_stack;
};

} // namespace faultline::widgets
