#include "core/performance/compare/run_comparison.h"

#include "core/base/units.h"
#include "core/performance/compare/run_fitness.h"
#include "core/performance/compare/run_profile.h"
#include "core/performance/compare/sequence_match.h"
#include "core/performance/compare/step_noise.h"
#include "core/performance/steps/steps.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace faultline::performance {

// Compares two runs of a job. In each pair below, the base comes first and the new run second.
//
// Each run is reduced to a profile: for each key, such as a kernel type, its time in each step. Runs differ in their
// numbers of ranks and steps, so a row compares the means for one step of one rank:
//
//     MatMul   base: 800 ms over 2 ranks and 4 steps = 100 ms   new: 480 ms over 2 ranks and 2 steps = 120 ms
//
// The spread between the base's steps tells whether those 20 ms are noise (step_noise.h). Whatever makes the runs unfit
// to compare, such as a damaged file, becomes the `obstacle`, and then there is no verdict (run_fitness.h).

namespace {

constexpr std::size_t longestSequence = 50'000;

using RunPair = std::array<RunProfile, 2>;

std::vector<JobRank> ranksIn(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    std::set<JobRank> jobRanks;
    for (const Capture* capture : scope.capturesOf(openCase.source()))
        jobRanks.insert(JobRank::of(*capture));
    for (const StepRow& row : stepsOf(openCase, progress).rows) {
        if (scope.has(row.jobRank))
            jobRanks.insert(row.jobRank);
    }
    return {jobRanks.begin(), jobRanks.end()};
}

/// Ranks of a pipeline do different work, so those that only one run has would distort its means.
void keepCommonRanks(std::array<std::vector<JobRank>, 2>& jobRanks, std::vector<Message>& notes)
{
    std::array<std::set<MaybeNumber>, 2> ranks;
    for (std::size_t side = 0; side < 2; ++side)
        std::ranges::transform(jobRanks[side], std::inserter(ranks[side], ranks[side].end()), &JobRank::rank);
    if (std::ranges::none_of(ranks[0], [&](MaybeNumber rank) { return ranks[1].contains(rank); }))
        return;

    for (std::size_t side = 0; side < 2; ++side) {
        std::vector<std::int64_t> unpaired;
        const auto isUnpaired = [&](MaybeNumber rank) { return rank && !ranks[1 - side].contains(rank); };
        for (const MaybeNumber rank : ranks[side]) {
            if (isUnpaired(rank))
                unpaired.push_back(*rank);
        }
        std::erase_if(jobRanks[side], [&](const JobRank& jobRank) { return isUnpaired(jobRank.rank); });
        if (unpaired.empty())
            continue;
        const Message note = side == 0 ? msg("Ranks that only the base has are left out: %1.")
                                       : msg("Ranks that only the new run has are left out: %1.");
        notes.push_back(note.with(rankRanges(unpaired)));
    }
}

/// Operators that are matched share a key.
RunPair alignedSequences(const std::array<std::vector<std::pair<std::string, KeyTimes>>, 2>& calls,
                         const Progress& progress)
{
    std::map<std::string, std::size_t> numbers;
    std::array<std::vector<std::size_t>, 2> names;
    for (std::size_t side = 0; side < 2; ++side) {
        if (calls[side].size() > longestSequence)
            throw Error(msg("A step has more than %1 operators, which is the limit for a comparison in sequence.")
                            .with(longestSequence));
        for (const auto& [name, times] : calls[side])
            names[side].push_back(numbers.try_emplace(name, numbers.size()).first->second);
    }

    std::map<std::size_t, std::size_t> placesInBase;
    for (const auto& [inBase, inChanged] : matchSequences(names[0], names[1], progress))
        placesInBase[inChanged] = inBase;

    const auto positionOf = [&](std::size_t side, std::size_t place) {
        if (side == 0)
            return std::to_string(place + 1);
        if (placesInBase.contains(place))
            return std::to_string(placesInBase[place] + 1);
        return fmt::format("new {}", place + 1);
    };
    RunPair runs;
    for (std::size_t side = 0; side < 2; ++side) {
        for (std::size_t place = 0; place < calls[side].size(); ++place) {
            const auto& [name, times] = calls[side][place];
            runs[side].keys[{name, positionOf(side, place)}] = times;
            runs[side].ranksInSteps[std::nullopt] = 1;
        }
    }
    return runs;
}

const KeyTimes& timesOfKey(const RunProfile& run, const CompareKey& key)
{
    static const KeyTimes none;
    const auto found = run.keys.find(key);
    return found == run.keys.end() ? none : found->second;
}

RunComparison::Row rowOfKey(const RunPair& runs, const CompareKey& key)
{
    const KeyTimes& base = timesOfKey(runs[0], key);
    const KeyTimes& changed = timesOfKey(runs[1], key);
    const bool hasDetail = key.size() > 1 && !key[1].empty();
    return {.name = hasDetail ? key[0] + " [" + key[1] + "]" : key[0],
            .base = runs[0].mean(base.total),
            .changed = runs[1].mean(changed.total),
            .isNoise = isWithinNoise(runs[0].timesOfSteps(base), runs[1].timesOfSteps(changed))};
}

double medianStepOf(const RunProfile& run)
{
    std::vector<double> times = run.timesOfSteps(timesOfKey(run, wholeStepKey()));
    std::ranges::sort(times);
    return times.empty() ? 0 : (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2;
}

Table emptyComparison(CompareBy by)
{
    using enum ColumnType;
    Table table{keyColumnsOf(by)};
    table.columns.insert(table.columns.end(), {{"base_ns", msg("Base"), Duration},
                                               {"new_ns", msg("New"), Duration},
                                               {"difference_ns", msg("Difference"), Change},
                                               {"ratio", msg("Ratio"), Real},
                                               {"within_noise", msg("Within Noise"), Flag},
                                               {"only_in", msg("Only in")},
                                               {"base_count", msg("Base Count"), Real},
                                               {"new_count", msg("New Count"), Real},
                                               {"base_mean_ns", msg("Base Avg"), Duration},
                                               {"new_mean_ns", msg("New Avg"), Duration},
                                               {"base_min_ns", msg("Base Min"), Duration},
                                               {"new_min_ns", msg("New Min"), Duration},
                                               {"base_max_ns", msg("Base Max"), Duration},
                                               {"new_max_ns", msg("New Max"), Duration}});
    return table;
}

TableRow cellsOfKey(const RunPair& runs, const CompareKey& key, const RunComparison::Row& row)
{
    const KeyTimes& base = timesOfKey(runs[0], key);
    const KeyTimes& changed = timesOfKey(runs[1], key);
    const auto whole = [](double time) { return std::int64_t{std::llround(time)}; };
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };

    Cell ratio;
    if (row.base > 0)
        ratio = rounded(row.changed / row.base);
    else if (row.changed == 0)
        ratio = 1.0;
    Cell onlyIn;
    if (base.count == 0)
        onlyIn = msg("new");
    else if (changed.count == 0)
        onlyIn = msg("base");

    TableRow cells{.slice = changed.longestSlice};
    std::ranges::transform(key, std::back_inserter(cells.cells), cellUnlessEmpty);
    cells.cells.insert(cells.cells.end(), {whole(row.base), whole(row.changed), whole(row.changed) - whole(row.base),
                                           ratio, row.isNoise ? flagCell(*row.isNoise) : Cell(), onlyIn,
                                           rounded(runs[0].mean(base.count)), rounded(runs[1].mean(changed.count))});

    for (const KeyTimes* times : {&base, &changed})
        cells.cells.push_back(times->count > 0 ? Cell(times->total / times->count) : Cell());
    for (const auto figure : {&KeyTimes::shortest, &KeyTimes::longest}) {
        for (const KeyTimes* times : {&base, &changed})
            cells.cells.push_back(times->count > 0 ? Cell(times->*figure) : Cell());
    }
    return cells;
}

void noteLimits(const RunPair& runs, bool haveNothingInCommon, RunComparison& result)
{
    std::vector<Message>& notes = result.table.notes;
    for (std::size_t side = 0; side < 2; ++side) {
        if (runs[side].keys.empty())
            notes.push_back(side == 0 ? msg("The base holds nothing of this kind to compare.")
                                      : msg("The new run holds nothing of this kind to compare."));
    }
    if (runs[0].keys.empty() || runs[1].keys.empty())
        return;

    if (haveNothingInCommon)
        notes.push_back(msg("The two runs have nothing in common in this view."));
    if (runs[0].ranksInSteps.contains(std::nullopt) != runs[1].ranksInSteps.contains(std::nullopt))
        notes.push_back(msg("Only one run has steps; all of the other counts as one step."));
    if (runs[0].ranksInSteps.size() < 3)
        notes.push_back(msg("With fewer than three steps in the base, the noise from step to step is not known."));
}

void fillComparison(RunComparison& result, const RunPair& runs)
{
    const bool haveNothingInCommon =
        std::ranges::none_of(runs[0].keys, [&](const auto& entry) { return runs[1].keys.contains(entry.first); });
    noteLimits(runs, haveNothingInCommon, result);
    if (haveNothingInCommon && !result.obstacle)
        result.obstacle = msg("the runs have nothing in common in this view");
    if (runs[0].keys.empty() || runs[1].keys.empty())
        return;

    std::vector<std::pair<CompareKey, RunComparison::Row>> rows;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto& [key, times] : runs[side].keys) {
            if (side == 0 || !runs[0].keys.contains(key))
                rows.emplace_back(key, rowOfKey(runs, key));
        }
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [](const auto& entry) { return std::abs(entry.second.changed - entry.second.base); });
    for (const auto& [key, row] : rows) {
        result.table.rows.push_back(cellsOfKey(runs, key, row));
        result.rows.push_back(row);
    }
}

/// Overlap hides time. Preparing lies within the step before, and Free grows whenever faster kernels wait for the host.
void markHarmlessParts(RunComparison& result)
{
    const bool hasStepGrown =
        result.stepTime && result.stepTime->changed > result.stepTime->base * 1.01 && result.stepTime->isNoise != true;
    for (RunComparison::Row& row : result.rows)
        row.mayGrow = row.name == "Overlapped" || row.name == "Preparing" || (row.name == "Free" && !hasStepGrown);
}

std::optional<StepRow> meanStepOfRanks(const OpenCase& openCase, const std::vector<JobRank>& jobRanks, MaybeNumber step,
                                       Progress& progress)
{
    std::vector<StepRow> means = meanSteps(stepsOf(openCase, progress), {.step = step});
    std::erase_if(means, [&](const StepRow& row) { return !std::ranges::binary_search(jobRanks, row.jobRank); });
    return meanOfMeasured(means);
}

/// Notes it if the runs were profiled at different levels. Returns what kernels can be compared by in both.
KernelKeys compareProfilerLevels(RunComparison& result, const ComparedRun& base, const ComparedRun& changed,
                                 CompareBy by, const Progress& progress)
{
    const std::optional<bool> baseHasTypes = recordsKernelTypes(base, progress);
    const std::optional<bool> changedHasTypes = recordsKernelTypes(changed, progress);
    const bool onlyOneHasTypes = baseHasTypes && changedHasTypes && baseHasTypes != changedHasTypes;
    const bool areLevelsKnown = !profilerLevelOf(base).empty() && !profilerLevelOf(changed).empty();
    result.haveOtherLevels = onlyOneHasTypes || (areLevelsKnown && profilerLevelOf(base) != profilerLevelOf(changed));
    if (result.haveOtherLevels)
        result.table.notes.push_back(
            msg("The runs were profiled at different levels, and a higher level slows a job."));
    if (onlyOneHasTypes && !result.obstacle && (by == CompareBy::Shape || by == CompareBy::Class))
        result.obstacle = msg("only one run records the types and shapes of its kernels");
    return onlyOneHasTypes ? KernelKeys::Names : KernelKeys::Types;
}

} // namespace

CompareBy usualComparison(const Case& base, const Case& changed)
{
    const auto ranOnGpu = [](const Case& source) {
        return !source.tracksWhere([](const Track& track) { return track.layerTitle == "GPU"; }).empty();
    };
    return ranOnGpu(base) == ranOnGpu(changed) ? CompareBy::Type : CompareBy::Operator;
}

RunComparison compareRuns(const OpenCase& base, const OpenCase& changed, CompareBy by, const Scope& baseScope,
                          const Scope& changedScope, Progress& progress)
{
    RunComparison result{emptyComparison(by)};
    std::array jobRanks = {ranksIn(base, baseScope, progress), ranksIn(changed, changedScope, progress)};
    const ComparedRun baseRun{.openCase = base, .jobRanks = jobRanks[0], .isOneRank = baseScope.rank.has_value()};
    const ComparedRun changedRun{
        .openCase = changed, .jobRanks = jobRanks[1], .isOneRank = changedScope.rank.has_value()};
    keepCommonRanks(jobRanks, result.table.notes);

    result.obstacle = damageIn(baseRun, progress);
    if (!result.obstacle)
        result.obstacle = damageIn(changedRun, progress);
    if (result.obstacle)
        result.table.notes.push_back(msg("The figures may mislead, since %1.").with(*result.obstacle));
    else
        result.obstacle = ranksMissingFrom(baseRun, changedRun, progress);

    result.isOfKernels = by == CompareBy::Type || by == CompareBy::Operator || by == CompareBy::Sequence;
    const KernelKeys kernelKeys = compareProfilerLevels(result, baseRun, changedRun, by, progress);

    progress.setActivity(msg("Comparing the runs"));
    const auto profiles = [&](CompareBy view) {
        return RunPair{profileOfRun(base, jobRanks[0], baseScope.step, view, kernelKeys, progress),
                       profileOfRun(changed, jobRanks[1], changedScope.step, view, kernelKeys, progress)};
    };
    result.meanSteps = {meanStepOfRanks(base, jobRanks[0], baseScope.step, progress),
                        meanStepOfRanks(changed, jobRanks[1], changedScope.step, progress)};
    const RunPair steps = profiles(CompareBy::Step);
    if (steps[0].keys.contains(wholeStepKey()) && steps[1].keys.contains(wholeStepKey())) {
        result.stepTime = rowOfKey(steps, wholeStepKey());
        result.medianSteps = {medianStepOf(steps[0]), medianStepOf(steps[1])};
    }

    if (by == CompareBy::Sequence) {
        const std::array sequences = {operatorSequence(base, jobRanks[0], baseScope.step, progress),
                                      operatorSequence(changed, jobRanks[1], changedScope.step, progress)};
        fillComparison(result, alignedSequences(sequences, progress));
    } else {
        fillComparison(result, profiles(by));
    }
    if (by == CompareBy::Step)
        markHarmlessParts(result);
    for (const RunComparison::Row& row : result.rows)
        result.baseTotal += row.base;
    if (result.stepTime)
        result.baseTotal = std::min(result.baseTotal, result.stepTime->base);
    return result;
}

} // namespace faultline::performance
