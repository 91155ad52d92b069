#include "core/performance/job/performance.h"

namespace faultline {

template<typename Value>
const Value& Performance::Once<Value>::get(const Progress& progress, const std::function<Value()>& compute)
{
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(20)))
        progress.throwIfCancelled();
    if (!value)
        value = compute();
    return *value;
}

const StepBreakdown& Performance::steps(Progress& progress) const
{
    return m_steps.get(progress, [&] { return breakDownSteps(*m_case, m_runs, {}, progress); });
}

const Communication& Performance::communication(Progress& progress) const
{
    return m_communication.get(progress, [&] { return readCommunication(*m_case, m_runs, steps(progress), progress); });
}

const Findings& Performance::findings(Progress& progress) const
{
    return m_findings.get(progress, [&] { return findProblems(*this, {}, progress); });
}

std::optional<TimeRange> Performance::deviceTime(const Capture& capture, const Scope& scope, Progress& progress) const
{
    if (!scope.step)
        return TimeRange::everything();

    std::optional<TimeRange> time;
    for (const StepRow& row : steps(progress).rowsOf(Member::of(capture))) {
        if (row.step == scope.step && row.window)
            time = row.window->united(time.value_or(*row.window));
    }
    return time ? std::optional(TimeRange{time->begin, time->end - 1}) : std::nullopt;
}

std::optional<TimeRange> Performance::hostTime(const Capture& capture, const Scope& scope)
{
    if (!scope.step)
        return TimeRange::everything();

    const auto step = std::ranges::find(capture.steps, *scope.step, &Step::number);
    return step == capture.steps.end() ? std::nullopt : std::optional(TimeRange{step->time.begin, step->time.end - 1});
}

} // namespace faultline
