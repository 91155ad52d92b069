#include "widgets/performance/cluster_page.h"

#include "core/workspace/analysis_list.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

namespace faultline::widgets {

namespace {

Scope scopeOfRank(const performance::ClusterRank& rank, MaybeNumber step)
{
    return {.rank = rank.step.jobRank.rank, .capture = rank.step.jobRank.capture, .step = step};
}

ChoiceBox::Options basesToCompareWith(const performance::Cluster& cluster)
{
    ChoiceBox::Options options = {{.id = "", .title = msg("Base: a normal rank")}};
    for (const performance::ClusterRank& rank : cluster.ranks)
        options.push_back({.id = rank.id, .title = msg("Base: %1").with(rank.title)});
    return options;
}

} // namespace

ChoiceBox::Options optionsOfStepParts()
{
    ChoiceBox::Options options;
    for (const performance::StepPart part : performance::allStepParts)
        options.push_back({.id = columnOf(part).key, .title = nameOf(part), .definition = definitionOf(part)});
    return options;
}

ClusterPage::ClusterPage(const PageContext& context)
    : AnalysisPage(context, *workspace::findAnalysis("cluster")),
      m_grid(new RankGrid),
      m_partChoice(new Segments("figure", msg("Figure"), optionsOfStepParts())),
      m_arrangementBox(new ChoiceBox("arrangement", msg("Arrange the ranks"))),
      m_comparison(new ComparisonView),
      m_baseBox(new ChoiceBox("base", msg("Base")))
{
    m_compareButton = linkButton(tr("Compare with a normal rank"), [this] {
        if (const std::optional<std::size_t> row = tableView().currentPlace())
            compareRank(m_placesOfRows.at(*row));
    });
    m_baseBox->setMaxVisibleItems(20);
    m_baseBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_baseBox->setMinimumContentsLength(16);
    m_comparison->addControl(m_baseBox);
    m_comparison->addControl(plainButton(tr("Back to all ranks"), [this] {
        m_comparedRank.clear();
        showComparison();
    }));

    layOut({sharedScope().makeStepBox(), m_partChoice, m_arrangementBox}, m_grid, {m_compareButton});
    addPaneForTable(m_comparison);
    forwardFrom(m_comparison);

    connect(m_partChoice, &Segments::changed, this, [this] {
        m_isPartChosen = true;
        showGrid();
    });
    connect(m_arrangementBox, &ChoiceBox::changed, this, &ClusterPage::showGrid);
    connect(m_baseBox, &ChoiceBox::changed, this, &ClusterPage::showComparison);
    connect(m_grid, &RankGrid::activated, this, &ClusterPage::compareRank);
    connect(m_grid, &RankGrid::chosen, this, [this](std::size_t place) {
        tableView().selectTableRow(
            static_cast<std::size_t>(std::ranges::find(m_placesOfRows, place) - m_placesOfRows.begin()));
        if (!m_comparedRank.empty())
            compareRank(place);
    });
    connect(&tableView(), &TableView::rowChosen, this, [this](std::size_t row) {
        const std::size_t place = m_placesOfRows.at(row);
        m_grid->setCurrent(place);
        m_compareButton->setText(
            plainCaption(tr("Compare %1 with a normal rank").arg(toQString(m_cluster->ranks[place].title))));
    });
}

void ClusterPage::goTo(const Location& location)
{
    if (const auto compared = location.choices.find("compare"); compared != location.choices.end()) {
        m_comparedRank = compared->second;
        m_baseBox->setValue({});
    }
    m_isPartChosen |= location.choices.contains("figure");
    Page::goTo(location);
    showComparison();
}

Location ClusterPage::location() const
{
    Location location = Page::location();
    location.choices["compare"] = m_comparedRank;
    return location;
}

void ClusterPage::refresh()
{
    job().start(
        [openCase = snapshot().openCase, step = sharedScope().scope().step](Progress& progress) {
            Shown shown;
            if (step)
                shown.cluster = std::make_shared<const performance::Cluster>(
                    performance::clusterFrom(*openCase, performance::stepsOf(*openCase, progress), step, progress));
            else
                shown.cluster = ClusterPointer(openCase, &performance::clusterOf(*openCase, progress));
            shown.table = performance::clusterTable(*shown.cluster);
            shown.table.notes = performance::stepsOf(*openCase, progress).notes;
            return shown;
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void ClusterPage::showResult(Shown shown)
{
    if (shown.cluster->ranks.size() < 2 || !shown.cluster->mean) {
        m_cluster.reset();
        showEmpty(tr("No ranks to compare"), tr("This page needs the kernels of two or more ranks. Profile every rank "
                                                "with ProfilerActivity.NPU, and open the folder that holds them all."));
        return;
    }

    m_cluster = std::move(shown.cluster);
    m_placesOfRows = m_cluster->outliersFirst();
    if (!m_isPartChosen) {
        const QSignalBlocker quiet(m_partChoice);
        m_partChoice->setValue(columnOf(m_cluster->mostTellingPart()).key);
    }
    m_arrangementBox->setOptions(arrangementsOf(*m_cluster));
    m_baseBox->setOptions(basesToCompareWith(*m_cluster));

    setHeadline(performance::describeOutliers(*m_cluster));
    showGrid();
    showView(std::move(shown.table));
    tableView().selectFirstRow();
    showComparison();
}

void ClusterPage::showGrid()
{
    if (m_cluster)
        m_grid->setRanks(m_cluster, m_arrangementBox->value(), *performance::stepPartOfKey(m_partChoice->value()));
}

void ClusterPage::compareRank(std::size_t place)
{
    m_comparedRank = m_cluster->ranks.at(place).id;
    showComparison();
}

void ClusterPage::showComparison()
{
    const std::optional<std::size_t> place = m_cluster ? m_cluster->find(m_comparedRank) : std::nullopt;
    showInPlaceOfTable(place ? m_comparison : nullptr);
    if (!place)
        return;

    m_grid->setCurrent(place);
    const std::optional<std::size_t> basePlace =
        m_baseBox->value().empty() ? m_cluster->normalRankFor(*place) : m_cluster->find(m_baseBox->value());
    if (!basePlace) {
        m_comparison->showEmpty(tr("No ranks to compare"), tr("No other rank has recorded its kernels."));
        return;
    }

    const auto partOf = [this](const performance::ClusterRank& rank) {
        return partOfOpenCase(snapshot().openCase, rank.title, scopeOfRank(rank, sharedScope().scope().step));
    };
    m_comparison->compare(partOf(m_cluster->ranks[*basePlace]), partOf(m_cluster->ranks[*place]), snapshot().openCase);
}

} // namespace faultline::widgets
