#include "widgets/ranges/mstx_page.h"

#include "core/case/query/case_summary.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace faultline {
namespace {

constexpr std::size_t maxInstances = 10'000;

} // namespace

MstxPage::MstxPage(CasePointer source, QWidget* parent)
    : QWidget(parent),
      m_case(std::move(source)),
      m_collector(new BackgroundJob(this)),
      m_describer(new BackgroundJob(this))
{
    const std::set<std::string> domains = mstxDomains(*m_case);
    if (domains.empty()) {
        tightColumn(this, {emptyState(tr("No MSTX ranges"), toQString(noRangesAdvice()))});
        return;
    }

    m_chartTitle = headingLabel({});
    m_chart = new HistogramChart;
    m_instances = named(new TableView, tr("Instances"));
    m_instances->setObjectName("instances");
    m_table = named(new TableView, tr("Table"));
    m_table->setObjectName("ranges");

    QWidget* instances =
        titled(dimLabel(tr("Longest instances. Double-click one to see what ran inside.")), m_instances);
    QWidget* chosen = splitPanes(Qt::Horizontal, titled(m_chartTitle, m_chart), 7, instances, 3);
    tightColumn(this, {makeFilterRow(domains), new ProgressStrip(m_collector),
                       splitPanes(Qt::Vertical, chosen, 2, m_table, 3)});

    connect(m_chart, &ChartWidget::failed, this, &MstxPage::failed);
    connect(m_table, &TableView::rowChosen, this, &MstxPage::chooseGroup);
    for (TableView* table : {m_table, m_instances}) {
        connect(table, &TableView::showInTimeline, this, &MstxPage::showInTimeline);
        connect(table, &TableView::failed, this, &MstxPage::failed);
    }
    for (BackgroundJob* job : {m_collector, m_describer})
        connect(job, &BackgroundJob::failed, this, &MstxPage::failed);
    collect();
}

QWidget* MstxPage::makeFilterRow(const std::set<std::string>& domains)
{
    auto* search = named(new QLineEdit, tr("Filter rows"));
    search->setPlaceholderText(tr("Filter rows"));
    search->setClearButtonEnabled(true);
    search->setFixedWidth(240);
    connect(search, &QLineEdit::textChanged, m_table, &TableView::setFilter);
    m_note = dimLabel({});

    return toolRow({makeDomainButton(tr("Include domains: %1"), tr("all"), domains, m_filter.included),
                    makeDomainButton(tr("Exclude domains: %1"), tr("none"), domains, m_filter.excluded), m_note},
                   {search});
}

QWidget* MstxPage::makeDomainButton(const QString& title, const QString& whenEmpty,
                                    const std::set<std::string>& domains, std::set<std::string>& chosen)
{
    auto* button = new QPushButton(title.arg(whenEmpty));
    button->setMenu(new QMenu(button));
    for (const std::string& domain : domains) {
        QAction* action = button->menu()->addAction(plainCaption(toQString(domain)));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [=, this, &chosen](bool isChosen) {
            if (isChosen)
                chosen.insert(domain);
            else
                chosen.erase(domain);

            const QString names =
                chosen.size() == 1 ? toQString(*chosen.begin()).left(30) : QString::number(chosen.size());
            button->setText(plainCaption(title.arg(chosen.empty() ? whenEmpty : names)));
            collect();
        });
    }
    return button;
}

void MstxPage::collect()
{
    const bool isOverruled = !m_filter.included.empty() && !m_filter.excluded.empty();
    m_note->setText(isOverruled ? tr("With both given, Include wins.") : QString());

    m_collector->start(
        [source = m_case, filter = m_filter](Progress& progress) {
            progress.setActivity(msg("Collecting MSTX ranges"));
            const auto groups =
                std::make_shared<const std::vector<RangeGroup>>(collectRanges(*source, filter, progress));
            return std::pair(groups, rangeTable(*source, *groups, RangeNames::Readable));
        },
        [this](std::pair<std::shared_ptr<const std::vector<RangeGroup>>, Table> result) {
            m_describer->cancel();
            m_groups = result.first;
            m_chartTitle->setText(m_groups->empty() ? tr("The filters leave no range.") : QString());
            m_chart->setSeries({});
            m_instances->setTable({}, 0);
            m_table->setTable(std::move(result.second), 0,
                              hasDistinctRanks(*m_case) ? QStringList{"capture"} : QStringList());
            m_table->selectRow(0);
        });
}

void MstxPage::chooseGroup(std::size_t row)
{
    const RangeGroup& group = m_groups->at(row);
    m_chartTitle->setText(
        QString("%1  ·  %2")
            .arg(toQString(group.readableName()).simplified(), toQString(m_case->capture(group.capture).title())));
    m_describer->start(
        [groups = m_groups, row](Progress&) {
            const RangeGroup& chosen = groups->at(row);
            return std::pair(
                histogramsOf({{tr("Host"), chosen.hostDurations()}, {tr("Device"), chosen.deviceDurations()}}),
                rangeInstanceTable(chosen, maxInstances));
        },
        [this](std::pair<std::vector<HistogramSeries>, Table> result) {
            m_chart->setSeries(std::move(result.first));
            m_instances->setTable(std::move(result.second), m_case->time().value_or(TimeRange()).begin);
        });
}

} // namespace faultline
