#include "widgets/performance/shared_scope.h"

#include "core/case/query/case_summary.h"
#include "core/performance/steps/steps.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"

#include <QComboBox>

#include <set>

namespace faultline {

namespace {

/// `titles` and `current` are asked again whenever the scope or its choices change.
QComboBox* followingBox(SharedScope& shared, const QString& name, const std::function<QStringList()>& titles,
                        const std::function<int()>& current, const std::function<void(int)>& choose)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(320);

    const auto follow = [=] {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(current());
    };
    const auto fill = [=] {
        const QSignalBlocker quiet(box);
        box->clear();
        box->addItems(titles());
        box->setEnabled(box->count() > 1);
        follow();
    };
    fill();
    QObject::connect(&shared, &SharedScope::choicesChanged, box, fill);
    QObject::connect(&shared, &SharedScope::changed, box, follow);
    QObject::connect(box, &QComboBox::currentIndexChanged, &shared, choose);
    return box;
}

} // namespace

SharedScope::SharedScope(OpenCasePointer openCase, QObject* parent)
    : QObject(parent),
      m_openCase(std::move(openCase)),
      m_lister(new BackgroundJob(this)),
      m_hasDistinctRanks(hasDistinctRanks(m_openCase->source()))
{
    std::ranges::transform(m_openCase->source().captures(), std::back_inserter(m_members), JobRank::of);
}

/// Summaries may tell of ranks and steps that no capture has.
void SharedScope::listChoices()
{
    if (std::exchange(m_hasListed, true))
        return;

    m_lister->start(
        [openCase = m_openCase, captured = m_members](Progress& progress) {
            std::pair<std::vector<JobRank>, std::set<std::int64_t>> choices(captured, {});
            for (const StepRow& row : stepsOf(*openCase, progress).rows) {
                if (!row.member.capture && (choices.first.empty() || choices.first.back() != row.member))
                    choices.first.push_back(row.member);
                if (row.step)
                    choices.second.insert(*row.step);
            }
            return choices;
        },
        [this](std::pair<std::vector<JobRank>, std::set<std::int64_t>> choices) {
            m_members = std::move(choices.first);
            m_steps.assign(choices.second.begin(), choices.second.end());
            emit choicesChanged();
        });
}

Scope SharedScope::ofOneRank() const
{
    const bool isOpen = !m_scope.rank && !m_scope.capture && !m_members.empty();
    return isOpen ? Scope{m_members.front().rank, m_members.front().capture, m_scope.step} : m_scope;
}

void SharedScope::setMember(const std::optional<JobRank>& member)
{
    const Scope scope = member ? Scope{member->rank, member->capture, m_scope.step} : Scope{.step = m_scope.step};
    if (std::exchange(m_scope, scope) != scope)
        emit changed();
}

void SharedScope::setStep(MaybeNumber step)
{
    if (std::exchange(m_scope.step, step) != step)
        emit changed();
}

QComboBox* SharedScope::makeRankBox(bool offersAll)
{
    listChoices();
    const int first = offersAll ? 1 : 0;
    const auto titles = [=, this] {
        QStringList all(first, tr("All ranks"));
        for (const JobRank& member : m_members)
            all << toQString(member.title(m_openCase->source()));
        return all.isEmpty() ? QStringList{tr("No ranks")} : all;
    };
    const auto current = [=, this] {
        const auto chosen = std::ranges::find(m_members, JobRank{m_scope.rank, m_scope.capture});
        return chosen == m_members.end() ? 0 : static_cast<int>(chosen - m_members.begin()) + first;
    };
    const auto choose = [=, this](int index) {
        setMember(index < first ? std::nullopt : std::optional(m_members.at(static_cast<std::size_t>(index - first))));
    };
    return named(followingBox(*this, "rank", titles, current, choose), tr("Rank"));
}

QComboBox* SharedScope::makeStepBox()
{
    listChoices();
    const auto titles = [this] {
        QStringList all = {tr("All steps")};
        for (const std::int64_t step : m_steps)
            all << tr("Step %1").arg(step);
        return all;
    };
    const auto current = [this] {
        const auto chosen = std::ranges::find(m_steps, m_scope.step);
        return chosen == m_steps.end() ? 0 : static_cast<int>(chosen - m_steps.begin()) + 1;
    };
    const auto choose = [this](int index) {
        setStep(index < 1 ? std::nullopt : MaybeNumber(m_steps.at(static_cast<std::size_t>(index - 1))));
    };
    return named(followingBox(*this, "step", titles, current, choose), tr("Step"));
}

Nanos SharedScope::origin() const
{
    return m_openCase->source().time().value_or(TimeRange()).begin;
}

QStringList SharedScope::needlessKeys() const
{
    return m_hasDistinctRanks ? QStringList{"slice_id", "capture"} : QStringList{"slice_id"};
}

} // namespace faultline
