#pragma once

#include "core/hosts/recording/run_capture.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace faultline::widgets {

class BackgroundJob;

/// What to capture. It shows the fields of the chosen mode.
class CaptureForm : public QWidget {
    Q_OBJECT

public:
    explicit CaptureForm(QWidget* parent = nullptr);

    void setHost(const hosts::Host& host);
    void offerKernel(const std::string& name);

    /// Without its folder.
    hosts::CaptureRequest request() const;

    /// So that the next capture gets a stage of its own.
    void renewToken();

signals:
    void changed();

private:
    using Modes = std::vector<hosts::CaptureMode>;

    struct Field {
        QWidget* widget = nullptr;
        Modes modes;
        std::function<void(hosts::CaptureRequest&)> read;
        QLabel* label = nullptr;
    };

    hosts::CaptureMode mode() const;
    void addField(const QString& title, const char* name, Field field);
    void addText(const QString& title, const char* name, const QString& hint, const Modes& modes,
                 const std::function<void(hosts::CaptureRequest&, const std::string&)>& read);
    QSpinBox* addNumber(const QString& title, const char* name, const QString& whenLowest, const Modes& modes,
                        const std::function<void(hosts::CaptureRequest&, int)>& read);
    QComboBox* addChoice(const QString& title, const char* name, const QStringList& choices, const Modes& modes,
                         const std::function<void(hosts::CaptureRequest&, int)>& read);
    void addCommandFields();
    void addJobFields();
    void addJobList();
    void addRecordingFields();
    void addTimeFields();
    void addKernelFields();
    void addStageFields();
    void showMode();
    void listJobs();

    hosts::Host m_host;
    std::string m_token = hosts::CaptureRequest::newToken();
    QGridLayout* m_rows; ///< Qt 6.4's form layout loses rows that it has hidden.
    QComboBox* m_mode;
    QLabel* m_advice;
    QListWidget* m_jobs = nullptr;
    QLabel* m_jobsNotice = nullptr;
    BackgroundJob* m_lister;
    std::vector<Field> m_fields;
};

} // namespace faultline::widgets
