#include "widgets/chips/chips_page.h"

#include "core/base/units.h"
#include "core/chips/chip_document.h"
#include "core/chips/history/history_writer.h"
#include "widgets/chips/fleet_grid.h"
#include "widgets/chips/history_tabs.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/document_view.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileSystemWatcher>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QShowEvent>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include <utility>

namespace faultline::widgets {

namespace {

enum ChipsPane : std::uint8_t { BlankPane, FleetPane, EmptyPane, UnreadablePane };

Message howToFillHistory()
{
    return msg("Run a test on an idle host, or import the results of torch_npu, asys diagnose or ascend-dmi. "
               "Faults are entered when you open their logs.");
}

bool isEmptyFleet(const chips::Fleet& fleet)
{
    return fleet.chips.empty() && fleet.runsWithoutChip + fleet.faultsWithoutChip == 0;
}

} // namespace

ChipsPage::ChipsPage(Path history, std::function<Path()> prepareDemo, QWidget* parent)
    : QWidget(parent),
      m_ownHistory(std::move(history)),
      m_prepareDemo(std::move(prepareDemo)),
      m_fleetReader(new BackgroundJob(this)),
      m_recordReader(new BackgroundJob(this)),
      m_writer(new BackgroundJob(this)),
      m_watcher(new QFileSystemWatcher(this)),
      m_reloadTimer(new QTimer(this)),
      m_panes(new QStackedWidget),
      m_grid(new FleetGrid),
      m_tabs(new HistoryTabs),
      m_record(new DocumentView(12)),
      m_headline(headingLabel({}))
{
    m_panes->addWidget(new QWidget);
    m_panes->addWidget(makeFleetPanes());
    m_panes->addWidget(makeEmptyPane());
    tightColumn(this, {makeToolRow(), new ProgressStrip(m_fleetReader), m_panes});
    setFocusProxy(m_grid);

    // A job that records at every step must not keep the page loading.
    m_reloadTimer->setSingleShot(true);
    m_reloadTimer->setInterval(1000);
    connect(m_reloadTimer, &QTimer::timeout, this, [this] {
        if (m_fleetReader->isBusy())
            m_reloadTimer->start();
        else if (isVisible() && m_source->currentIndex() == 0)
            reload();
    });
    const auto reloadSoon = [this] {
        if (!m_reloadTimer->isActive())
            m_reloadTimer->start();
    };
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, reloadSoon);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, [this, reloadSoon] {
        if (m_watcher->files().isEmpty())
            reloadSoon();
    });

    connect(m_grid, &FleetGrid::chipChosen, this, &ChipsPage::loadRecord);
    connect(m_record, &DocumentView::linkClicked, this, [this](const Location& link) { loadRecord(link.chip); });
    connect(m_fleetReader, &BackgroundJob::failed, this, &ChipsPage::showUnreadable);
    connect(m_recordReader, &BackgroundJob::failed, this, &ChipsPage::failed);
    connect(m_writer, &BackgroundJob::failed, this, &ChipsPage::failed);
    connect(m_tabs, &HistoryTabs::removalWanted, this, &ChipsPage::askForRemoval);
    connect(m_tabs, &HistoryTabs::failed, this, &ChipsPage::failed);
}

QWidget* ChipsPage::makeToolRow()
{
    m_source = new QComboBox;
    m_source->setObjectName("fleet");
    m_source->setAccessibleName(tr("Fleet"));
    m_source->addItems({tr("My chips"), tr("The demo's chips")});
    m_search = new QLineEdit;
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Host, die id or serial"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(180);
    m_leastState = new QComboBox;
    m_leastState->setObjectName("assessment");
    m_leastState->setAccessibleName(tr("Assessment"));
    m_leastState->addItem(tr("Any assessment"), static_cast<int>(chips::ChipState::Healthy));
    m_leastState->addItem(tr("Watch, or worse"), static_cast<int>(chips::ChipState::Watch));
    m_leastState->addItem(tr("Suspect, or worse"), static_cast<int>(chips::ChipState::Suspect));
    m_leastState->addItem(tr("Faulty"), static_cast<int>(chips::ChipState::Faulty));
    m_untestedDays = new QSpinBox;
    m_untestedDays->setAccessibleName(tr("Days without a test"));
    m_untestedDays->setRange(0, 3650);
    m_untestedDays->setSuffix(tr(" days"));
    m_untestedDays->setPrefix(tr("Not tested for "));
    m_untestedDays->setSpecialValueText(tr("Tested at any time"));
    m_badge = syntheticBadge();
    m_badge->hide();

    connect(m_source, &QComboBox::currentIndexChanged, this, &ChipsPage::reload);
    connect(m_search, &QLineEdit::textChanged, this, &ChipsPage::applyFilter);
    connect(m_leastState, &QComboBox::currentIndexChanged, this, &ChipsPage::applyFilter);
    connect(m_untestedDays, &QSpinBox::valueChanged, this, &ChipsPage::applyFilter);
    return toolRow(
        {m_source, m_search, m_leastState, m_untestedDays},
        {m_badge, flatButton(tr("Run a Test…"), tr("On this machine or over SSH"), [this] { emit testWanted({}); }),
         flatButton(tr("Import…"), tr("Results in files, or another history"), [this] { emit importWanted(); })});
}

QWidget* ChipsPage::makeFleetPanes()
{
    m_headline->setWordWrap(true);
    QWidget* above = splitCards(Qt::Horizontal, inCard(titled(m_headline, m_grid)), 7, inCard(makeRecordPane()), 3);
    return onCanvas(splitCards(Qt::Vertical, above, 3, inCard(m_tabs), 2));
}

QWidget* ChipsPage::makeRecordPane()
{
    m_record->setAccessibleName(tr("The chosen chip"));
    m_testButton =
        flatButton(tr("Test It…"), tr("Run a stress test on this chip"), [this] { emit testWanted(m_chip->identity); });
    m_reportButton = flatButton(tr("Report…"), tr("What a request for a replacement needs, as HTML or PDF"),
                                [this] { emit reportWanted(m_shownHistory, *m_chip); });
    m_replaceButton = flatButton(tr("Mark as Replaced…"), tr("Later results of its slot then belong to a new chip"),
                                 [this] { askForReplacement(); });
    auto* pane = new QWidget;
    tightColumn(pane, {toolRow({m_testButton, m_reportButton, m_replaceButton}), m_record});
    takeRecord(nullptr);
    return pane;
}

QWidget* ChipsPage::makeEmptyPane()
{
    return emptyState(tr("No chip has a history yet"), toQString(howToFillHistory()),
                      {plainButton(tr("Show the Demo's Chips"), [this] { showFleet(true); })});
}

void ChipsPage::showFleet(bool isDemo)
{
    m_source->setCurrentIndex(isDemo ? 1 : 0);
}

void ChipsPage::showChip(std::int64_t chip)
{
    m_search->clear();
    m_leastState->setCurrentIndex(0);
    m_untestedDays->setValue(0);
    m_wantedChip = chip;
    reload();
}

void ChipsPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_fleetReader->isBusy())
        reload();
}

void ChipsPage::reload()
{
    m_fleetReader->start(
        [own = m_ownHistory, prepareDemo = m_prepareDemo, isDemo = m_source->currentIndex() == 1](Progress&) {
            const Path history = isDemo ? prepareDemo() : own;
            return std::pair(history, chips::History(history).fleet());
        },
        [this](std::pair<Path, chips::Fleet> read) { takeFleet(read.first, std::move(read.second)); });
    m_watcher->addPaths({toQString(m_ownHistory.string()), toQString(m_ownHistory.parent_path().string())});
}

void ChipsPage::takeFleet(const Path& history, chips::Fleet fleet)
{
    if (std::exchange(m_shownHistory, history) != history)
        m_grid->forgetChoice();
    m_fleet = std::make_shared<const chips::Fleet>(std::move(fleet));
    m_badge->setVisible(m_fleet->isSynthetic);
    m_panes->setCurrentIndex(isEmptyFleet(*m_fleet) ? EmptyPane : FleetPane);
    m_tabs->setFleet(history, *m_fleet);

    applyFilter();
    if (const std::optional<std::int64_t> chip = std::exchange(m_wantedChip, std::nullopt)) {
        m_grid->choose(*chip);
        loadRecord(chip);
    }
}

void ChipsPage::showUnreadable(const QString& cause)
{
    delete m_panes->widget(UnreadablePane);
    m_panes->setCurrentIndex(m_panes->addWidget(emptyState(tr("The history cannot be read"), cause)));
    m_badge->hide();
}

chips::ChipFilter ChipsPage::filter() const
{
    const int days = m_untestedDays->value();
    return {m_search->text().trimmed().toStdString(),
            static_cast<chips::ChipState>(m_leastState->currentData().toInt()),
            days > 0 ? std::optional(days) : std::nullopt};
}

void ChipsPage::applyFilter()
{
    if (!m_fleet)
        return;

    m_grid->setFleet(m_fleet, filter());
    std::vector<Message> sentences = {m_fleet->headline()};
    if (filter() != chips::ChipFilter())
        sentences.push_back(
            msg("The filters leave %1.").with(formatCount(static_cast<std::int64_t>(m_grid->shownCount()))));
    if (m_fleet->runsWithoutChip > 0)
        sentences.push_back(msg("Runs on unknown chips: %1.").with(formatCount(m_fleet->runsWithoutChip)));
    if (m_fleet->faultsWithoutChip > 0)
        sentences.push_back(msg("Faults on unknown chips: %1.").with(formatCount(m_fleet->faultsWithoutChip)));
    if (m_fleet->chips.empty())
        sentences.push_back(howToFillHistory());
    m_headline->setText(toQString(joined(sentences, " ")));
}

void ChipsPage::loadRecord(std::optional<std::int64_t> chip)
{
    m_recordReader->start(
        [history = m_shownHistory, chip](Progress&) {
            return chip ? std::make_shared<const chips::ChipRecord>(chips::History(history).record(*chip)) : nullptr;
        },
        [this](std::shared_ptr<const chips::ChipRecord> record) {
            takeRecord(std::move(record));
            m_tabs->setChip(m_chip);
        });
}

void ChipsPage::takeRecord(std::shared_ptr<const chips::ChipRecord> chip)
{
    const bool isSame = chip && m_chip && chip->id == m_chip->id;
    m_chip = std::move(chip);
    const bool isLive = m_chip && m_chip->isInService && !m_fleet->isSynthetic;
    m_testButton->setEnabled(isLive && m_chip->identity.slot);
    m_replaceButton->setEnabled(isLive);
    m_reportButton->setEnabled(m_chip != nullptr);

    document::Document document;
    if (m_chip)
        chips::addChip(document, *m_chip);
    if (isSame)
        m_record->updateContent(std::move(document));
    else
        m_record->setContent(std::move(document));
}

void ChipsPage::askForReplacement()
{
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Mark as replaced"));
    question->setLabelText("<qt>" +
                           escaped(tr("%1 keeps its record, and later results of its slot belong to a new chip.\n"
                                      "This cannot be undone. A note, such as the number of the request:")
                                       .arg(toQString(m_chip->title()))));
    connect(question, &QInputDialog::textValueSelected, this, [this, chip = m_chip->id](const QString& note) {
        edit([=](chips::HistoryWriter& history) {
            history.markReplaced(chip, chips::Moment::now(), note.trimmed().toStdString());
        });
    });
    question->open();
}

void ChipsPage::askForRemoval(std::int64_t run)
{
    if (m_fleet->isSynthetic)
        return emit failed(tr("The demo's history cannot be changed."));

    auto* question = new QMessageBox(QMessageBox::Question, tr("Remove the run"),
                                     tr("Remove this run from the history? Importing its file again brings it back."),
                                     QMessageBox::Yes | QMessageBox::No, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [this, run] { edit([run](chips::HistoryWriter& history) { history.removeRuns({&run, 1}); }); });
    question->open();
}

void ChipsPage::edit(const std::function<void(chips::HistoryWriter&)>& change)
{
    m_writer->enqueue(
        [path = m_ownHistory, change](Progress&) {
            chips::HistoryWriter history(path);
            change(history);
            history.summarize();
            return true;
        },
        [this](bool) {
            reload();
            emit historyChanged();
        });
}

} // namespace faultline::widgets
