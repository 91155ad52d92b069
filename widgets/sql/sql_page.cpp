#include "widgets/sql/sql_page.h"

#include "core/base/units.h"
#include "core/workspace/case_sql.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/code_font.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"
#include "widgets/parts/table_view.h"

#include <QElapsedTimer>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace faultline::widgets {
namespace {

using TableColumns = std::map<std::string, std::vector<std::string>>;

TableColumns tablesOf(SqlSession& session)
{
    TableColumns tables;
    for (const std::string& name : session.tableNames()) {
        const Table columns = required(session.run("PRAGMA table_info(" + quotedIdentifier(name) + ")"));
        for (std::size_t row = 0; row < columns.rows.size(); ++row)
            tables[name].push_back(exactText(columns.at(row, "name")));
    }

    return tables;
}

QList<std::pair<QString, QString>> sqlExamples()
{
    return {
        {SqlPage::tr("The longest kernels"),
         "SELECT slice_id, rank, name, type, ts, dur\nFROM kernel\nORDER BY dur DESC\nLIMIT 100"},
        {SqlPage::tr("Kernel time by type"),
         "SELECT type, count(*) AS calls, round(sum(dur) / 1e6, 3) AS total_ms, round(avg(dur) / 1e3, 1) AS mean_us\n"
         "FROM kernel\nGROUP BY type\nORDER BY total_ms DESC"},
        {SqlPage::tr("The slowest steps"),
         "SELECT capture, rank, step, ts, dur\nFROM step\nORDER BY dur DESC\nLIMIT 100"},
        {SqlPage::tr("The longest collectives"),
         "SELECT s.id, t.rank, s.name, s.ts, s.dur\nFROM track t\nJOIN slice s ON s.track_id = t.id\n"
         "WHERE t.group_name IS NOT NULL AND s.kind = 'collective'\nORDER BY s.dur DESC\nLIMIT 100"},
        {SqlPage::tr("Delay from operator to kernel"),
         "SELECT k.slice_id, k.rank, op.name AS operator, k.name, k.ts - op.ts AS delay\nFROM kernel k\n"
         "JOIN flow f ON f.slice_in = k.slice_id AND f.kind = 'async_npu'\nJOIN slice op ON op.id = f.slice_out\n"
         "ORDER BY delay DESC\nLIMIT 100"},
        {SqlPage::tr("The largest allocations"),
         "SELECT capture, rank, name, bytes, ts\nFROM allocation\nORDER BY bytes DESC\nLIMIT 100"}};
}

} // namespace

SqlPage::SqlPage(const PageContext& /*context*/)
    : m_lister(new BackgroundJob(this)),
      m_runner(new BackgroundJob(this)),
      m_guide(named(new QTreeWidget, tr("Tables and examples"))),
      m_editor(named(new QPlainTextEdit, tr("SQL"))),
      m_status(dimLabel({})),
      m_result(new TableView(msg("Result"))),
      m_resultPane(new ContentPane(m_result))
{
    m_guide->setHeaderHidden(true);
    m_guide->setFrameShape(QFrame::NoFrame);
    m_editor->setObjectName("sqlEditor");
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setFont(codeFont());
    m_editor->setTabChangesFocus(true);
    m_editor->setPlaceholderText(tr("One SQLite statement that reads. Times are raw nanoseconds."));
    m_result->setObjectName("sqlResult");

    auto* results = new QWidget;
    tightColumn(results, {makeRunRow(), new ProgressStrip(m_runner), m_resultPane});
    m_resultPane->showEmpty(tr("No query has run yet"),
                            tr("Press Run, or click on an example or a table at the left."));
    QWidget* query = splitCards(Qt::Vertical, inCard(m_editor), 1, inCard(results), 3);
    tightColumn(this, {onCanvas(splitCards(Qt::Horizontal, inCard(m_guide), 1, query, 4))});
    setFocusProxy(m_editor);

    new QShortcut(Qt::CTRL | Qt::Key_Return, this, [this] { run(); });
    new QShortcut(Qt::CTRL | Qt::Key_Enter, this, [this] { run(); });
    new QShortcut(Qt::Key_Escape, this, [this] { m_runner->cancelByUser(); });
    connect(m_runner, &BackgroundJob::failed, this, [this](const QString& cause) { showStatus(cause, true); });
    connect(m_runner, &BackgroundJob::cancelled, this, [this] { showStatus(tr("Cancelled."), false); });
    forwardFrom(m_result);
    connect(m_lister, &BackgroundJob::failed, this, &Page::failed);
    connect(m_guide, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (const QString sql = item->data(0, Qt::UserRole).toString(); !sql.isEmpty())
            runInPlace(sql);
    });

    listExamples();
    m_editor->setPlainText(sqlExamples().front().second);
}

void SqlPage::goTo(const Location& location)
{
    if (const auto sql = location.choices.find("sql"); sql != location.choices.end())
        runInPlace(toQString(sql->second));
}

Location SqlPage::location() const
{
    return {.choices = {{"sql", m_editor->toPlainText().toStdString()}}};
}

std::vector<Message> SqlPage::summaries() const
{
    return {verbatim(m_editor->toPlainText().toStdString())};
}

/// Inserting, unlike setting the text, can be undone.
void SqlPage::runInPlace(const QString& sql)
{
    m_editor->selectAll();
    m_editor->insertPlainText(sql);
    run();
}

QWidget* SqlPage::makeRunRow()
{
    QPushButton* button = primaryButton(tr("Run"), [this] { run(); });
    m_status->setText(tr("Ctrl+Enter runs the query, and Esc cancels it. At most %1 rows are shown.")
                          .arg(toQString(formatCount(maxRows))));
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* row = new QWidget;
    row->setObjectName("topBar");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 5, 12, 5);
    layout->setSpacing(12);
    layout->addWidget(button);
    layout->addWidget(m_status, 1);
    return row;
}

void SqlPage::listExamples()
{
    auto* examples = new QTreeWidgetItem(m_guide, {tr("Examples")});
    for (const auto& [title, sql] : sqlExamples())
        (new QTreeWidgetItem(examples, {title}))->setData(0, Qt::UserRole, sql);
    examples->setExpanded(true);
}

/// Only the list of tables. A query may take long, so it runs again only when the user says so.
void SqlPage::refresh()
{
    m_lister->start([openCase = snapshot().openCase, diagnosis = snapshot().diagnosis](
                        Progress&) { return tablesOf(*workspace::openSql(openCase, *diagnosis)); },
                    [this](const TableColumns& tables) {
                        delete m_guide->topLevelItem(1);
                        auto* heading = new QTreeWidgetItem(m_guide, {tr("Tables")});
                        for (const auto& [name, columns] : tables) {
                            auto* table = new QTreeWidgetItem(heading, {toQString(name)});
                            table->setData(0, Qt::UserRole,
                                           QString("SELECT *\nFROM %1\nLIMIT 100").arg(toQString(name)));
                            for (const std::string& column : columns)
                                new QTreeWidgetItem(table, {toQString(column)});
                        }
                        heading->setExpanded(true);
                    });
}

void SqlPage::run()
{
    showStatus(tr("Running…"), false);
    m_resultPane->showContent();
    m_result->setTable({}, 0);
    m_runner->start(
        [openCase = snapshot().openCase, diagnosis = snapshot().diagnosis,
         sql = m_editor->toPlainText().toStdString()](Progress& progress) {
            progress.setActivity(msg("Running the query"));
            QElapsedTimer timer;
            timer.start();
            QueryResult result =
                runLimitedQuery(*workspace::openSql(openCase, *diagnosis), openCase->source(), sql, maxRows, progress);
            return std::pair(std::move(result), timer.nsecsElapsed());
        },
        [this](std::pair<QueryResult, qint64> outcome) { showResult(std::move(outcome.first), outcome.second); });
}

void SqlPage::showResult(QueryResult result, Nanos elapsed)
{
    const std::vector<TableRow>& rows = result.table.rows;
    const QString count = toQString(formatCount(std::ssize(rows)));
    QString status = result.isCut ? tr("Only the first %1 rows are shown; faultline query writes them all.").arg(count)
                                  : tr("Rows: %1, in %2.").arg(count, toQString(formatDuration(elapsed)));
    if (std::ranges::any_of(rows, [](const TableRow& row) { return row.slice || row.time; }))
        status += ' ' + tr("Enter or a double click shows a row in the timeline.");

    showStatus(status, false);
    m_result->setTable(std::move(result.table), 0);
    for (int column = 0; column < m_result->model()->columnCount(); ++column)
        m_result->showColumn(column); // What was asked for is shown, even if it is null throughout.
}

void SqlPage::showStatus(const QString& text, bool isProblem)
{
    constexpr qsizetype longestStatus = 600;
    m_status->setText(text.left(longestStatus));
    markAsProblem(*m_status, isProblem);
}

} // namespace faultline::widgets
