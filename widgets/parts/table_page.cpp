#include "widgets/parts/table_page.h"

#include "widgets/charts/chart_widget.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

namespace faultline {

TablePage::TablePage(QWidget* parent)
    : QWidget(parent),
      m_job(new BackgroundJob(this)),
      m_table(named(new TableView, tr("Table"))),
      m_headline(headingLabel({}, 1.1)),
      m_notes(dimLabel({})),
      m_stack(new QStackedWidget)
{
    for (QLabel* label : {m_headline, m_notes}) {
        label->setWordWrap(true);
        label->setContentsMargins(12, 8, 12, 6);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->hide();
    }

    connect(m_table, &TableView::showInTimeline, this, &TablePage::showInTimeline);
    connect(m_table, &TableView::showTime, this, &TablePage::showTime);
    connect(m_table, &TableView::failed, this, &TablePage::failed);
    connect(m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { showEmpty(tr("This could not be worked out"), message); });
    connect(m_job, &BackgroundJob::cancelled, this, [this] {
        m_isStale = true;
        showEmpty(tr("Cancelled"), tr("Change a choice above, or come back to this page, to start again."));
    });
}

void TablePage::layOut(const QList<QWidget*>& filters, QWidget* charts, QWidget* fields)
{
    auto* search = named(new QLineEdit, tr("Filter rows"));
    search->setPlaceholderText(tr("Filter rows"));
    search->setClearButtonEnabled(true);
    search->setMaximumWidth(220);
    connect(search, &QLineEdit::textChanged, m_table, &TableView::setFilter);

    auto* lower = new QWidget;
    tightColumn(lower, {m_notes, m_table});
    auto* content = new QWidget;
    tightColumn(content, {m_headline, charts ? splitPanes(Qt::Vertical, charts, 1, lower, 1) : lower});
    m_stack->addWidget(content);

    QList<QWidget*> parts = {fields, toolRow(filters, {search}), new ProgressStrip(m_job), m_stack};
    parts.removeAll(nullptr);
    tightColumn(this, parts);
    setFocusProxy(m_table);
    for (const ChartWidget* chart : findChildren<ChartWidget*>())
        connect(chart, &ChartWidget::failed, this, &TablePage::failed);
}

QComboBox* TablePage::indexBox(const QString& name, const QStringList& titles, const std::function<void(int)>& take)
{
    auto* box = named(new QComboBox, tr("Show"));
    box->setObjectName(name);
    box->addItems(titles);
    connect(box, &QComboBox::currentIndexChanged, this, [this, take](int index) {
        take(index);
        refreshWhenShown();
    });
    return box;
}

void TablePage::refreshWhenShown()
{
    m_isStale = !isVisible();
    if (!m_isStale)
        refresh();
}

void TablePage::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_isStale, false))
        refresh();
}

void TablePage::showTable(Table table, Nanos origin, const QStringList& hiddenKeys)
{
    m_notes->setText(toQString(joined(table.notes, " ")));
    m_notes->setVisible(!table.notes.empty());
    m_table->setTable(std::move(table), origin, hiddenKeys);
    m_stack->setCurrentIndex(0);
}

void TablePage::showEmpty(const QString& title, const QString& advice)
{
    m_table->setTable({}, 0);
    delete m_stack->widget(1);
    m_stack->setCurrentIndex(m_stack->addWidget(emptyState(title, advice)));
}

void TablePage::setHeadline(const QString& text)
{
    m_headline->setText(text);
    setAccessibleDescription(text);
    m_headline->setVisible(!text.isEmpty());
}

void TablePage::showRowInTimeline(std::size_t row)
{
    const std::vector<TableRow>& rows = m_table->table().rows;
    if (row < rows.size() && rows[row].slice)
        emit showInTimeline(*rows[row].slice);
    else if (row < rows.size() && rows[row].time)
        emit showTime(*rows[row].time);
}

} // namespace faultline
