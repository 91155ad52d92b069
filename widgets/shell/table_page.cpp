#include "widgets/shell/table_page.h"

#include "widgets/charts/chart_widget.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

#include <utility>

namespace faultline::widgets {

TablePage::TablePage()
    : m_job(new BackgroundJob(this)),
      m_table(new TableView(msg("Table"))),
      m_headlineLabel(paragraphLabel({}, TextStyle::Title)),
      m_caveatLabel(paragraphLabel({})),
      m_notes(paragraphLabel({}, TextStyle::Caption, true))
{
    m_caveatLabel->setObjectName("caveat");
    m_notes->setContentsMargins(spacing::small, spacing::tight, spacing::small, 0);
    for (QLabel* label : {m_headlineLabel, m_caveatLabel, m_notes})
        label->hide();

    forwardFrom(m_table);
    connect(m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { showEmpty(tr("Could not compute"), message); });
    connect(m_job, &BackgroundJob::cancelled, this, [this] {
        markStale();
        showEmpty(tr("Cancelled"), tr("Change a choice above, or come back to this page, to start again."));
    });
}

void TablePage::layOut(const QList<QWidget*>& filters, QWidget* charts, const QList<QWidget*>& tableTools)
{
    QWidget* tools = toolRow(tableTools, {m_table->makeFilterField()});
    tools->setObjectName({});
    tools->layout()->setContentsMargins(spacing::small, spacing::tight, spacing::small, spacing::tight);
    auto* tablePane = new QWidget;
    tightColumn(tablePane, {tools, m_table})->addWidget(m_notes);
    m_lower = new QStackedWidget;
    m_lower->addWidget(tablePane);

    QWidget* cards = inCard(m_lower);
    if (charts) {
        m_charts = inCard(charts);
        cards = splitCards(Qt::Vertical, m_charts, 9, cards, 11);
    }
    auto* content = new QWidget;
    tightColumn(content, {m_headlineLabel, m_caveatLabel, cards})->setSpacing(spacing::small);
    m_content = new ContentPane(onCanvas(content));
    tightColumn(this, {toolRow(filters), new ProgressStrip(m_job), m_content});
    setFocusProxy(m_table);

    for (const ChartWidget* chart : findChildren<ChartWidget*>())
        connect(chart, &ChartWidget::failed, this, &Page::failed);
}

void TablePage::addTopRow(QWidget* row)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, row);
}

void TablePage::setChartsShown(bool areShown)
{
    m_wantsCharts = areShown;
    if (m_charts)
        m_charts->setVisible(areShown);
}

void TablePage::addPaneForTable(QWidget* pane)
{
    m_lower->addWidget(pane);
}

void TablePage::showInPlaceOfTable(QWidget* pane)
{
    const int index = pane ? m_lower->indexOf(pane) : 0;
    if (index == m_lower->currentIndex())
        return;

    m_lower->setCurrentIndex(index);
    setFocusProxy(pane ? pane : m_table);
    if (auto* splitter = qobject_cast<QSplitter*>(m_charts->parentWidget()))
        splitter->setSizes(pane ? QList{3000, 7000} : QList{4500, 5500});
}

void TablePage::setCaveat(const Message& text)
{
    m_caveat = text;
    m_caveatLabel->setText(toQString(text));
    m_caveatLabel->setVisible(!text.empty());
}

void TablePage::takeSnapshot(const CaseSnapshot& earlier)
{
    if (snapshot().openCase == earlier.openCase)
        return;
    m_keepsPlace = true;
    m_job->cancel();
    refreshWhenShown();
}

void TablePage::showTable(Table table, Nanos origin, const QStringList& hiddenKeys)
{
    if (std::exchange(m_hasNoRows, false)) {
        setHeadline({});
        setChartsShown(m_wantsCharts);
    }
    m_notes->setText(toQString(joined(table.notes, " ")));
    m_notes->setVisible(!table.notes.empty());
    if (std::exchange(m_keepsPlace, false))
        m_table->keepPlace();
    m_table->setTable(std::move(table), origin, hiddenKeys);
    m_content->showContent();
}

void TablePage::showNoRows(const Message& advice)
{
    showTable({}, 0);
    m_hasNoRows = true;
    setHeadline(advice);
    if (m_charts)
        m_charts->hide();
}

void TablePage::showEmpty(const QString& title, const QString& advice)
{
    m_table->setTable({}, 0);
    m_content->showEmpty(title, advice);
}

void TablePage::setHeadline(const Message& text)
{
    m_headline = text;
    m_headlineLabel->setText(toQString(text));
    m_headlineLabel->setVisible(!text.empty());
    setAccessibleDescription(toQString(text));
}

std::vector<Message> TablePage::summaries() const
{
    std::vector<Message> parts = Page::summaries();
    if (!m_headline.empty())
        parts.insert(parts.begin(), m_headline);
    if (!m_caveat.empty())
        parts.push_back(m_caveat);
    return parts;
}

void TablePage::followRow(std::size_t row)
{
    const std::vector<TableRow>& rows = m_table->table().rows;
    if (row >= rows.size())
        return;
    if (const std::optional<Location> location = Location::of(rows[row]))
        emit navigate(*location);
}

} // namespace faultline::widgets
