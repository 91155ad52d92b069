#include "app/gui/chips_controller.h"

#include "app/demo/demo_fleet.h"
#include "app/gui/report_dialog.h"
#include "app/opening/given_inputs.h"
#include "app/output/output_file.h"
#include "core/workspace/report/chip_report.h"
#include "importers/stress/stress_import.h"
#include "widgets/chips/chips_page.h"
#include "widgets/chips/import_dialog.h"
#include "widgets/chips/stress_dialog.h"
#include "widgets/chips/stress_strip.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"
#include "widgets/print/figures.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSysInfo>
#include <QVBoxLayout>

namespace faultline::app {

namespace {

/// "7 × pass, 1 × hardware fault"
QString tallyOfRuns(const std::vector<chips::StressRun>& runs)
{
    std::map<chips::StressVerdict, std::int64_t> counts;
    for (const chips::StressRun& run : runs)
        ++counts[run.verdict];

    QStringList parts;
    for (const auto& [verdict, count] : counts)
        parts << widgets::toQString(msg("%1 × %2").with(count, chips::verdictTitle(verdict)));
    return parts.join(", ");
}

} // namespace

ChipsController::ChipsController(Workspace workspace, Preferences& preferences, hosts::DeviceReader reader,
                                 QWidget* parent)
    : QWidget(parent),
      m_workspace(std::move(workspace)),
      m_preferences(preferences),
      m_reader(std::move(reader)),
      m_importer(new widgets::BackgroundJob(this)),
      m_reporter(new widgets::BackgroundJob(this)),
      m_banner(new widgets::Banner),
      m_page(new widgets::ChipsPage(m_workspace.history(), std::bind_front(prepareDemoHistory, m_workspace.folder()))),
      m_column(widgets::tightColumn(
          this, {new widgets::ProgressStrip(m_importer), new widgets::ProgressStrip(m_reporter), m_banner, m_page}))
{
    m_banner->setAccessibleName(tr("Chip alerts"));
    setFocusProxy(m_page);
    connect(m_page, &widgets::ChipsPage::testWanted, this, &ChipsController::askForTest);
    connect(m_page, &widgets::ChipsPage::importWanted, this, [this] { askForImport({}); });
    connect(m_page, &widgets::ChipsPage::reportWanted, this, &ChipsController::chooseReportFile);
    connect(m_page, &widgets::ChipsPage::historyChanged, this, &ChipsController::historyChanged);
    connect(m_page, &widgets::ChipsPage::failed, m_banner, &widgets::Banner::showError);
    connect(m_importer, &widgets::BackgroundJob::failed, m_banner, &widgets::Banner::showError);
    connect(m_reporter, &widgets::BackgroundJob::failed, m_banner, &widgets::Banner::showError);
}

void ChipsController::showFleet(bool isDemo, std::optional<std::int64_t> chip)
{
    m_page->showFleet(isDemo);
    if (chip)
        m_page->showChip(*chip);
}

void ChipsController::showChanges()
{
    m_page->showFleet(false);
    m_page->reload();
    emit historyChanged();
}

void ChipsController::askForTest(const chips::ChipIdentity& chip)
{
    // The history drops the `user@` of a destination, and knows this machine by its name.
    const QStringList recent = m_preferences.hosts();
    const auto known = std::ranges::find(recent, chip.host,
                                         [](const QString& host) { return chips::plainHostName(host.toStdString()); });
    chips::StressRequest request{m_reader};
    if (chip.host != chips::plainHostName(QSysInfo::machineHostName().toStdString()))
        request.reader.host.destination = known == recent.end() ? chip.host : known->toStdString();
    if (chip.slot)
        request.physicalIds = {*chip.slot};

    auto* dialog = new widgets::StressDialog(request, recent, this);
    connect(dialog, &widgets::StressDialog::confirmed, this, &ChipsController::startTests);
    dialog->open();
}

void ChipsController::startTests(const chips::StressPlan& plan)
{
    const std::string& destination = plan.request.reader.host.destination;
    if (std::ranges::count(findChildren<widgets::StressStrip*>(), destination, &widgets::StressStrip::destination) > 0)
        return m_banner->showError(tr("A test is running on that host already."));

    m_preferences.addHost(widgets::toQString(destination));
    m_banner->hide();
    m_page->showFleet(false);
    auto* strip = new widgets::StressStrip(plan, m_workspace.history());
    m_column->insertWidget(0, strip);
    connect(strip, &widgets::StressStrip::finished, this, &ChipsController::announce);
    connect(strip, &widgets::StressStrip::failed, m_banner, &widgets::Banner::showError);
}

/// An error may be a voltage that is not restored, so it shows over any page.
void ChipsController::announce(const chips::StressOutcome& outcome)
{
    showChanges();
    QStringList lines = {tr("Results of the tests: %1.").arg(tallyOfRuns(outcome.runs))};
    for (const ImportNote& note : outcome.report)
        lines << widgets::toQString(note.text);

    const auto failure = std::ranges::find_if(outcome.runs, &chips::StressRun::hasFailed);
    const bool hasErrors = std::ranges::count(outcome.report, Severity::Error, &ImportNote::severity) > 0;
    if (failure != outcome.runs.end() && failure->chip)
        m_page->showChip(failure->chip.value_or(0));
    if (failure != outcome.runs.end() || hasErrors)
        m_banner->showError(hasErrors ? lines.front() : lines.join('\n'));
    else
        m_banner->showNotice(lines.join('\n'));

    if (hasErrors) {
        auto* alarm = new QMessageBox(QMessageBox::Critical, tr("A stress test needs your attention"),
                                      lines.join("\n\n"), QMessageBox::Ok, window());
        alarm->setAttribute(Qt::WA_DeleteOnClose);
        alarm->setTextFormat(Qt::PlainText);
        alarm->setTextInteractionFlags(Qt::TextSelectableByMouse);
        alarm->open();
    }
}

bool ChipsController::isAtWork() const
{
    return findChild<widgets::StressStrip*>() || m_importer->isBusy() || m_reporter->isBusy();
}

bool ChipsController::mayQuit()
{
    if (!findChild<widgets::StressStrip*>())
        return true;

    QMessageBox question(QMessageBox::Warning, tr("A stress test is running"),
                         tr("If you quit, the test goes on by itself and is recorded as interrupted. Nothing then "
                            "checks that the chip's voltage is restored."),
                         QMessageBox::NoButton, window());
    const QPushButton* quit = question.addButton(tr("Quit Anyway"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(tr("Keep Testing"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == quit;
}

void ChipsController::askForImport(const QStringList& paths)
{
    if (m_importer->isBusy())
        return m_banner->showNotice(tr("An import is running. Wait for it, or cancel it."));

    auto* dialog = new widgets::StressImportDialog(paths, this);
    connect(dialog, &widgets::StressImportDialog::confirmed, this, &ChipsController::importResults);
    dialog->open();
}

void ChipsController::importResults(const std::vector<std::string>& paths, const chips::SuppliedFacts& supplied)
{
    m_banner->hide();
    m_importer->start(
        [workspace = m_workspace, paths, supplied](Progress& progress) {
            const GivenInputs inputs(paths, workspace.folder(), progress);
            return importers::importStressResults(inputs.all(), supplied, workspace.history(), progress);
        },
        [this](const importers::StressImport& done) {
            showChanges();
            QStringList lines = {widgets::toQString(done.summary())};
            for (const ImportNote& note : done.report)
                lines << widgets::toQString(note.withFile());
            for (const Message& line : done.advice())
                lines << widgets::toQString(line);
            if (lines.size() == 1)
                m_banner->showNotice(lines.front());
            else
                m_banner->showError(lines.join('\n'));
        });
}

void ChipsController::chooseReportFile(const Path& history, const chips::ChipRecord& chip)
{

    const QString name = QString("chip-%1-%2.html")
                             .arg(widgets::toQString(chip.identity.host).replace('/', '-'),
                                  QString::number(chip.identity.slot.value_or(chip.id)));
    auto* dialog = new QFileDialog(this, tr("Save the chip's report"), name, tr("Reports (*.html *.pdf *.md)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("html");
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, history, id = chip.id](const QString& path) { saveReport(history, id, path); });
    dialog->open();
}

void ChipsController::saveReport(const Path& history, std::int64_t chip, const QString& path)
{
    if (!reportFormatOf(path.toStdString()))
        return m_banner->showError(tr("%1: the name must end in .html, .pdf or .md.").arg(path));

    const auto write = [this, path](ReportDraft draft) {
        widgets::drawCharts(draft.report);
        m_reporter->start(
            [draft = std::move(draft), file = path.toStdString()](Progress& progress) {
                refuseToReplaceInput({}, file);
                writeReport(draft, file, progress);
                return true;
            },
            [this, path](bool) { m_banner->showNotice(tr("The report is saved as %1.").arg(path)); });
    };
    m_reporter->enqueue(
        [history, chip](Progress&) { return ReportDraft::of(workspace::reportOfChip(chips::History(history), chip)); },
        write);
}

} // namespace faultline::app
