#pragma once

#include "core/hosts/doctor/doctor.h"

#include <QWidget>

namespace faultline::widgets {

class BackgroundJob;
class RichText;

/// What `faultline doctor` says of a host. The checks run when it comes into view.
class DoctorPane : public QWidget {
    Q_OBJECT

public:
    explicit DoctorPane(QWidget* parent = nullptr);

    void watch(hosts::DeviceReader reader);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void check(bool trains);
    void showText(const QString& text);

    hosts::DeviceReader m_reader;
    bool m_isStale = true;
    BackgroundJob* m_job;
    RichText* m_text;
};

} // namespace faultline::widgets
