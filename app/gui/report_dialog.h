#pragma once

#include "app/output/report_file.h"
#include "core/base/path.h"
#include "core/workspace/report/report_choices.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;
class QTimer;

namespace faultline::widgets {
class Notebook;
class Banner;
class BackgroundJob;
} // namespace faultline::widgets

namespace faultline::app {

/// In the format of the path. Its figures must be finished.
void writeReport(const ReportDraft& draft, const Path& path, Progress& progress);

/// The choices for a report beside its pages. It opens when it is made, and deletes itself.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(workspace::ReportedCase about, Path dataFolder, widgets::Notebook& notebook, QWidget* parent);

    /// In the background, in the format of the path.
    void saveTo(const QString& path);

    void done(int result) override;

private:
    QWidget* makeChoices();
    QWidget* makeSections();
    QWidget* makeFindings();
    QWidget* makeButtons();
    workspace::ReportChoices choices() const;
    void choiceChanged();
    void refreshPreview();
    void showPages(const std::vector<QImage>& pages, std::size_t count);
    void chooseFile(const QString& suffix, const QString& filter);
    void copyMarkdown();

    /// Composes the report and draws it. `finish` then runs in the background, and `take` gets its result.
    template<typename Finish, typename Take>
    void produce(widgets::BackgroundJob& job, const Finish& finish, const Take& take);

    workspace::ReportedCase m_about;
    Path m_dataFolder;
    widgets::Notebook& m_notebook;
    widgets::BackgroundJob* m_previewer;
    widgets::BackgroundJob* m_writer;
    QTimer* m_pause; ///< After typing.
    widgets::Banner* m_banner;
    QLineEdit* m_title = nullptr;
    QPlainTextEdit* m_summary = nullptr;
    std::map<std::string, QCheckBox*> m_sections;
    QCheckBox* m_isRedacted = nullptr;
    QLineEdit* m_hiddenWords = nullptr;
    QScrollArea* m_preview;
    bool m_closesWhenWritten = false;
};

} // namespace faultline::app
