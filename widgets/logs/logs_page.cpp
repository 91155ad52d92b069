#include "widgets/logs/logs_page.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/workspace/job/process_ranks.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/code_font.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/logs/file_names.h"
#include "widgets/logs/log_model.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"

#include <QAction>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QTableView>

#include <map>
#include <utility>

namespace faultline::widgets {

namespace {

constexpr std::size_t maxLinesListed = 10'000'000;

/// The end of a place holds its line number.
class MiddleElider : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideMiddle;
    }
};

LogLevel lowestLevelOfId(const std::string& id)
{
    static const std::map<std::string, LogLevel> levels = {{"all", LogLevel::Unknown},
                                                           {"info", LogLevel::Info},
                                                           {"warning", LogLevel::Warning},
                                                           {"error", LogLevel::Error}};
    return levels.at(id);
}

ChoiceBox::Options moduleOptions(const LogSelection& selection)
{
    ChoiceBox::Options options = {{.id = "", .title = msg("All modules")}};
    for (const std::string& module : selection.modules)
        options.push_back({.id = module, .title = verbatim(module)});
    return options;
}

ChoiceBox::Options processOptions(const LogSelection& selection)
{
    ChoiceBox::Options options = {{.id = "", .title = msg("All processes")}};
    for (const std::int64_t pid : selection.pids)
        options.push_back({.id = std::to_string(pid), .title = verbatim(std::to_string(pid))});
    return options;
}

ChoiceBox::Options hostOptions(const LogSelection& selection)
{
    ChoiceBox::Options options = {{.id = "", .title = msg("All hosts")}};
    for (const std::string& host : selection.hosts)
        options.push_back({.id = host, .title = verbatim(host)});
    return options;
}

ChoiceBox::Options rankOptions(const LogSelection& selection)
{
    ChoiceBox::Options options = {{.id = "", .title = msg("All ranks")}};
    for (const std::int64_t rank : selection.ranks)
        options.push_back({.id = std::to_string(rank), .title = msg("Rank %1").with(rank)});
    return options;
}

ChoiceBox::Options fileOptions(const std::vector<std::string>& files)
{
    ChoiceBox::Options options = {{.id = "", .title = msg("All files")}};
    for (const auto& [path, name] : distinctFileNames(files))
        options.push_back({.id = path, .title = verbatim(name)});
    return options;
}

} // namespace

LogsPage::LogsPage(const PageContext& context)
    : m_selector(new BackgroundJob(this)),
      m_lineFinder(new BackgroundJob(this)),
      m_model(new LogModel(context.notebook, this))
{
    makeTable();
    m_line = named(new QPlainTextEdit, tr("Line"));
    m_line->setReadOnly(true);
    m_line->setFrameShape(QFrame::NoFrame);
    m_line->setFont(codeFont());
    m_line->setPlaceholderText(tr("Select a line to read it whole."));

    auto* logs = new QWidget;
    tightColumn(logs, {makeFilterRow(), new ProgressStrip(m_selector),
                       onCanvas(splitCards(Qt::Vertical, inCard(m_table), 6, inCard(m_line), 1))});
    m_content = new ContentPane(logs);
    tightColumn(this, {m_content});
    setFocusProxy(m_table);

    connect(m_selector, &BackgroundJob::failed, this, &LogsPage::showFailure);
    connect(m_lineFinder, &BackgroundJob::failed, this, &Page::failed);
    connect(m_model, &LogModel::failed, this, &Page::failed);
    connect(&context.notebook, &Notebook::changed, this, [this] {
        m_table->viewport()->update();
        showCurrentLine();
    });
    connect(m_model, &LogModel::linesLoaded, this, [this] {
        m_table->viewport()->update();
        if (m_line->document()->isEmpty())
            showCurrentLine();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &LogsPage::showCurrentLine);
}

void LogsPage::makeTable()
{
    m_table = new QTableView;
    nameExhibit(*m_table, msg("Logs"));
    m_table->setObjectName("logLines");
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    m_showAction = m_table->addAction(tr("Show in Timeline"), this, [this] {
        if (const std::optional<Nanos> time = currentTime())
            emit navigate({.time = ClockedRange{.time = {*time, *time}}});
    });
    m_showAction->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    m_showAction->setShortcutContext(Qt::WidgetShortcut);
    m_showAction->setEnabled(false);
    m_table->addAction(tr("Write a Note…"), this, &LogsPage::writeNote);
    offerTable(*m_table, [] { return std::vector<Message>(); }, true);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_table, &QTableView::doubleClicked, m_showAction, &QAction::trigger);

    QHeaderView& header = *m_table->horizontalHeader();
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft);
    header.setStretchLastSection(true);
    for (int column = 0; const char* sample :
                         {"2025-05-08-09:56:18.526.761", "WARNING", "ASCENDCL", "1592077", "plog-155320_…8.log:1234"})
        header.resizeSection(column++, fontMetrics().horizontalAdvance(sample) + 16);
    m_table->setItemDelegateForColumn(LogModel::Place, new MiddleElider(m_table));
}

QWidget* LogsPage::makeFilterRow()
{
    m_level = new ChoiceBox("level", msg("Level"),
                            {{"all", msg("All levels")},
                             {"info", msg("Info and above")},
                             {"warning", msg("Warnings and errors")},
                             {"error", msg("Errors")}});
    m_module = new ChoiceBox("module", msg("Module"), moduleOptions({}));
    m_process = new ChoiceBox("process", msg("Process"), processOptions({}));
    m_host = new ChoiceBox("host", msg("Host"), hostOptions({}));
    m_rank = new ChoiceBox("log-rank", msg("Rank"), rankOptions({}));
    m_file = new ChoiceBox("file", msg("File"), fileOptions({}));
    m_level->setToolTip(tr("Tracebacks, crashes and kills are shown at every level."));
    for (ChoiceBox* box : {m_host, m_file, m_module}) {
        box->setMaximumWidth(170);
        box->view()->setMinimumWidth(box == m_file ? 480 : 200);
    }
    m_pattern = new ChoiceField("pattern", msg("Regular expression"));
    m_pattern->setPlaceholderText(m_pattern->accessibleName());
    m_pattern->setClearButtonEnabled(true);
    m_count = dimLabel({});
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    new QShortcut(QKeySequence::Find, this, m_pattern, [this] { m_pattern->setFocus(); });
    connect(m_pattern, &QLineEdit::textChanged, this, &LogsPage::refreshWhenShown);

    auto* row = new QWidget;
    row->setObjectName("topBar");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(12, 6, 12, 6);
    for (ChoiceBox* box : {m_level, m_host, m_rank, m_file, m_module, m_process}) {
        connect(box, &ChoiceBox::changed, this, &LogsPage::refreshWhenShown);
        layout->addWidget(box);
    }
    layout->addWidget(m_pattern, 3);
    layout->addWidget(m_count, 2);
    return row;
}

void LogsPage::takeSnapshot(const CaseSnapshot& earlier)
{
    m_showAction->setEnabled(currentTime().has_value());
    if (snapshot().source == earlier.source)
        return;

    if (snapshot().logs->files().empty())
        m_content->showEmpty(tr("The case holds no logs"),
                             tr("Open an asys bundle or a folder of logs, or paste a console's text with Ctrl+V."));
    else
        m_content->showContent();
    m_file->setOptions(fileOptions(snapshot().logs->files()));
    m_isNewSource = true;
    m_selector->cancel();
    refreshWhenShown();
}

void LogsPage::refresh()
{
    const LogFilter filter{.lowestLevel = lowestLevelOfId(m_level->value()),
                           .module = m_module->value(),
                           .pid = parseInteger(m_process->value()),
                           .pattern = m_pattern->value(),
                           .host = m_host->value(),
                           .rank = parseInteger(m_rank->value()),
                           .file = m_file->value(),
                           .keepsCrashes = true,
                           .ranksOfPids = workspace::ranksOfProcesses(*snapshot().source, *snapshot().diagnosis)};
    m_selector->start(
        [source = snapshot().source, logs = snapshot().logs, filter](Progress& progress) {
            progress.setActivity(msg("Reading the logs"));
            return std::make_shared<const LogSelection>(
                selectLogLines(*source, *logs, filter, maxLinesListed, progress));
        },
        [this](const std::shared_ptr<const LogSelection>& selection) { showSelection(selection); });
}

/// The current line stays the current one, if it is still listed.
void LogsPage::showSelection(const std::shared_ptr<const LogSelection>& selection)
{
    const QModelIndex current = m_table->currentIndex();
    const LogLine currentLine = current.isValid() ? m_model->placeOfRow(current.row()) : LogLine();
    const int top = m_table->rowAt(0);
    const LogLine topLine = top >= 0 && m_isNewSource ? m_model->placeOfRow(top) : LogLine();

    m_model->setLines(snapshot().source, snapshot().logs, selection);
    m_line->clear();
    if (const std::optional<int> row = current.isValid() ? m_model->findRow(currentLine) : std::nullopt)
        m_table->setCurrentIndex(m_model->index(*row, 0));
    if (const std::optional<int> row = topLine.file.empty() ? std::nullopt : m_model->findRow(topLine))
        m_table->scrollTo(m_model->index(*row, 0), QTableView::PositionAtTop);

    const QString count = toQString(formatCount(std::ssize(selection->entries)));
    m_count->setText(selection->isCut ? tr("Only the first %1 lines are listed; filter to see the others.").arg(count)
                                      : tr("Lines: %1").arg(count));

    m_count->setToolTip(plainTooltip(m_count->text()));
    m_isNewSource = false;
    offerFilters(*selection);
    if (m_wantedLine && !m_selector->isBusy())
        showWantedLine();
}

/// The lines of the earlier filter would look like the answer to this one.
void LogsPage::showFailure(const QString& cause)
{
    m_model->setLines(snapshot().source, snapshot().logs, std::make_shared<const LogSelection>());
    m_count->setText(tr("The filter failed."));
    m_count->setToolTip(plainTooltip(cause));
    m_line->setPlainText(cause);
}

/// A filter may pass over whole files, so a list never gets shorter.
void LogsPage::offerFilters(const LogSelection& selection)
{
    const auto offer = [](ChoiceBox& box, ChoiceBox::Options options) {
        if (std::ssize(options) > box.count())
            box.setOptions(std::move(options));
        box.setEnabled(box.count() > 1);
    };
    offer(*m_module, moduleOptions(selection));
    offer(*m_process, processOptions(selection));
    offer(*m_host, hostOptions(selection));
    offer(*m_rank, rankOptions(selection));
}

void LogsPage::goTo(const Location& location)
{
    Page::goTo(location);
    if (!location.logFile.empty())
        showLine({.file = location.logFile, .line = location.logLine});
    else if (location.subject && location.subject->kind == NoteKind::LogLine)
        findLineOfNote(*location.subject);
}

Location LogsPage::location() const
{
    Location location = Page::location();
    if (m_table->currentIndex().isValid()) {
        const LogLine line = m_model->placeOfRow(m_table->currentIndex().row());
        location.logFile = line.file;
        location.logLine = line.line;
    }
    return location;
}

void LogsPage::findLineOfNote(const NoteAnchor& subject)
{
    m_lineFinder->start([source = snapshot().source, logs = snapshot().logs, subject](
                            Progress& progress) { return workspace::findLine(*source, *logs, subject, progress); },
                        [this](const std::optional<LogLine>& line) {
                            if (line)
                                showLine(*line);
                            else
                                emit failed(tr("The logs of this case no longer hold the line of that note."));
                        });
}

void LogsPage::showLine(const LogLine& line)
{
    m_wantedLine = line;
    if (!m_selector->isBusy() && !m_isNewSource)
        showWantedLine();
}

/// The filters stay, unless they hide it.
void LogsPage::showWantedLine()
{
    if (const std::optional<int> row = m_model->findRow(*m_wantedLine)) {
        const QModelIndex index = m_model->index(*row, 0);
        m_table->setCurrentIndex(index);
        m_table->scrollTo(index, QTableView::PositionAtCenter);
        m_wantedLine.reset();
        return;
    }

    Page::goTo({.choices = {{"level", "all"},
                            {"host", ""},
                            {"log-rank", ""},
                            {"file", ""},
                            {"module", ""},
                            {"process", ""},
                            {"pattern", ""}}});
    if (!m_selector->isBusy()) {
        emit failed(tr("%1 is not among the lines of this case.").arg(toQString(m_wantedLine->file)));
        m_wantedLine.reset();
    }
}

void LogsPage::showCurrentLine()
{
    const QModelIndex current = m_table->currentIndex();
    m_line->setPlainText(current.isValid() ? m_model->fullText(current.row()) : QString());
    m_showAction->setEnabled(currentTime().has_value());
}

void LogsPage::writeNote()
{
    const QModelIndex current = m_table->currentIndex();
    const std::optional<LogLine> line = current.isValid() ? m_model->logLine(current.row()) : std::nullopt;
    askForNote(line ? workspace::anchorOfLine(*line) : NoteAnchor(), *this);
}

/// Nothing unless the zone of the logs is known, and the current line was written within a day of the profile.
std::optional<Nanos> LogsPage::currentTime() const
{
    const QModelIndex current = m_table->currentIndex();
    const std::optional<TimeRange> profiled = snapshot().source->time();
    const std::optional<Nanos> utcOffset = snapshot().links->utcOffset;
    if (!current.isValid() || !utcOffset || !profiled)
        return std::nullopt;

    const Nanos time = std::min(m_model->clockOfRow(current.row()), latestTime) - *utcOffset;
    return profiled->touches({time - oneDay, time + oneDay}) ? std::optional(time) : std::nullopt;
}

} // namespace faultline::widgets
