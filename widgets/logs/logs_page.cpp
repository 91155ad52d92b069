#include "widgets/logs/logs_page.h"

#include "core/base/units.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/logs/log_model.h"
#include "widgets/notes/exhibits.h"
#include "widgets/notes/note_editor.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"

#include <QAction>
#include <QComboBox>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>

namespace faultline {
namespace {

constexpr std::size_t maxLinesListed = 10'000'000;

} // namespace

LogsPage::LogsPage(CasePointer source, std::shared_ptr<const LogIndex> shelf, const Notebook& notebook, QWidget* parent)
    : QWidget(parent),
      m_case(std::move(source)),
      m_shelf(std::move(shelf)),
      m_selector(new BackgroundJob(this)),
      m_model(new LogModel(m_case, m_shelf, notebook, this))
{
    if (m_shelf->files().empty()) {
        tightColumn(
            this, {emptyState(tr("The case holds no logs"),
                              tr("Open an asys bundle or a folder of logs, or paste a console's text with Ctrl+V."))});
        return;
    }

    makeTable();
    m_line = named(new QPlainTextEdit, tr("Line"));
    m_line->setReadOnly(true);
    m_line->setFrameShape(QFrame::NoFrame);
    m_line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_line->setPlaceholderText(tr("Select a line to read it whole."));
    tightColumn(this,
                {makeFilterRow(), new ProgressStrip(m_selector), splitPanes(Qt::Vertical, m_table, 6, m_line, 1)});
    setFocusProxy(m_table);

    connect(m_selector, &BackgroundJob::failed, m_count, &QLabel::setText);
    connect(m_model, &LogModel::failed, this, &LogsPage::failed);
    connect(&notebook, &Notebook::changed, this, [this] {
        m_table->viewport()->update();
        showCurrentLine();
    });
    connect(m_model, &LogModel::linesLoaded, this, [this] {
        m_table->viewport()->update();
        if (m_line->document()->isEmpty())
            showCurrentLine();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &LogsPage::showCurrentLine);
    applyFilters();
}

void LogsPage::makeTable()
{
    m_table = named(new QTableView, tr("Logs"));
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
            emit showTime(*time);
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
    for (int column = 0; const char* sample : {"2025-05-08-09:56:18.526.761", "WARNING", "ASCENDCL", "1592077",
                                               "plog-155320_20250508095618528.log:1234"})
        header.resizeSection(column++, fontMetrics().horizontalAdvance(sample) + 22);
}

QWidget* LogsPage::makeFilterRow()
{
    m_level = named(new QComboBox, tr("Level"));
    m_level->setObjectName("level");
    for (const auto& [title, level] : {std::pair(tr("All levels"), LogLevel::Unknown),
                                       {tr("Info and above"), LogLevel::Info},
                                       {tr("Warnings and errors"), LogLevel::Warning},
                                       {tr("Errors"), LogLevel::Error}})
        m_level->addItem(title, static_cast<int>(level));
    m_module = named(new QComboBox, tr("Module"));
    m_module->setObjectName("module");
    m_module->addItem(tr("All modules"));
    m_process = named(new QComboBox, tr("Process"));
    m_process->setObjectName("process");
    m_process->addItem(tr("All processes"));

    m_pattern = named(new QLineEdit, tr("Regular expression"));
    m_pattern->setObjectName("pattern");
    m_pattern->setPlaceholderText(tr("Regular expression"));
    m_pattern->setClearButtonEnabled(true);
    m_count = dimLabel({});
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    new QShortcut(QKeySequence::Find, this, m_pattern, [this] { m_pattern->setFocus(); });
    connect(m_pattern, &QLineEdit::textChanged, this, &LogsPage::applyFilters);

    auto* row = new QWidget;
    row->setObjectName("topBar");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(12, 6, 12, 6);
    for (QComboBox* choice : {m_level, m_module, m_process}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &LogsPage::applyFilters);
        layout->addWidget(choice);
    }
    layout->addWidget(m_pattern, 2);
    layout->addWidget(m_count, 3);
    return row;
}

void LogsPage::applyFilters()
{
    const LogFilter filter{
        static_cast<LogLevel>(m_level->currentData().toInt()), m_module->currentData().toString().toStdString(),
        m_process->currentIndex() > 0 ? std::optional(m_process->currentData().toLongLong()) : std::nullopt,
        m_pattern->text().toStdString()};
    m_selector->start(
        [source = m_case, shelf = m_shelf, filter](Progress& progress) {
            progress.setActivity(msg("Going through the logs"));
            return std::make_shared<const LogSelection>(
                selectLogLines(*source, *shelf, filter, maxLinesListed, progress));
        },
        [this](std::shared_ptr<const LogSelection> selection) { showSelection(std::move(selection)); });
}

void LogsPage::showSelection(std::shared_ptr<const LogSelection> selection)
{
    m_selection = std::move(selection);
    m_model->setSelection(m_selection);
    m_line->clear();

    const QString count = toQString(formatCount(std::ssize(m_selection->entries)));
    m_count->setText(m_selection->isCut ? tr("Only the first %1 lines are listed; filter to see the others.").arg(count)
                                        : tr("Lines: %1").arg(count));
    if (m_module->count() == 1 && m_process->count() == 1) {
        for (const std::string& module : m_selection->modules)
            m_module->addItem(toQString(module), toQString(module));
        for (const std::int64_t pid : m_selection->pids)
            m_process->addItem(QString::number(pid), qlonglong{pid});
    }

    if (m_wantedLine)
        showWantedLine();
}

void LogsPage::showLine(const LogLine& line)
{
    m_wantedLine = line;
    if (m_table && !m_selector->isBusy())
        showWantedLine();
}

/// The filters stay, unless they hide it.
void LogsPage::showWantedLine()
{
    if (selectWantedLine())
        return m_wantedLine.reset();

    for (QComboBox* choice : {m_level, m_module, m_process})
        choice->setCurrentIndex(0);
    m_pattern->clear();
    if (!m_selector->isBusy())
        emit failed(tr("%1 is not among the lines of this case.")
                        .arg(toQString(std::exchange(m_wantedLine, std::nullopt)->file)));
}

bool LogsPage::selectWantedLine()
{
    const std::optional<std::size_t> row =
        m_selection ? findLogLine(*m_shelf, *m_selection, m_wantedLine->file, m_wantedLine->line) : std::nullopt;
    if (!row)
        return false;

    const QModelIndex index = m_model->index(static_cast<int>(*row), 0);
    m_table->setCurrentIndex(index);
    m_table->scrollTo(index, QTableView::PositionAtCenter);
    return true;
}

void LogsPage::showCurrentLine()
{
    const QModelIndex current = m_table->currentIndex();
    m_line->setPlainText(current.isValid() ? m_model->fullText(current.row()) : QString());
    m_showAction->setEnabled(currentTime().has_value());
}

void LogsPage::writeNote()
{
    const bool hasLine = m_table && m_table->currentIndex().isValid();
    const std::optional<LogLine> line = hasLine ? m_model->logLine(m_table->currentIndex().row()) : std::nullopt;
    askForNote(line ? anchorOfLine(*line) : NoteAnchor(), *this);
}

void LogsPage::setUtcOffset(std::optional<Nanos> offset)
{
    m_utcOffset = offset;
    if (m_table)
        showCurrentLine();
}

/// Nothing unless the current line was written within a day of the profile.
std::optional<Nanos> LogsPage::currentTime() const
{
    const QModelIndex current = m_table->currentIndex();
    const std::optional<TimeRange> profiled = m_case->time();
    if (!current.isValid() || !m_utcOffset || !profiled)
        return std::nullopt;

    const Nanos time =
        std::min(m_selection->entries.at(static_cast<std::size_t>(current.row())).clock, latestTime) - *m_utcOffset;
    return profiled->touches({time - 24 * oneHour, time + 24 * oneHour}) ? std::optional(time) : std::nullopt;
}

} // namespace faultline
