#include "widgets/performance/steps_page.h"

#include "core/performance/ranges/ranges.h"
#include "core/performance/steps/steps.h"
#include "core/workspace/analysis_list.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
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
      m_rangeLister(new BackgroundJob(this))
{
    m_byRank->setObjectName("byRank");
    m_byStep->setObjectName("byStep");
    m_rangeBox->setMaximumWidth(300);
    m_rangeBox->hide();
    layOut({sharedScope().makeRankBox(true), m_stepBox, m_rangeBox, makeViewBox()},
           splitPanes(Qt::Horizontal, titled(m_rankTitle, m_byRank), 1, titled(m_stepTitle, m_byStep), 1));

    connect(m_byRank, &BoxChart::clicked, this,
            [this](std::size_t item) { sharedScope().setRank(m_ranks.at(item).jobRank); });
    connect(m_byStep, &BoxChart::clicked, this, [this](std::size_t item) {
        if (m_rangeBox->value().empty())
            sharedScope().setStep(m_steps.at(item).step);
    });
    connect(m_byRank, &BoxChart::doubleClicked, this, [this](std::size_t item) { goToStep(m_ranks.at(item)); });
    connect(m_byStep, &BoxChart::doubleClicked, this, [this](std::size_t item) { goToStep(m_steps.at(item)); });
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
    viewBox().setVisible(range.empty());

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
    setPaneTitle(*m_rankTitle,
                 scope.step ? msg("Step %1 on each rank").with(*scope.step) : msg("The mean step on each rank"));
    setPaneTitle(*m_stepTitle, rank == JobRank() ? msg("Each step, as the mean of the ranks")
                                                 : msg("Each step of %1").with(rank.title(*snapshot().source)));

    job().start(
        [openCase = snapshot().openCase, shownView, request, scope, range](Progress& progress) {
            const performance::StepBreakdown cut =
                range.empty() ? performance::StepBreakdown()
                              : performance::breakDownSteps(openCase->source(), openCase->runs(), range, progress);
            const performance::StepBreakdown& steps = range.empty() ? performance::stepsOf(*openCase, progress) : cut;
            return Shown{.table = shownView->table(*openCase, request, progress),
                         .ranks = performance::meanSteps(steps, {.step = scope.step}),
                         .steps = performance::meanRanks(steps, {.rank = scope.rank, .capture = scope.capture})};
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void StepsPage::showResult(Shown shown)
{
    m_ranks = std::move(shown.ranks);
    m_steps = std::move(shown.steps);
    if (m_ranks.empty() && m_steps.empty()) {
        showEmpty(tr("No steps"), tr("This page needs the kernels of a profile, or its step_trace_time.csv. "
                                     "Profile with ProfilerActivity.NPU."));
        return;
    }

    m_byRank->setPicture(stepBars(*snapshot().source, m_ranks, BarsBy::Rank));
    m_byStep->setPicture(stepBars(*snapshot().source, m_steps, BarsBy::Step));
    showView(std::move(shown.table), {"cause"});
}

} // namespace faultline::widgets
