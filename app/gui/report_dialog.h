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

namespace faultline {

class BackgroundJob;
class Banner;
class Notebook;

/// In the format of the path. Its figures must be finished.
void writeReport(const ReportDraft& draft, const Path& path, Progress& progress);

/// The choices for a report beside its pages. It opens when it is made, and deletes itself.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(ReportedCase about, Path dataFolder, Notebook& notebook, QWidget* parent);

    /// In the background, in the format of the path.
    void saveTo(const QString& path);

    void done(int result) override;

private:
    QWidget* makeChoices();
    QWidget* makeSections();
    QWidget* makeButtons();
    ReportChoices choices() const;
    void choiceChanged();
    void refreshPreview();
    void showPages(const std::vector<QImage>& pages, std::size_t count);
    void chooseFile(const QString& suffix, const QString& filter);
    void copyMarkdown();

    /// Composes the report and draws it. `finish` then runs in the background, and `take` gets its result.
    template<typename Finish, typename Take>
    void produce(BackgroundJob& job, const Finish& finish, const Take& take);

    ReportedCase m_about;
    Path m_dataFolder;
    Notebook& m_notebook;
    BackgroundJob* m_previewer;
    BackgroundJob* m_writer;
    QTimer* m_pause; ///< After typing.
    Banner* m_banner;
    QLineEdit* m_title = nullptr;
    QPlainTextEdit* m_summary = nullptr;
    std::map<std::string, QCheckBox*> m_sections;
    QCheckBox* m_isRedacted = nullptr;
    QLineEdit* m_hiddenWords = nullptr;
    QScrollArea* m_preview;
    bool m_closesWhenWritten = false;
};

} // namespace faultline
