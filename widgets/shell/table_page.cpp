#include "widgets/shell/table_page.h"

#include "widgets/charts/chart_widget.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/choices.h"
#include "widgets/parts/content_pane.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QSplitter>

#include <utility>

namespace faultline::widgets {

TablePage::TablePage()
    : m_job(new BackgroundJob(this)),
      m_table(new TableView(msg("Table"))),
      m_headlineLabel(headingLabel({}, 1.1)),
      m_notes(dimLabel({}))
{
    for (QLabel* label : {m_headlineLabel, m_notes}) {
        label->setWordWrap(true);
        label->setContentsMargins(12, 8, 12, 6);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->hide();
    }

    forwardFrom(m_table);
    connect(m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { showEmpty(tr("This could not be worked out"), message); });
    connect(m_job, &BackgroundJob::cancelled, this, [this] {
        markStale();
        showEmpty(tr("Cancelled"), tr("Change a choice above, or come back to this page, to start again."));
    });
}

void TablePage::layOut(const QList<QWidget*>& filters, QWidget* charts, QWidget* fields)
{
    auto* lower = new QWidget;
    tightColumn(lower, {m_notes, m_table});
    auto* content = new QWidget;
    tightColumn(content, {m_headlineLabel, charts ? splitPanes(Qt::Vertical, charts, 1, lower, 1) : lower});
    m_content = new ContentPane(content);

    QList<QWidget*> parts = {fields, toolRow(filters, {m_table->makeFilterField()}), new ProgressStrip(m_job),
                             m_content};
    parts.removeAll(nullptr);
    tightColumn(this, parts);
    setFocusProxy(m_table);
    for (const ChartWidget* chart : findChildren<ChartWidget*>())
        connect(chart, &ChartWidget::failed, this, &Page::failed);
}

ChoiceBox* TablePage::refreshing(ChoiceBox* box)
{
    connect(box, &ChoiceBox::changed, this, &TablePage::refreshWhenShown);
    return box;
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
    m_notes->setText(toQString(joined(table.notes, " ")));
    m_notes->setVisible(!table.notes.empty());
    if (std::exchange(m_keepsPlace, false))
        m_table->keepPlace();
    m_table->setTable(std::move(table), origin, hiddenKeys);
    m_content->showContent();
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
