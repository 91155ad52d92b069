#include "core/performance/compare/run_profile.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/model/mstx_message.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/operators/host_operators.h"
#include "core/performance/steps/steps.h"

#include <cmath>
#include <numeric>
#include <set>

namespace faultline::performance {

namespace {

using StepSet = std::set<MaybeNumber>;

/// The steps that count: the one that was asked for, or else those that most ranks have.
struct StepChoice {
    MaybeNumber only;
    StepSet rare;

    bool allows(MaybeNumber step) const { return only ? step == only : !rare.contains(step); }
};

/// Such as the one in which a job failed.
StepSet rareSteps(const StepBreakdown& steps, const std::vector<JobRank>& jobRanks)
{
    StepSet rare;
    StepSet usual;
    for (const JobRank& jobRank : jobRanks) {
        for (const StepRow& row : steps.rowsOf(jobRank)) {
            if (row.isRare)
                rare.insert(row.step);
            else
                usual.insert(row.step);
        }
    }
    std::erase_if(rare, [&](MaybeNumber step) { return usual.contains(step); });
    return rare;
}

/// Finds the step of an event of one rank, and files it there.
class StepAssigner {
public:
    StepAssigner(std::span<const StepRow> rows, const Capture* capture, const StepChoice& choice)
        : m_rows(rows), m_hostSteps(capture ? capture->steps : std::vector<Step>()), m_choice(choice)
    {
        std::ranges::sort(m_hostSteps, opensBefore, &Step::time);
    }

    void onDevice(KeyTimes& times, MaybeNumber device, TimeRange time, SliceId slice) const
    {
        if (const StepRow* row = stepAt(m_rows, device, time.begin))
            inStep(times, row->step, time.length(), slice);
    }

    void onHost(KeyTimes& times, Nanos start, Nanos duration, SliceId slice) const
    {
        const auto next =
            std::ranges::upper_bound(m_hostSteps, start, {}, [](const Step& step) { return step.time.begin; });
        if (m_hostSteps.empty())
            inStep(times, std::nullopt, duration, slice);
        else if (next != m_hostSteps.begin() && start < std::prev(next)->time.end)
            inStep(times, std::prev(next)->number, duration, slice);
    }

    void inStep(KeyTimes& times, MaybeNumber step, Nanos duration, std::optional<SliceId> slice) const
    {
        if (m_choice.allows(step))
            times.add(step, duration, slice);
    }

private:
    std::span<const StepRow> m_rows;
    std::vector<Step> m_hostSteps;
    const StepChoice& m_choice;
};

using TimesOfKeys = std::map<CompareKey, KeyTimes>;

/// `Mul` for `aclnnMuls_MulAiCore_Mul`, `Cast` for `trans_Cast_12` and `Add` for `Add7`. The numbers differ by run.
std::string typeInName(const std::string& name)
{
    static const RE2 numbered(R"((?:trans_)?(.*?(?:V\d|[^\d_]))_?\d*)", RE2::Latin1);
    if (name.starts_with("aclnn"))
        return name.substr(name.rfind('_') + 1);
    std::string type(withoutBinarySuffix(name));
    const std::string whole = type;
    RE2::FullMatch(whole, numbered, &type);
    return type;
}

TimesOfKeys kernelTimes(CaptureScan& scan, const StepAssigner& assigner, CompareBy by, KernelKeys kernelKeys)
{
    std::map<std::array<StringId, 4>, KeyTimes> byIds;
    forEachKernelBlock(scan, TimeRange::everything(), [&](std::span<const Kernel> kernels) {
        for (const Kernel& kernel : kernels) {
            const StringId shapes = by == CompareBy::Shape ? kernel.shapes : StringId::Empty;
            KeyTimes& times = byIds[{kernel.name, kernel.type, kernel.core, shapes}];
            assigner.onDevice(times, scan.capture().tracks[kernel.track].device, kernel.time, scan.idOf(kernel.index));
        }
    });

    TimesOfKeys keys;
    for (const auto& [ids, times] : byIds) {
        const auto [name, type, core, shapes] = ids;
        const bool goesByName = type == StringId::Empty || kernelKeys == KernelKeys::Names;
        CompareKey key = {goesByName ? typeInName(scan.text(name)) : scan.text(type)};
        if (by == CompareBy::Class)
            key = {nameOf(classOfKernel(scan.text(name), scan.text(type), scan.text(core))).english()};
        else if (by == CompareBy::Shape)
            key.push_back(scan.text(shapes));
        keys[key].add(times);
    }
    return keys;
}

/// A GPU trace has no operators for the calls into CANN.
bool isLaunchWrapper(std::string_view name)
{
    return name.starts_with("aclnn") || name.starts_with("Hccl");
}

TimesOfKeys operatorTimes(CaptureScan& scan, const StepAssigner& assigner, bool onHost)
{
    std::unordered_map<StringId, KeyTimes> byName;
    forEachOperatorCall(scan, TimeRange::everything(), [&](const OperatorCall& call) {
        if (onHost || call.deviceTotal > 0)
            assigner.onHost(byName[call.name], call.time.begin, onHost ? call.time.length() : call.deviceTotal,
                            scan.idOf(call.index));
    });

    TimesOfKeys keys;
    for (const auto& [name, times] : byName) {
        if (onHost || !isLaunchWrapper(scan.text(name)))
            keys[{scan.text(name)}] = times;
    }
    return keys;
}

/// Names that differ in every step, such as `step 7`, go by their role.
TimesOfKeys rangeTimes(CaptureScan& scan, const StepAssigner& assigner)
{
    std::map<std::pair<std::uint32_t, StringId>, KeyTimes> byName;
    scan.forEachBar([](const Track& track) { return track.layer == Layer::Mstx; }, TimeRange::everything(),
                    [&](ScannedBlock& block, const Bar& bar) {
                        if (bar.end > bar.start)
                            assigner.onHost(byName[{block.place().track, bar.name}], bar.start, bar.end - bar.start,
                                            scan.idOf(block.indexOf(bar)));
                    });

    TimesOfKeys keys;
    for (const auto& [ids, times] : byName) {
        const std::string domain = scan.capture().tracks[ids.first].domain.value_or("");
        const MstxMessage meaning = parseMstxMessage(scan.text(ids.second), domain);
        std::string label = meaning.label;
        if (meaning.role == RangeRole::Step)
            label = "step";
        else if (meaning.role == RangeRole::User)
            label = scan.text(ids.second);
        keys[{label, domain}].add(times);
    }
    return keys;
}

TimesOfKeys stepTimes(std::span<const StepRow> rows, const StepAssigner& assigner)
{
    // The gap after the last step is not recorded. Without a stand-in, a short run would seem faster than a long one.
    std::vector<Nanos> gaps;
    for (const StepRow& row : rows) {
        if (row.gapAfter)
            gaps.push_back(row.gapAfter->length());
    }
    const Nanos meanGap = gaps.empty() ? 0 : std::reduce(gaps.begin(), gaps.end()) / std::ssize(gaps);

    TimesOfKeys keys;
    for (StepRow row : rows) {
        if (!row.gapAfter && row.deviceSpan() > 0) {
            row.free = row.free.value_or(0) + meanGap;
            if (!row.host)
                row.stepTime = row.deviceSpan();
        }
        const std::array<std::pair<std::string, std::optional<Nanos>>, 6> figures = {
            {{wholeStepKey().front(), row.stepTime},
             {"Computing", row.computing},
             {"Communication(Not Overlapped)", row.notOverlapped},
             {"Overlapped", row.overlapped},
             {"Free", row.free},
             {"Preparing", row.preparing}}};
        for (const auto& [name, time] : figures) {
            if (time)
                assigner.inStep(keys[{name}], row.step, *time, {});
        }
    }
    return keys;
}

TimesOfKeys timesOfRank(const OpenCase& openCase, const JobRank& jobRank, const StepChoice& choice, CompareBy by,
                        KernelKeys kernelKeys, Progress& progress)
{
    const Capture* capture = jobRank.capture ? &openCase.source().capture(*jobRank.capture) : nullptr;
    const std::span<const StepRow> rows = stepsOf(openCase, progress).rowsOf(jobRank);
    const StepAssigner assigner(rows, capture, choice);
    if (by == CompareBy::Step)
        return stepTimes(rows, assigner);

    TimesOfKeys keys;
    if (by == CompareBy::Collective) {
        const bool hasSteps = !rows.empty() && rows.front().step;
        for (const Collective& collective : communicationOf(openCase, progress).collectivesOf(jobRank)) {
            if (collective.step || !hasSteps)
                assigner.inStep(keys[{collective.kind}], collective.step, collective.time.length(), collective.slice);
        }
    } else if (capture) {
        CaptureScan scan(openCase.source(), *capture, progress);
        if (by == CompareBy::Operator || by == CompareBy::Host)
            return operatorTimes(scan, assigner, by == CompareBy::Host);
        if (by == CompareBy::Range)
            return rangeTimes(scan, assigner);
        return kernelTimes(scan, assigner, by, kernelKeys);
    }
    return keys;
}

} // namespace

void KeyTimes::add(MaybeNumber step, Nanos duration, std::optional<SliceId> slice)
{
    ++count;
    if (count == 1 || duration > longest) {
        longest = duration;
        longestSlice = slice;
    }
    total += duration;
    shortest = std::min(shortest, duration);
    bySteps[step] += duration;
}

void KeyTimes::add(const KeyTimes& other)
{
    if (count == 0 || other.longest > longest) {
        longest = other.longest;
        longestSlice = other.longestSlice;
    }
    count += other.count;
    total += other.total;
    shortest = std::min(shortest, other.shortest);
    for (const auto& [step, time] : other.bySteps)
        bySteps[step] += time;
}

std::int64_t RunProfile::rankSteps() const
{
    std::int64_t all = 0;
    for (const auto& [step, ranks] : ranksInSteps)
        all += ranks;
    return all;
}

double RunProfile::mean(std::int64_t total) const
{
    return total == 0 ? 0 : static_cast<double>(total) / static_cast<double>(rankSteps());
}

std::vector<double> RunProfile::timesOfSteps(const KeyTimes& times) const
{
    std::vector<double> values(ranksInSteps.size() - times.bySteps.size());
    for (const auto& [step, time] : times.bySteps)
        values.push_back(static_cast<double>(time) / static_cast<double>(ranksInSteps.at(step)));
    return values;
}

CompareKey wholeStepKey()
{
    return {"Step"};
}

std::vector<Column> keyColumnsOf(CompareBy by)
{
    switch (by) {
    case CompareBy::Type:
        return {{"type", msg("Type")}};
    case CompareBy::Shape:
        return {{"type", msg("Type")}, {"input_shapes", msg("Shape")}};
    case CompareBy::Class:
    case CompareBy::Step:
        return {{"type", msg("Category")}};
    case CompareBy::Collective:
        return {{"type", msg("Collective")}};
    case CompareBy::Range:
        return {{"type", msg("Range")}, {"domain", msg("Domain")}};
    case CompareBy::Sequence:
        return {{"type", msg("Operator")}, {"position", msg("Position")}};
    case CompareBy::Operator:
    case CompareBy::Host:
        break;
    }
    return {{"type", msg("Operator")}};
}

RunProfile profileOfRun(const OpenCase& openCase, const std::vector<JobRank>& jobRanks, MaybeNumber onlyStep,
                        CompareBy by, KernelKeys kernelKeys, Progress& progress)
{
    const StepChoice choice{onlyStep, rareSteps(stepsOf(openCase, progress), jobRanks)};
    RunProfile profile;
    progress.expect(jobRanks.size());
    for (const JobRank& jobRank : jobRanks) {
        std::set<MaybeNumber> steps;
        for (const auto& [key, times] : timesOfRank(openCase, jobRank, choice, by, kernelKeys, progress)) {
            if (times.count > 0)
                profile.keys[key].add(times);
            for (const auto& [step, time] : times.bySteps)
                steps.insert(step);
        }

        // A step in which nothing of this kind happened still counts.
        if (!steps.empty() && !steps.contains(std::nullopt)) {
            for (const StepRow& row : stepsOf(openCase, progress).rowsOf(jobRank)) {
                if (row.step && choice.allows(row.step))
                    steps.insert(row.step);
            }
        }
        for (const MaybeNumber step : steps)
            ++profile.ranksInSteps[step];
        progress.advance(1);
    }
    return profile;
}

std::vector<std::pair<std::string, KeyTimes>> operatorSequence(const OpenCase& openCase,
                                                               const std::vector<JobRank>& jobRanks,
                                                               MaybeNumber onlyStep, Progress& progress)
{
    const auto first =
        std::ranges::find_if(jobRanks, [](const JobRank& jobRank) { return jobRank.capture.has_value(); });
    if (first == jobRanks.end())
        return {};

    const Capture& capture = openCase.source().capture(*first->capture);
    MaybeNumber step = onlyStep;
    if (!step && !capture.steps.empty())
        step = capture.steps[capture.steps.size() / 2].number;
    const std::optional<TimeRange> range = stepTimeOnHost(capture, {.step = step});
    CaptureScan scan(openCase.source(), capture, progress);

    // Wrappers such as `Optimizer.step#Adam.step` are operators in one profiler and ranges in the other.
    std::vector<OperatorCall> calls;
    forEachOperatorCall(scan, range.value_or(TimeRange()), [&](const OperatorCall& call) {
        if (call.deviceTotal > 0 && contains(scan.text(call.name), "::"))
            calls.push_back(call);
    });
    std::ranges::sort(calls, {},
                      [](const OperatorCall& call) { return std::tuple(call.time.begin, -call.time.end, call.index); });

    std::vector<std::pair<std::string, KeyTimes>> sequence;
    std::map<TrackId, Nanos> ends;
    for (const OperatorCall& call : calls) {
        Nanos& outerEnd = ends[scan.slice(call.index).track];
        if (call.time.begin < outerEnd)
            continue;
        outerEnd = call.time.end;
        KeyTimes times;
        times.add(std::nullopt, call.deviceTotal, scan.idOf(call.index));
        sequence.emplace_back(scan.text(call.name), std::move(times));
    }
    return sequence;
}

} // namespace faultline::performance
