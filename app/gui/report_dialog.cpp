#include "app/gui/report_dialog.h"

#include "app/output/output_file.h"
#include "core/base/platform/whole_file.h"
#include "core/document/markdown_writer.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/report/case_report.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"
#include "widgets/performance/cause_cards.h"
#include "widgets/print/figures.h"
#include "widgets/print/pages.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace faultline::app {

namespace {

constexpr int previewWidth = 760;
constexpr std::size_t maxPagesPreviewed = 20;
constexpr int pauseMs = 400;

} // namespace

void writeReport(const ReportDraft& draft, const Path& path, Progress& progress)
{
    if (reportFormatOf(path) == ReportFormat::Pdf)
        writeWholeFile(path, widgets::ReportPages(draft.report, draft.wording, progress).pdf(progress));
    else
        writeTextReport(draft, path);
}

template<typename Finish, typename Take>
void ReportDialog::produce(widgets::BackgroundJob& job, const Finish& finish, const Take& take)
{
    const auto compose = [about = m_about, chosen = choices(), dataFolder = m_dataFolder](Progress& progress) {
        auto draft = std::make_shared<ReportDraft>(ReportDraft::of(workspace::reportOf(about, chosen, progress)));
        if (chosen.isRedacted)
            draft->redact({about.source}, chosen.hiddenWords, dataFolder, progress);
        return draft;
    };
    const auto draw = [&job, finish, take](const std::shared_ptr<ReportDraft>& draft) {
        widgets::drawCharts(draft->report);
        job.start(
            [draft, finish](Progress& progress) {
                widgets::finishFigures(draft->report, draft->wording, progress);
                return finish(*draft, progress);
            },
            take);
    };

    if (&job == m_writer)
        job.enqueue(compose, draw);
    else
        job.start(compose, draw);
}

ReportDialog::ReportDialog(workspace::ReportedCase about, Path dataFolder, widgets::Notebook& notebook, QWidget* parent)
    : QDialog(parent),
      m_about(std::move(about)),
      m_dataFolder(std::move(dataFolder)),
      m_notebook(notebook),
      m_previewer(new widgets::BackgroundJob(this)),
      m_writer(new widgets::BackgroundJob(this)),
      m_pause(new QTimer(this)),
      m_banner(new widgets::Banner),
      m_preview(new QScrollArea)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Report"));
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFrameShape(QFrame::NoFrame);
    m_preview->setBackgroundRole(QPalette::Mid);
    m_preview->setAlignment(Qt::AlignHCenter);

    auto* body = new QWidget;
    auto* columns = new QHBoxLayout(body);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(makeChoices());
    columns->addWidget(m_preview, 1);
    QVBoxLayout* rows = widgets::tightColumn(this, {m_banner, body});
    for (QWidget* part : {static_cast<QWidget*>(new widgets::ProgressStrip(m_previewer)),
                          static_cast<QWidget*>(new widgets::ProgressStrip(m_writer)), makeButtons()})
        rows->addWidget(part);

    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseMs);
    connect(m_pause, &QTimer::timeout, this, &ReportDialog::refreshPreview);
    connect(m_previewer, &widgets::BackgroundJob::failed, m_banner, &widgets::Banner::showError);
    connect(m_writer, &widgets::BackgroundJob::failed, m_banner, &widgets::Banner::showError);
    connect(&notebook, &QObject::destroyed, this, [this] { delete this; });

    resize(QSize(previewWidth + 400, 900).boundedTo(parent->size() - QSize(40, 40)));
    open();
    refreshPreview();
}

QWidget* ReportDialog::makeChoices()
{
    const workspace::ReportChoices chosen = m_notebook.reportChoices();
    QStringList words;
    for (const std::string& word : chosen.hiddenWords)
        words << widgets::toQString(word);

    m_title = widgets::named(new QLineEdit(widgets::toQString(chosen.title)), tr("Title"));
    m_title->setObjectName("reportTitle");
    m_title->setPlaceholderText(widgets::toQString(workspace::usualTitle(*m_about.source)));
    m_summary = widgets::named(new QPlainTextEdit(widgets::toQString(chosen.summary)), tr("Summary"));
    m_summary->setPlaceholderText(tr("What happened, and what you ask of the reader"));
    m_summary->setTabChangesFocus(true);
    m_isRedacted = new QCheckBox(tr("Redact hosts, users, addresses and serials"));
    m_hiddenWords = widgets::named(new QLineEdit(words.join(", ")), tr("Further words to hide, with commas"));
    m_hiddenWords->setPlaceholderText(tr("Further words to hide, with commas"));
    m_isRedacted->setChecked(chosen.isRedacted);

    auto* side = new QWidget;
    side->setFixedWidth(340);
    auto* layout = new QVBoxLayout(side);
    for (QWidget* part : std::initializer_list<QWidget*>{
             widgets::headingLabel(tr("Title")), m_title, widgets::headingLabel(tr("Summary")), m_summary,
             widgets::headingLabel(tr("Sections")), makeSections(), makeFindings(), m_isRedacted, m_hiddenWords})
        layout->addWidget(part);

    connect(m_title, &QLineEdit::textChanged, this, &ReportDialog::choiceChanged);
    connect(m_summary, &QPlainTextEdit::textChanged, this, &ReportDialog::choiceChanged);
    connect(m_hiddenWords, &QLineEdit::textChanged, this, &ReportDialog::choiceChanged);
    connect(m_isRedacted, &QCheckBox::toggled, this, &ReportDialog::choiceChanged);
    connect(m_hiddenWords, &QLineEdit::textEdited, this, [this] { m_isRedacted->setChecked(true); });
    return side;
}

QWidget* ReportDialog::makeSections()
{
    const std::set<std::string> omitted = m_notebook.reportChoices().omitted;
    const auto rows = static_cast<int>(workspace::reportSections().size() + 1) / 2;
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins(0, 0, 0, 12);

    for (int place = 0; const workspace::ReportSection& section : workspace::reportSections()) {
        QCheckBox* box = m_sections[section.key] = new QCheckBox(widgets::toQString(section.title));
        box->setChecked(!omitted.contains(section.key));
        grid->addWidget(box, place % rows, place / rows);
        connect(box, &QCheckBox::toggled, this, &ReportDialog::choiceChanged);
        ++place;
    }
    return boxes;
}

/// Hidden until the checks have run, and if they find nothing.
QWidget* ReportDialog::makeFindings()
{
    auto* list = widgets::named(new QListWidget, tr("Findings"));
    list->setObjectName("reportFindings");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* pane = new QWidget;
    QLabel* remark = widgets::paragraphLabel(tr("Clearing a box dismisses the finding, also on the Overview."),
                                             widgets::TextStyle::Caption, true);
    widgets::tightColumn(pane, {widgets::headingLabel(tr("Findings")), remark, list});
    pane->hide();
    if (!document::hasSpeedData(*m_about.source))
        return pane;

    const auto fill = [this, list, pane](const widgets::ShownFindings& shown) {
        const QSignalBlocker quiet(list);
        for (const std::size_t cause : shown.findings->causes()) {
            const performance::Finding& finding = shown.findings->found[cause];
            auto* item = new QListWidgetItem(widgets::toQString(finding.title), list);
            item->setToolTip(
                widgets::plainTooltip(item->text() + '\n' + widgets::toQString(finding.describePlace(*shown.source))));
            item->setData(Qt::UserRole, widgets::toQString(finding.key));
            item->setCheckState(m_notebook.dismissed().contains(finding.key) ? Qt::Unchecked : Qt::Checked);
        }
        pane->setVisible(list->count() > 0);
    };
    auto* checker = new widgets::BackgroundJob(this);
    checker->start(
        [openCase = m_about.openCase](Progress& progress) { return widgets::ShownFindings::of(openCase, progress); },
        fill);

    connect(list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_notebook.setDismissed(item->data(Qt::UserRole).toString().toStdString(), item->checkState() == Qt::Unchecked);
        m_pause->start();
    });
    return pane;
}

QWidget* ReportDialog::makeButtons()
{
    const auto button = [this](const QString& title, const std::function<void()>& action) {
        auto* made = new QPushButton(title);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, action);
        return made;
    };
    return widgets::toolRow({button(tr("Save as HTML…"), [this] { chooseFile("html", tr("HTML pages (*.html)")); }),
                             button(tr("Save as PDF…"), [this] { chooseFile("pdf", tr("PDF documents (*.pdf)")); }),
                             button(tr("Save as Markdown…"), [this] { chooseFile("md", tr("Markdown (*.md)")); }),
                             button(tr("Copy as Markdown"), [this] { copyMarkdown(); })},
                            {button(tr("Close"), [this] { reject(); })});
}

workspace::ReportChoices ReportDialog::choices() const
{
    workspace::ReportChoices chosen{m_title->text().trimmed().toStdString(),
                                    m_summary->toPlainText().trimmed().toStdString()};
    chosen.isRedacted = m_isRedacted->isChecked();
    chosen.dismissed = m_notebook.dismissed();
    for (const auto& [key, box] : m_sections) {
        if (!box->isChecked())
            chosen.omitted.insert(key);
    }
    for (const QString& word : m_hiddenWords->text().replace(QChar(u'，'), ',').split(',')) {
        if (!word.trimmed().isEmpty())
            chosen.hiddenWords.push_back(word.trimmed().toStdString());
    }
    return chosen;
}

void ReportDialog::choiceChanged()
{
    m_notebook.setReportChoices(choices());
    m_pause->start();
}

void ReportDialog::refreshPreview()
{
    using Pages = std::pair<std::vector<QImage>, std::size_t>;
    produce(
        *m_previewer,
        [ratio = devicePixelRatio()](const ReportDraft& draft, Progress& progress) {
            const widgets::ReportPages pages(draft.report, draft.wording, progress);
            std::vector<QImage> images;
            for (std::size_t page = 0; page < std::min(pages.count(), maxPagesPreviewed); ++page) {
                progress.throwIfCancelled();
                images.emplace_back(pages.image(page, qRound(previewWidth * ratio))).setDevicePixelRatio(ratio);
            }
            return Pages(images, pages.count());
        },
        [this](const Pages& pages) { showPages(pages.first, pages.second); });
}

void ReportDialog::showPages(const std::vector<QImage>& pages, std::size_t count)
{
    auto* sheets = new QWidget;
    auto* layout = new QVBoxLayout(sheets);
    layout->setSpacing(10);
    for (const QImage& page : pages) {
        auto* sheet = new QLabel;
        sheet->setPixmap(QPixmap::fromImage(page));
        layout->addWidget(sheet);
    }
    if (count > pages.size())
        layout->addWidget(widgets::plainLabel(tr("The preview ends here; the report has %1 pages.").arg(count)));

    const int position = m_preview->verticalScrollBar()->value();
    m_preview->setWidget(sheets);
    m_preview->verticalScrollBar()->setValue(position);
}

void ReportDialog::chooseFile(const QString& suffix, const QString& filter)
{
    auto* chooser = new QFileDialog(this, tr("Save the report"), "report." + suffix, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    connect(chooser, &QFileDialog::fileSelected, this, &ReportDialog::saveTo);
    chooser->open();
}

void ReportDialog::saveTo(const QString& path)
{
    if (!reportFormatOf(path.toStdString()))
        return m_banner->showError(tr("%1: the name must end in .html, .pdf or .md.").arg(path));

    m_banner->hide();
    produce(
        *m_writer,
        [file = Path(path.toStdString())](const ReportDraft& draft, Progress& progress) {
            refuseToReplaceSource(*draft.report.about.source, file);
            writeReport(draft, file, progress);
            return true;
        },
        [this, path](bool) {
            m_banner->showNotice(tr("The report is saved as %1.").arg(path));
            if (m_closesWhenWritten) // By then the next file has begun, if one waits.
                QMetaObject::invokeMethod(this, &QDialog::reject, Qt::QueuedConnection);
        });
}

void ReportDialog::copyMarkdown()
{
    produce(
        *m_writer,
        [](const ReportDraft& draft, Progress&) {
            return widgets::toQString(document::markdownOf(draft.report, draft.wording));
        },
        [this](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            m_banner->showNotice(tr("The report is on the clipboard, without its pictures."));
        });
}

/// Closing would cancel a file that was asked for.
void ReportDialog::done(int result)
{
    m_closesWhenWritten = m_writer->isBusy();
    if (!m_closesWhenWritten)
        QDialog::done(result);
}

} // namespace faultline::app
