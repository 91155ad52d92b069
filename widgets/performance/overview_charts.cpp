#include "widgets/performance/overview_charts.h"

#include "widgets/charts/table_bars.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/performance/cluster_page.h"
#include "widgets/performance/step_bars.h"

#include <QLabel>
#include <QResizeEvent>
#include <QVBoxLayout>

namespace faultline::widgets {

namespace {

QLabel* cardTitle(const Message& title)
{
    QLabel* label = plainLabel({});
    setPaneTitle(*label, title);
    return label;
}

/// The first outlier against a normal rank; or else the rank that computes longest against the one that computes least.
std::pair<std::size_t, std::size_t> mostTellingPair(const performance::Cluster& cluster)
{
    if (const std::vector<std::size_t> outliers = cluster.outliers(); !outliers.empty())
        return {outliers.front(), cluster.normalRankFor(outliers.front()).value_or(0)};

    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < cluster.ranks.size(); ++place) {
        if (cluster.ranks[place].step.idle)
            places.push_back(place);
    }
    // Only a rank with kernels of its own can explain a difference.
    const auto hasEvents = [&](std::size_t place) { return !cluster.ranks[place].step.isProfilers; };
    if (std::ranges::count_if(places, hasEvents) > 1)
        std::erase_if(places, std::not_fn(hasEvents));
    const auto [least, most] =
        std::ranges::minmax(places, {}, [&](std::size_t place) { return cluster.ranks[place].step.computing; });
    return {most, least};
}

} // namespace

OverviewCharts::OverviewCharts()
    : m_stepChart(new BoxChart),
      m_stepTitle(plainLabel({})),
      m_stepCard(new CardFrame(m_stepTitle)),
      m_grid(new RankGrid),
      m_partBox(new ChoiceBox("figure", msg("Figure"), optionsOfStepParts())),
      m_compareButton(linkButton({}, [this] { compareRanks(); })),
      m_rankCard(new CardFrame(cardTitle(msg("Ranks")), m_partBox)),
      m_kernelChart(new BoxChart),
      m_kernelTitle(plainLabel({})),
      m_kernelCard(new CardFrame(m_kernelTitle))
{
    m_stepChart->setObjectName("stepChart");
    m_stepCard->column().addWidget(m_stepChart);
    m_rankCard->column().addWidget(m_grid);
    m_rankCard->column().addWidget(m_compareButton);
    m_kernelCard->column().addWidget(m_kernelChart);

    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(spacing::medium);
    for (CardFrame* card : {m_stepCard, m_rankCard, m_kernelCard}) {
        column->addWidget(card);
        card->hide();
    }
    column->addStretch(1);

    connect(m_partBox, &ChoiceBox::changed, this, &OverviewCharts::showGrid);
    connect(m_grid, &RankGrid::activated, this, [this](std::size_t place) {
        emit navigate({.page = "cluster", .choices = {{"compare", m_cluster->ranks.at(place).id}}});
    });
    connect(m_stepChart, &BoxChart::doubleClicked, this, [this] { emit navigate({.page = "steps"}); });
    connect(m_kernelChart, &BoxChart::doubleClicked, this, [this] { emit navigate({.page = "operators"}); });
    connect(m_stepChart, &ChartWidget::failed, this, &OverviewCharts::failed);
    connect(m_kernelChart, &ChartWidget::failed, this, &OverviewCharts::failed);
}

void OverviewCharts::setCluster(ClusterPointer cluster)
{
    constexpr std::size_t maxBars = 6;
    const bool isFirst = !m_cluster;
    m_cluster = std::move(cluster);

    // One rank's step is in the figures above already.
    const std::vector<performance::RankBar> bars = performance::tellingRanks(*m_cluster, maxBars);
    const bool hasSteps = m_cluster->mean && m_cluster->mean->step;
    setPaneTitle(*m_stepTitle, hasSteps ? msg("Where a step goes") : msg("Where the time goes"));
    m_stepChart->setPicture(rankBars(*m_cluster, bars));
    m_stepChart->setFixedHeight(std::max(130, 66 + 30 * static_cast<int>(bars.size())));
    m_stepCard->setVisible(bars.size() > 1);

    const bool hasGrid = m_cluster->mean && m_cluster->ranks.size() > m_cluster->runCount;
    m_rankCard->setVisible(hasGrid);
    if (!hasGrid)
        return;

    if (isFirst)
        m_partBox->setValue(columnOf(m_cluster->mostTellingPart()).key);
    const auto [place, basePlace] = mostTellingPair(*m_cluster);
    const performance::ClusterRank& rank = m_cluster->ranks[place];
    const performance::ClusterRank& base = m_cluster->ranks[basePlace];
    m_comparison = {{"compare", rank.id}, {"base", base.id}};
    m_compareButton->setText(plainCaption(tr("Compare %1 with %2").arg(toQString(rank.title), toQString(base.title))));
    m_compareButton->setVisible(place != basePlace);
    showGrid();
}

void OverviewCharts::setKernels(const Case& source, const performance::JobSummary& summary)
{
    constexpr std::size_t maxBars = 6;
    const Table& kernels = summary.kernels;
    setPaneTitle(*m_kernelTitle, msg("Share of the kernel time (%1)").with(summary.jobRank.title(source)));
    m_kernelChart->setPicture(tableBars(kernels, {"type", "name"}, "share", maxBars));
    m_kernelChart->setFixedHeight(
        std::max(130, 24 * static_cast<int>(std::min(maxBars, kernels.rows.size())) + spacing::large));
    m_kernelCard->setVisible(kernels.rows.size() > 1);
}

void OverviewCharts::showGrid()
{
    if (!m_cluster)
        return;
    m_grid->setRanks(m_cluster, arrangementsOf(*m_cluster).front().id, *performance::stepPartOfKey(m_partBox->value()));
    fitGrid();
}

void OverviewCharts::fitGrid()
{
    const int tallest = m_cluster && m_cluster->ranks.size() > 16 ? 240 : 150;
    m_grid->setFixedHeight(m_grid->neededHeight(width() - 2 * spacing::large - 2, tallest));
}

void OverviewCharts::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        fitGrid();
}

void OverviewCharts::compareRanks()
{
    emit navigate({.page = "cluster", .choices = m_comparison});
}

} // namespace faultline::widgets
