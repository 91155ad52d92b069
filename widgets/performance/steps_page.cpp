#include "widgets/performance/steps_page.h"

#include "core/performance/ranges/ranges.h"
#include "core/performance/steps/steps.h"
#include "core/workspace/analysis_list.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QSplitter>

#include <set>
#include <utility>

namespace faultline::widgets {

namespace {

ChoiceBox::Option profilersSteps()
{
    return {.id = "", .title = msg("Cut by the profiler's steps")};
}

std::vector<std::string> leadingColumnsOfSteps()
{
    return {"rank", "capture", "device", "step", "is_cut", "step_ns", "computing_ns", "not_overlapped_ns", "idle_ns"};
}

/// The table starts with `rank`.
Table withOutliersFirst(Table table, const performance::Cluster& cluster)
{
    std::map<MaybeNumber, std::size_t> orderOfRanks;
    for (const std::size_t place : cluster.outliers())
        orderOfRanks.try_emplace(cluster.ranks[place].step.jobRank.rank, orderOfRanks.size());
    std::ranges::stable_sort(table.rows, {}, [&](const TableRow& row) {
        const auto* rank = std::get_if<std::int64_t>(&row.cells.front());
        return rank && orderOfRanks.contains(*rank) ? orderOfRanks.at(*rank) : SIZE_MAX;
    });
    return table;
}

/// That, and the user's own ranges, those with the most time first.
ChoiceBox::Options waysToCutSteps(const OpenCase& openCase, const Progress& progress)
{
    constexpr std::size_t maxOffered = 200;
    constexpr qsizetype longestName = 60;
    ChoiceBox::Options options = {profilersSteps()};
    std::set<std::string> names;
    for (const performance::RangeGroup& group : performance::rangesOf(openCase, progress)) {
        const bool isUsersRange = group.type == performance::RangeGroup::Type::Range && group.domain != "communication";
        if (!isUsersRange || names.size() == maxOffered || !names.insert(group.name).second)
            continue;
        const std::string shortName = toQString(group.name).simplified().left(longestName).toStdString();
        options.push_back({.id = group.name, .title = msg("Cut by the range %1").with(shortName)});
    }
    return options;
}

} // namespace

StepsPage::StepsPage(const PageContext& context)
    : AnalysisPage(context, *workspace::findAnalysis("steps")),
      m_byRank(new BoxChart),
      m_byStep(new BoxChart),
      m_rankTitle(headingLabel({})),
      m_stepTitle(headingLabel({})),
      m_stepBox(sharedScope().makeStepBox()),
      m_rangeBox(refreshing(new ChoiceBox("range", msg("Steps"), {profilersSteps()}))),
      m_rangeLister(new BackgroundJob(this)),
      m_comparison(new ComparisonView)
{
    m_byRank->setObjectName("byRank");
    m_byStep->setObjectName("byStep");
    m_rangeBox->setMaximumWidth(300);
    m_rangeBox->hide();
    layOut({sharedScope().makeRankBox(true), m_stepBox, m_rangeBox},
           splitPanes(Qt::Horizontal, titled(m_rankTitle, m_byRank), 1, titled(m_stepTitle, m_byStep), 1),
           makeTableTools());
    m_comparison->addControl(plainButton(tr("Back to all steps"), [this] { showInPlaceOfTable(nullptr); }));
    addPaneForTable(m_comparison);
    forwardFrom(m_comparison);

    connect(m_byRank, &BoxChart::clicked, this,
            [this](std::size_t item) { sharedScope().setRank(m_cluster->ranks.at(item).step.jobRank); });
    connect(m_byStep, &BoxChart::clicked, this, [this](std::size_t item) {
        if (m_rangeBox->value().empty())
            sharedScope().setStep(m_steps.at(item).step);
    });
    connect(m_byRank, &BoxChart::doubleClicked, this,
            [this](std::size_t item) { goToStep(m_cluster->ranks.at(item).step); });
    connect(m_byStep, &BoxChart::doubleClicked, this, [this](std::size_t item) { goToStep(m_steps.at(item)); });
}

QList<QWidget*> StepsPage::makeTableTools()
{
    m_compareStep = linkButton(tr("Compare with a normal step"), [this] { compareWithNormalStep(); });
    m_compareRank = linkButton(tr("Compare with a normal rank"), [this] { compareWithNormalRank(); });
    return {makeViewChoice(), m_compareStep, m_compareRank};
}

Scope StepsPage::chosenScope() const
{
    const Table& table = tableView().table();
    const std::size_t row = tableView().currentPlace().value_or(0);
    Scope scope{.rank = table.integerAt(row, "rank"), .step = table.integerAt(row, "step")};
    if (const MaybeNumber capture = table.integerAt(row, "capture"))
        scope.capture = static_cast<CaptureId>(*capture);
    return scope;
}

void StepsPage::compareWithNormalStep()
{
    const Scope chosen = chosenScope();
    const OpenCasePointer& openCase = snapshot().openCase;
    Progress done; // The table was made from the steps.
    const MaybeNumber normal = performance::normalStepFor(performance::stepsOf(*openCase, done), chosen);
    showInPlaceOfTable(m_comparison);
    if (!normal || !chosen.step) {
        m_comparison->showEmpty(tr("No step to compare with"), tr("This rank has recorded no other step."));
        return;
    }

    const Message rank = JobRank{.rank = chosen.rank, .capture = chosen.capture}.title(openCase->source());
    m_comparison->compare(partOfOpenCase(openCase, msg("Step #%1").with(*normal),
                                         {.rank = chosen.rank, .capture = chosen.capture, .step = normal}),
                          partOfOpenCase(openCase, msg("%1, step #%2").with(rank, *chosen.step), chosen), openCase);
}

void StepsPage::compareWithNormalRank()
{
    const Scope chosen = chosenScope();
    const std::optional<std::size_t> place = m_cluster->find(JobRank{.rank = chosen.rank, .capture = chosen.capture});
    const std::optional<std::size_t> normalPlace = place ? m_cluster->normalRankFor(*place) : std::nullopt;
    showInPlaceOfTable(m_comparison);
    if (!normalPlace) {
        m_comparison->showEmpty(tr("No ranks to compare"), tr("No other rank has recorded its kernels."));
        return;
    }

    const performance::ClusterRank& normal = m_cluster->ranks[*normalPlace];
    const JobRank& normalRank = normal.step.jobRank;
    Message name = m_cluster->ranks[*place].title;
    if (chosen.step)
        name = msg("%1, step #%2").with(name, *chosen.step);
    const OpenCasePointer& openCase = snapshot().openCase;
    m_comparison->compare(partOfOpenCase(openCase, normal.title,
                                         {.rank = normalRank.rank, .capture = normalRank.capture, .step = chosen.step}),
                          partOfOpenCase(openCase, name, chosen), openCase);
}

void StepsPage::goToStep(const performance::StepRow& row)
{
    if (const std::optional<TimeRange> time = row.time())
        emit navigate({.time = ClockedRange{.time = *time, .capture = row.jobRank.capture}});
}

/// Once for each snapshot. The box stays hidden unless the case has ranges.
void StepsPage::listRanges()
{
    if (std::exchange(m_listedCase, snapshot().openCase) == snapshot().openCase)
        return;
    m_rangeLister->start(
        [openCase = snapshot().openCase](Progress& progress) { return waysToCutSteps(*openCase, progress); },
        [this](ChoiceBox::Options options) {
            m_rangeBox->setOptions(std::move(options));
            m_rangeBox->setVisible(m_rangeBox->count() > 1);
        });
}

void StepsPage::refresh()
{
    listRanges();
    const std::string range = m_rangeBox->value();
    m_stepBox->setVisible(range.empty());
    viewChoice().setVisible(range.empty());
    showInPlaceOfTable(nullptr);

    document::ViewRequest request = requestFor(sharedScope().scope());
    const document::View* shownView = &view();
    if (!range.empty()) {
        request = {.scope = {.rank = request.scope.rank, .capture = request.scope.capture},
                   .parameters = {{"range", {range}}},
                   .isForPeople = true};
        shownView = &analysis().views.front();
    }

    const Scope scope = request.scope;
    const JobRank rank{.rank = scope.rank, .capture = scope.capture};
    setPaneTitle(*m_rankTitle, scope.step ? msg("Step #%1 by rank").with(*scope.step) : msg("The mean step by rank"));
    setPaneTitle(*m_stepTitle, rank == JobRank() ? msg("Each step, as the mean of the ranks")
                                                 : msg("Each step of %1").with(rank.title(*snapshot().source)));

    job().start(
        [openCase = snapshot().openCase, shownView, request, scope, range](Progress& progress) {
            const performance::StepBreakdown cut =
                range.empty() ? performance::StepBreakdown()
                              : performance::breakDownSteps(openCase->source(), openCase->runs(), range, progress);
            const performance::StepBreakdown& steps = range.empty() ? performance::stepsOf(*openCase, progress) : cut;
            Shown shown{.table = shownView->table(*openCase, request, progress),
                        .cluster = std::make_shared<const performance::Cluster>(
                            performance::clusterFrom(*openCase, steps, scope.step, progress)),
                        .steps = performance::meanRanks(steps, {.rank = scope.rank, .capture = scope.capture})};
            if (shownView->id == "step")
                shown.table = withOutliersFirst(shown.table, *shown.cluster).withColumnsFirst(leadingColumnsOfSteps());
            return shown;
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void StepsPage::showResult(Shown shown)
{
    constexpr std::size_t maxRankBars = 10;
    constexpr int fewestPlaces = 4;
    m_cluster = std::move(shown.cluster);
    m_steps = std::move(shown.steps);
    if (m_steps.empty() && !m_cluster->mean) {
        showEmpty(tr("No steps"), tr("This page needs the kernels of a profile, or its step_trace_time.csv. "
                                     "Profile with ProfilerActivity.NPU."));
        return;
    }

    m_byRank->setPicture(rankBars(*m_cluster, performance::tellingRanks(*m_cluster, maxRankBars), fewestPlaces));
    m_byStep->setPicture(stepColumns(m_steps));
    m_byStep->parentWidget()->setVisible(m_steps.size() > 1);
    m_byRank->parentWidget()->setVisible(m_cluster->ranks.size() > 1 || m_steps.size() < 2);

    const bool canCompare = !shown.table.rows.empty() && m_rangeBox->value().empty();
    m_compareStep->setVisible(canCompare && m_steps.size() > 1);
    m_compareRank->setVisible(canCompare && m_cluster->ranks.size() > 1);
    showView(std::move(shown.table), {"cause"});
    tableView().selectFirstRow();
}

} // namespace faultline::widgets
