#include "core/precision/curves/curve_checks.h"

#include "core/precision/curves/spikes.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace faultline::precision {

namespace {

using NumberFindings = std::vector<NumberFinding>;
using Points = std::span<const CurvePoint>;

bool isNotFinite(const CurvePoint& point)
{
    return !std::isfinite(point.value);
}

NumberFinding findingAt(const char* id, Urgency urgency, const CurvePoint& point)
{
    return {.id = id, .urgency = urgency, .step = point.step, .line = point.line};
}

/// The points at the end for which the test holds.
template<typename Test>
Points tailWhere(Points points, const Test& holds)
{
    return points.last(
        static_cast<std::size_t>(std::find_if_not(points.rbegin(), points.rend(), holds) - points.rbegin()));
}

Message adviceOnNan(std::int64_t step)
{
    return msg("Resume from a checkpoint before step %1, and dump that step on all ranks with msprobe; Faultline then "
               "names the call in which NaN began. If it comes at the same step again, look at the data and the code; "
               "if not, suspect the hardware.")
        .with(step);
}

/// NaN that lasts. The HF Trainer prints 0 for such a loss, and the gradient norm shows it first.
std::optional<NumberFinding> lastingNan(Points losses, Points norms)
{
    constexpr std::size_t leastLasting = 3;
    const Points badNorms = tailWhere(norms, isNotFinite);
    const Points badLosses = tailWhere(losses, isNotFinite);
    const Points zeros = tailWhere(losses, [](const CurvePoint& point) { return point.value == 0; });
    const bool fellToZero =
        !zeros.empty() && zeros.size() < losses.size() && losses[losses.size() - zeros.size() - 1].value > 0.01;
    const bool hidesNan = fellToZero && (zeros.size() >= leastLasting || !badNorms.empty());
    const bool isFindingScale = badNorms.size() == norms.size() && norms.size() < 20;
    if (badLosses.empty() && !hidesNan && (badNorms.size() < leastLasting || isFindingScale))
        return std::nullopt;

    const Points ofLoss = hidesNan ? zeros : badLosses;
    const bool goesByNorm = !badNorms.empty() && (ofLoss.empty() || badNorms.front().step <= ofLoss.front().step);
    const CurvePoint& first = goesByNorm ? badNorms.front() : ofLoss.front();
    NumberFinding finding = findingAt("diverged", Urgency::High, first);
    finding.title = (goesByNorm || !hidesNan ? msg("The run turned to NaN at step %1")
                                             : msg("The loss fell to exactly 0 at step %1"))
                        .with(first.step);
    std::vector<Message> facts;
    if (!badNorms.empty())
        facts.push_back(msg("The gradient norm is not finite from step %1 on.").with(badNorms.front().step));
    if (hidesNan)
        facts.push_back(msg("The loss reads 0 from step %1 on: the HF Trainer prints that in place of NaN, and batches "
                            "without labels give it too.")
                            .with(zeros.front().step));
    if (!badLosses.empty())
        facts.push_back(msg("The loss is not finite from step %1 on.").with(badLosses.front().step));
    finding.measured = joined(facts, " ");
    finding.advice = adviceOnNan(first.step);
    return finding;
}

void checkNan(const TrainingRun& run, NumberFindings& found)
{
    const Points losses = run.of(seriesName::loss).points;
    if (const std::optional<NumberFinding> lasting = lastingNan(losses, run.of(seriesName::gradNorm).points))
        found.push_back(*lasting);

    const Points earlier = losses.first(losses.size() - tailWhere(losses, isNotFinite).size());
    const auto first = std::ranges::find_if(earlier, isNotFinite);
    if (first == earlier.end())
        return;
    NumberFinding& finding = found.emplace_back(findingAt("nan_steps", Urgency::Medium, *first));
    finding.title = msg("The loss was not finite at step %1, and came back").with(first->step);
    finding.measured = msg("Such points: %1.").with(std::ranges::count_if(earlier, isNotFinite));
    finding.advice = msg("Look at the batch of that step. One in which every label is masked divides by 0.");
}

/// A spike that a restart meets again is not random.
Message describeRecurrence(const Series& loss, const CurvePoint& peak, double usual)
{
    for (const std::vector<CurvePoint>& attempt : loss.replaced) {
        const auto same = std::ranges::find(attempt, peak.step, &CurvePoint::step);
        if (same != attempt.end())
            return same->value > (peak.value + usual) / 2
                       ? msg("An earlier attempt had it at the same step, which points to the data or the code.")
                       : msg("An earlier attempt did not have it, which points to randomness or the hardware.");
    }
    return {};
}

NumberFinding findingOfSpike(const TrainingRun& run, const Spike& spike)
{
    const Series& loss = run.of(seriesName::loss);
    const CurvePoint& first = loss.points[spike.first];
    const CurvePoint& peak = loss.points[spike.peak];
    std::vector<Message> facts = {msg("It rose from about %1 to a peak of %2 at step %3.")
                                      .with(metricText(spike.usual), metricText(peak.value), peak.step)};
    if (const CurvePoint* norm = run.of(seriesName::gradNorm).at(first.step); norm && norm->value != 0)
        facts.push_back(msg("The gradient norm at step %1 is %2.").with(first.step, metricText(norm->value)));
    if (const Message recurrence = describeRecurrence(loss, peak, spike.usual); !recurrence.empty())
        facts.push_back(recurrence);

    NumberFinding finding = findingAt("spike", Urgency::Medium, first);
    finding.title = msg("The loss spikes at step %1").with(first.step);
    finding.advice = msg("Resume from a checkpoint before it. If it comes again, look at that batch, lower the "
                         "learning rate or clip the gradients; if not, suspect the hardware.");
    if (!spike.comesBack) {
        finding.id = "diverged";
        finding.urgency = Urgency::High;
        finding.title = msg("The loss diverged at step %1").with(first.step);
        facts.push_back(msg("It does not come back, and ends at %1.").with(metricText(loss.points.back().value)));
        finding.advice = msg("Resume from a checkpoint before it, with a lower learning rate or a longer warm-up. If "
                             "the same settings train well elsewhere, compare the two curves.");
    }
    finding.measured = joined(facts, " ");
    return finding;
}

/// A small batch makes a loss noisy, so a small rise within a few times its usual scatter is no event.
bool isMereNoise(const TrainingRun& run, const Spike& spike)
{
    const Points losses = run.of(seriesName::loss).points;
    std::vector<double> before;
    for (const CurvePoint& point : losses.first(spike.first).last(std::min<std::size_t>(spike.first, 50)))
        before.push_back(isNotFinite(point) ? spike.usual : point.value);
    if (!spike.comesBack || before.size() < 20)
        return false;

    std::ranges::sort(before);
    const double scatter = before[before.size() * 9 / 10] / spike.usual;
    return scatter > 1.1 && losses[spike.peak].value / spike.usual < std::pow(scatter, 5);
}

void checkSpikes(const TrainingRun& run, NumberFindings& found)
{
    constexpr std::size_t maxSpikes = 8;
    const Points losses = run.of(seriesName::loss).points;
    if (std::ranges::any_of(losses, [](const CurvePoint& point) { return point.value < 0; }))
        return; // A policy's loss hovers around 0.

    std::vector<Spike> spikes = findSpikes(losses);
    if (const auto last = std::ranges::find(spikes, false, &Spike::comesBack); last != spikes.end())
        spikes.erase(std::next(last), spikes.end());
    const std::size_t count = spikes.size();
    if (count > maxSpikes) {
        // The first stays, since the others may follow from it.
        std::ranges::stable_sort(spikes.begin() + 1, spikes.end(), std::greater(), [&](const Spike& spike) {
            return std::pair(!spike.comesBack, losses[spike.peak].value / spike.usual);
        });
        spikes.resize(maxSpikes);
    }
    for (const Spike& spike : spikes) {
        NumberFinding& finding = found.emplace_back(findingOfSpike(run, spike));
        if (isMereNoise(run, spike))
            finding.urgency = Urgency::Low;
        if (count > maxSpikes && &spike == &spikes.front())
            finding.measured = joined(
                {finding.measured, msg("It is the first of %1 spikes, of which the highest are listed.").with(count)},
                " ");
    }
}

/// A loss that creeps up has no spike.
void checkRise(const TrainingRun& run, NumberFindings& found)
{
    constexpr std::size_t block = 50;
    const Points losses = run.of(seriesName::loss).points;
    if (losses.size() < 4 * block || std::ranges::count(found, "diverged", &NumberFinding::id) > 0)
        return;

    std::pair<double, std::size_t> best = {medianOfPoints(losses.first(block)), 0};
    for (std::size_t start = 0; start + block <= losses.size(); start += block)
        best = std::min(best, {medianOfPoints(losses.subspan(start, block)), start});
    const double last = medianOfPoints(losses.last(block));
    const bool beginsNearZero =
        best.second == 0 && best.first < 0.1; // As the loss of a policy does, which then grows by right.
    if (best.first <= 0 || beginsNearZero || last < 1.5 * best.first ||
        last - best.first < 0.1 * medianOfPoints(losses.first(block)))
        return;

    // In a noisy loss, the best block is lower than the others by chance.
    const auto belowHalfway = std::ranges::count_if(
        losses.last(block), [&](const CurvePoint& point) { return point.value < (best.first + last) / 2; });
    if (belowHalfway > 2)
        return;

    const CurvePoint& turn = losses[best.second + block - 1];
    NumberFinding& finding = found.emplace_back(findingAt("diverged", Urgency::Medium, turn));
    finding.title = msg("The loss rises after step %1").with(turn.step);
    finding.measured =
        msg("It was about %1 there, and ends at about %2.").with(metricText(best.first), metricText(last));
    finding.advice =
        msg("Unless the data changed there, lower the learning rate, and resume from a checkpoint near that step.");
}

/// A run finds its scale in its first steps, so only later falls count, unless it reaches 1.
void checkLossScale(const TrainingRun& run, NumberFindings& found)
{
    constexpr double deepFall = 64;
    constexpr std::int64_t stepsToSettle = 50;
    const Points scales = run.of(seriesName::lossScale).points;
    std::size_t top = 0;
    for (std::size_t place = 1; place < scales.size(); ++place) {
        const bool hasRested = scales[place].value >= scales[place - 1].value &&
                               (place < 4 || scales[place].value >= scales[place - 4].value);
        if (hasRested || scales[place].step - scales[place - 1].step > stepsToSettle * 4)
            top = place;
        const bool isDeep = scales[place].value > 0 && scales[top].value >= deepFall * scales[place].value;
        if (!isDeep || (scales[top].step <= stepsToSettle && scales[place].value > 1))
            continue;

        const double lowest = std::ranges::min(scales.subspan(top), {}, &CurvePoint::value).value;
        NumberFinding& finding = found.emplace_back(
            findingAt("scale_collapse", lowest <= 1 ? Urgency::High : Urgency::Medium, scales[top + 1]));
        finding.title = msg("The loss scale collapses from step %1 on").with(scales[top + 1].step);
        finding.measured = msg("It falls from %1 to %2, so the gradients overflow whatever their scale.")
                               .with(metricText(scales[top].value), metricText(lowest));
        finding.advice =
            msg("Train in bf16 if you can. Otherwise dump that step with msprobe, to find the call that overflows.");
        return;
    }
}

void checkRestart(const TrainingRun& run, NumberFindings& found)
{
    const Series& loss = run.of(seriesName::loss);
    if (loss.replaced.empty())
        return;
    const std::vector<CurvePoint>& lost = loss.replaced.back();
    NumberFinding& finding = found.emplace_back(
        findingAt("restart", Urgency::Low, loss.at(lost.front().step) ? *loss.at(lost.front().step) : lost.front()));
    finding.title =
        msg("The job was restarted, and went back from step %1 to step %2").with(lost.back().step, lost.front().step);
    finding.advice = msg("If the restart was not planned, open the logs of the earlier run, to see why it ended.");
    std::vector<Message> facts = {msg("Restarts: %1.").with(loss.replaced.size())};

    const Series& norm = run.of(seriesName::gradNorm);
    if (const std::optional<NumberFinding> nan =
            lastingNan(lost, norm.replaced.empty() ? Points() : Points(norm.replaced.back())))
        facts.push_back(msg("The attempt before had turned to NaN at step %1.").with(nan->step.value_or(0)));

    const Series& rate = run.of(seriesName::learningRate);
    const CurvePoint* now = rate.replaced.empty() ? nullptr : rate.at(rate.replaced.back().front().step);
    if (const double before = now ? rate.replaced.back().front().value : 0;
        now && std::abs(now->value - before) > 0.02 * std::abs(before)) {
        finding.urgency = Urgency::Medium;
        facts.push_back(msg("The learning rate does not continue: at step %1 it is %2, and was %3.")
                            .with(now->step, metricText(now->value), metricText(before)));
        finding.advice =
            msg("Unless you changed it, the checkpoint lacks the state of the optimizer or of the schedule.");
    }
    finding.measured = joined(facts, " ");
}

/// It compares the medians of ten parts of the run, without the first steps, which compile.
void checkStepTime(const TrainingRun& run, NumberFindings& found)
{
    constexpr std::size_t warmUp = 5;
    constexpr std::size_t partCount = 10;
    const Points all = run.of(seriesName::stepTime).points;
    if (all.size() < warmUp + 5 * partCount)
        return;

    const Points times = all.subspan(warmUp);
    const std::size_t length = times.size() / partCount;
    std::vector<double> medians;
    for (std::size_t part = 0; part < partCount; ++part)
        medians.push_back(medianOfPoints(times.subspan(part * length, length)));
    const double growth = medians.back() - medians.front();
    if (medians.front() <= 0 || growth < 0.1 * medians.front())
        return;

    std::pair<double, std::size_t> steepest = {0, 1};
    for (std::size_t part = 1; part < partCount; ++part)
        steepest = std::max(steepest, {medians[part] - medians[part - 1], part});
    const bool isJump = steepest.first > 0.7 * growth;
    const Points around = times.subspan((steepest.second - 1) * length);
    const double halfway = medians[steepest.second] - steepest.first / 2;
    const auto isSlow = [halfway](const CurvePoint& point) { return point.value > halfway; };
    const auto slow = std::search_n(around.begin(), around.end(), 3, true,
                                    [&](const CurvePoint& point, bool) { return isSlow(point); });
    const CurvePoint& first = isJump && slow != around.end() ? *slow : times.front();

    NumberFinding& finding = found.emplace_back(
        findingAt("step_time", growth >= 0.2 * medians.front() ? Urgency::Medium : Urgency::Low, first));
    finding.title =
        isJump ? msg("The step time jumps at step %1").with(first.step) : msg("The step time drifts upwards");
    finding.measured = msg("A step takes %1 s at the start, and %2 s at the end.")
                           .with(metricText(medians.front()), metricText(medians.back()));
    finding.advice = isJump ? msg("Unless the batch grew there, profile a step now, and look for a slow rank.")
                            : msg("Profile an early and a late step, and compare them. Look for memory or lists that "
                                  "grow, and for experts whose load becomes uneven.");
}

NumberFinding findingOfAlarm(const LogAlarm& alarm, std::size_t rankCount)
{
    using enum LogAlarm::Kind;
    NumberFinding finding{.id = "silent_corruption",
                          .urgency = Urgency::High,
                          .step = alarm.step,
                          .advice = adviceOnSuspectChip(),
                          .rank = alarm.rank,
                          .file = alarm.file,
                          .line = alarm.line,
                          .quote = alarm.text,
                          .suspectsChip = rankCount <= 1};
    const Message who = alarm.rank ? msg("Rank %1").with(*alarm.rank) : msg("a device");
    if (alarm.kind == Checksum) {
        finding.title = msg("A matmul failed its checksum on %1").with(who);
        finding.measured = msg("This is the strongest sign of silent data corruption.");
        finding.advice =
            msg("Take that chip out of the job, look at its history, and confirm it with `faultline stress run`.");
    } else if (alarm.kind == FeatureValue) {
        finding.title = msg("The check for silent data corruption fired on %1").with(who);
        finding.measured = msg("It saw a gradient that jumped or is not finite.");
    } else if (alarm.kind == NanOnRank) {
        finding.id = "nan_origin";
        finding.title = msg("NaN began on %1").with(who);
        finding.measured = msg("The trainer found it there before any all-reduce.");
    } else {
        return {
            .id = "scale_collapse",
            .urgency = Urgency::High,
            .title = msg("The loss scale has reached its minimum"),
            .measured = msg("DeepSpeed ended the run, since the gradients overflow whatever their scale."),
            .advice = msg(
                "Train in bf16 if you can. Otherwise dump that step with msprobe, to find the call that overflows."),
            .file = alarm.file,
            .line = alarm.line,
            .quote = alarm.text};
    }
    if (rankCount > 1) {
        finding.title = (alarm.kind == NanOnRank ? msg("%1 ranks found NaN")
                                                 : msg("The check for silent data corruption fired on %1 ranks"))
                            .with(rankCount);
        finding.advice = msg("Several chips rarely fail at once, so look at the data, the weights and the code first.");
        finding.rank.reset();
    }
    return finding;
}

} // namespace

std::vector<NumberFinding> checkRun(const TrainingRun& run)
{
    NumberFindings found;
    for (const auto check : {checkNan, checkSpikes, checkRise, checkLossScale, checkRestart, checkStepTime})
        check(run, found);
    for (NumberFinding& finding : found) {
        finding.run = run.name;
        finding.file = finding.line > 0 ? run.file : std::string();
    }
    return found;
}

std::vector<NumberFinding> findingsOfAlarms(std::span<const LogAlarm> alarms)
{
    std::map<LogAlarm::Kind, std::pair<const LogAlarm*, std::set<std::string>>> byKind;
    for (const LogAlarm& alarm : alarms) {
        auto& [first, ranks] = byKind[alarm.kind];
        first = first ? first : &alarm;
        ranks.insert(alarm.rank ? std::to_string(*alarm.rank) : alarm.file);
    }
    NumberFindings found;
    for (const auto& [kind, seen] : byKind)
        found.push_back(findingOfAlarm(*seen.first, seen.second.size()));
    return found;
}

} // namespace faultline::precision
