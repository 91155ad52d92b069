#include "widgets/performance/steps_page.h"

#include "core/performance/operators/idle_gaps.h"
#include "core/performance/ranges/ranges.h"
#include "core/performance/steps/steps.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/performance/step_bars.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace faultline {

namespace {

/// The user's own ranges, those with the most time first.
QStringList rangesToCutBy(const Case& source, const Progress& progress)
{
    constexpr qsizetype maxOffered = 200;
    QStringList names;
    for (const RangeGroup& group : collectRanges(source, {.excluded = {"communication"}}, progress)) {
        if (group.type == RangeGroup::Type::Range && names.size() < maxOffered &&
            !names.contains(toQString(group.name)))
            names << toQString(group.name);
    }
    return names;
}

} // namespace

StepsPage::StepsPage(SharedScope& shared, QWidget* parent)
    : TablePage(parent),
      m_shared(shared),
      m_byRank(new BoxChart),
      m_byStep(new BoxChart),
      m_rankTitle(headingLabel({})),
      m_stepTitle(headingLabel({})),
      m_stepBox(shared.makeStepBox())
{
    m_byRank->setObjectName("byRank");
    m_byStep->setObjectName("byStep");
    m_viewBox =
        choiceBox<bool>("view", {{tr("Table: steps"), false}, {tr("Table: longest idle gaps"), true}}, m_listsGaps);
    layOut({shared.makeRankBox(true), m_stepBox, makeRangeBox(), m_viewBox},
           splitPanes(Qt::Horizontal, titled(m_rankTitle, m_byRank), 1, titled(m_stepTitle, m_byStep), 1));

    connect(&shared, &SharedScope::changed, this, &StepsPage::refreshWhenShown);
    connect(m_byRank, &BoxChart::clicked, this,
            [this](std::size_t item) { m_shared.setMember(m_ranks.at(item).member); });
    connect(m_byStep, &BoxChart::clicked, this, [this](std::size_t item) {
        if (m_range.empty())
            m_shared.setStep(m_steps.at(item).step);
    });
    for (const auto& [chart, rows] : {std::pair(m_byRank, &m_ranks), std::pair(m_byStep, &m_steps)}) {
        connect(chart, &BoxChart::doubleClicked, this, [this, bars = rows](std::size_t item) {
            if (const std::optional<TimeRange> time = bars->at(item).time())
                emit showTime({*time, bars->at(item).member.capture});
        });
    }
}

/// Hidden unless the case has ranges.
QComboBox* StepsPage::makeRangeBox()
{
    auto* box = named(new QComboBox, tr("Steps"));
    box->setObjectName("range");
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(300);
    box->addItem(tr("Cut by the profiler's steps"));
    box->hide();

    (new BackgroundJob(this))
        ->start([openCase =
                     m_shared.openCase()](Progress& progress) { return rangesToCutBy(openCase->source(), progress); },
                [box](const QStringList& names) {
                    for (const QString& name : names)
                        box->addItem(tr("Cut by the range %1").arg(name.simplified().left(60)), name);
                    box->setVisible(!names.isEmpty());
                });
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        m_range = box->currentData().toString().toStdString();
        m_stepBox->setVisible(m_range.empty());
        m_viewBox->setVisible(m_range.empty());
        refreshWhenShown();
    });
    return box;
}

void StepsPage::refresh()
{
    Scope scope = m_shared.scope();
    if (!m_range.empty())
        scope.step.reset();

    const bool hasMember = scope.rank || scope.capture;
    const QString member = toQString(JobRank{scope.rank, scope.capture}.title(m_shared.openCase()->source()));
    m_rankTitle->setText(scope.step ? tr("Step %1 on each rank").arg(*scope.step) : tr("The mean step on each rank"));
    m_stepTitle->setText(hasMember ? tr("Each step of %1").arg(member) : tr("Each step, as the mean of the ranks"));

    job().start(
        [openCase = m_shared.openCase(), scope, range = m_range,
         listsGaps = m_listsGaps && m_range.empty()](Progress& progress) {
            constexpr std::size_t gapsEach = 10;
            const StepBreakdown cut =
                range.empty() ? StepBreakdown() : breakDownSteps(openCase->source(), openCase->runs(), range, progress);
            const StepBreakdown& steps = range.empty() ? stepsOf(*openCase, progress) : cut;
            return Shown{listsGaps ? idleGapTable(*openCase, scope, gapsEach, progress) : stepTable(steps, scope),
                         meanSteps(steps, {.step = scope.step}), meanMembers(steps, {scope.rank, scope.capture})};
        },
        [this](Shown shown) { show(std::move(shown)); });
}

void StepsPage::show(Shown shown)
{
    m_ranks = std::move(shown.ranks);
    m_steps = std::move(shown.steps);
    if (m_ranks.empty() && m_steps.empty())
        return showEmpty(tr("No steps"), tr("This page needs the kernels of a profile, or its step_trace_time.csv. "
                                            "Profile with ProfilerActivity.NPU."));

    const Case& source = m_shared.openCase()->source();
    m_byRank->setPicture(stepBars(source, m_ranks, BarsBy::Rank));
    m_byStep->setPicture(stepBars(source, m_steps, BarsBy::Step));
    showTable(std::move(shown.table), m_shared.origin(), m_shared.needlessKeys() + QStringList{"cause"});
}

} // namespace faultline
