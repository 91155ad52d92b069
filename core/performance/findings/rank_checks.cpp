#include "core/performance/findings/checks.h"
#include "core/performance/findings/late_ranks.h"

#include <set>

namespace faultline::performance {

namespace {

struct Lateness {
    std::size_t votes = 0;    ///< The collectives in which it was an outlier.
    std::size_t arrivals = 0; ///< Those for which it was late at all.
    std::size_t matches = 0;
    Nanos caused = 0;
    Nanos worst = 0;
    const std::vector<std::size_t>* worstMatch = nullptr;
    const Collective* worstPart = nullptr;
};

/// The schedule decides which stage comes last to such a collective.
bool spansStages(const JobFacts& job, const std::vector<std::size_t>& match)
{
    const auto stageOf = [&job](std::size_t part) {
        return job.layout.of(job.communication.collectives[part].jobRank).stage();
    };
    return std::ranges::any_of(match, [&](std::size_t part) { return stageOf(part) != stageOf(match.front()); });
}

std::map<JobRank, Lateness> measureLateness(const JobFacts& job)
{
    const std::vector<Collective>& all = job.communication.collectives;
    std::map<JobRank, Lateness> jobRanks;
    std::vector<Nanos> durations;
    for (const std::vector<std::size_t>& match : job.communication.matches) {
        durations.clear();
        for (const std::size_t part : match) {
            durations.push_back(all[part].time.length());
            Lateness& late = jobRanks[all[part].jobRank];
            if (match.size() > 1)
                ++late.matches;
        }

        if (match.size() < 2 || waitForAbsent(job, match) > 0 || spansStages(job, match))
            continue;

        // The last rank holds up the others even where it is no outlier.
        const std::size_t outliers = countLateRanks(durations, job.limits);
        const std::size_t lateCount = std::max<std::size_t>(1, outliers);
        for (std::size_t place = 0; place < lateCount; ++place) {
            const Nanos waited = durations[lateCount] - durations[place];
            if (waited < job.limits.leastLateness)
                break;
            Lateness& late = jobRanks[all[match[place]].jobRank];
            if (outliers > 0)
                ++late.votes;
            ++late.arrivals;
            late.caused += waited;
            if (waited > late.worst) {
                late.worst = waited;
                late.worstMatch = &match;
                late.worstPart = &all[match[place]];
            }
        }
    }
    return jobRanks;
}

/// Ranks that take turns at being last are jitter, not a slow rank.
bool standsOut(const JobRank& jobRank, const std::map<JobRank, Lateness>& jobRanks, const JobFacts& job)
{
    const Lateness& late = jobRanks.at(jobRank);
    std::vector<Nanos> others;
    for (const std::size_t part : *late.worstMatch) {
        if (const JobRank& peer = job.communication.collectives[part].jobRank; peer != jobRank)
            others.push_back(jobRanks.at(peer).caused);
    }
    return late.caused >= 2 * medianOf(others);
}

/// Waiting that the peers' computing hides costs nothing, and lateness that lasts through several collectives counts
/// once.
Nanos costOfLateness(const JobFacts& job, const JobRank& jobRank, const Lateness& late)
{
    const auto exposedOf = [&](const JobRank& one) {
        std::optional<Nanos> total;
        for (const StepRow& row : job.steps.wholeRowsOf(one)) {
            if (row.notOverlapped)
                total = total.value_or(0) + *row.notOverlapped;
        }
        return total;
    };

    std::vector<Nanos> ofPeers;
    for (const std::size_t part : *late.worstMatch) {
        const JobRank& peer = job.communication.collectives[part].jobRank;
        if (peer == jobRank)
            continue;
        if (const std::optional<Nanos> exposed = exposedOf(peer))
            ofPeers.push_back(*exposed);
    }
    const std::optional<Nanos> own = exposedOf(jobRank);
    if (ofPeers.empty() || !own)
        return late.caused;
    return std::clamp<Nanos>(medianOf(ofPeers) - *own, 0, late.caused);
}

/// The pipeline stage of each rank that has one.
std::map<JobRank, std::int64_t> stagesOfRanks(const JobFacts& job)
{
    std::map<MaybeNumber, std::int64_t> ofRanks;
    for (const std::vector<std::int64_t>& ranks : job.steps.stages) {
        for (const std::int64_t rank : ranks)
            ofRanks[rank] = ranks.front();
    }

    std::map<JobRank, std::int64_t> stages;
    for (const auto& [jobRank, time] : job.times) {
        const auto sends = std::ranges::any_of(job.communication.collectivesOf(jobRank), &Collective::isPointToPoint);
        if (ofRanks.contains(jobRank.rank)) {
            stages[jobRank] = ofRanks[jobRank.rank];
        } else if (const MaybeNumber stage = job.layout.of(jobRank).placeIn("pp")) {
            stages[jobRank] = *stage;
        } else if (!sends) {
            stages[jobRank] = 0;
        }
    }
    return stages;
}

/// By how much one rank stands off from the median, summed over the steps in which the spread is too wide.
struct Excess {
    Nanos total = 0;
    std::size_t steps = 0;
    double widest = 0;
    const StepRow* row = nullptr;
    Nanos median = 0;
};

using StepFigure = std::optional<Nanos> StepRow::*;

/// `describe` gets a finding that has all but its title and advice.
Found checkSpread(const JobFacts& job, StepFigure figure, bool blamesLowest,
                  const std::function<void(Finding&, const Message&)>& describe)
{
    const std::vector<std::vector<const StepRow*>> groups = comparableSteps(job);
    std::map<JobRank, Excess> jobRanks;
    for (std::vector<const StepRow*> rows : groups) {
        std::ranges::stable_sort(rows, {},
                                 [&](const StepRow* row) { return *(row->*figure) * (blamesLowest ? 1 : -1); });
        const double spread = static_cast<double>(std::abs(*(rows.back()->*figure) - *(rows.front()->*figure))) /
                              static_cast<double>(std::max<Nanos>(1, *meanOf(rows).deviceSpan()));
        if (spread <= job.limits.spread)
            continue;

        const Nanos median = *(rows[rows.size() / 2]->*figure);
        Excess& excess = jobRanks[rows.front()->jobRank];
        excess.total += std::abs(*(rows.front()->*figure) - median);
        ++excess.steps;
        if (spread > excess.widest) {
            excess.widest = spread;
            excess.row = rows.front();
            excess.median = median;
        }
    }

    Found found{.hasRun = !groups.empty()};
    for (const auto& [jobRank, excess] : jobRanks) {
        if (job.shareOf(excess.total, jobRank) < job.limits.leastOutlierCost)
            continue;

        Finding& finding = found.findings.emplace_back(Finding{.jobRank = jobRank, .cost = excess.total});
        finding.measured = msg("%1 against a median of %2; the ranks differ by %3 of that step. Such steps: %4.")
                               .with(durationText(*(excess.row->*figure)), durationText(excess.median),
                                     shareText(excess.widest), excess.steps);
        finding.threshold =
            msg("The ranks of a pipeline stage differ by over %1 of a step.").with(shareText(job.limits.spread));
        if (const std::optional<TimeRange> time = excess.row->time())
            finding.time = {*time, jobRank.capture};
        describe(finding, jobRank.title(job.source));
    }
    return found;
}

} // namespace

std::vector<std::vector<const StepRow*>> comparableSteps(const JobFacts& job)
{
    // Our figures and the profiler's may cover different kernels, so they are not mixed.
    const bool isMixed = !job.steps.cutShort.empty() || std::ranges::any_of(job.steps.rows, &StepRow::isProfilers);
    std::set<JobRank> withProfilers;
    std::vector<const StepRow*> rows;
    if (isMixed) {
        for (const StepRow& row : job.steps.profilersRows) {
            withProfilers.insert(row.jobRank);
            rows.push_back(&row);
        }
    }
    for (const StepRow& row : job.steps.rows) {
        if (!withProfilers.contains(row.jobRank))
            rows.push_back(&row);
    }

    const std::map<JobRank, std::int64_t> stages = stagesOfRanks(job);
    std::map<std::tuple<std::size_t, MaybeNumber, std::int64_t, bool>, std::vector<const StepRow*>> byKey;
    for (const StepRow* row : rows) {
        if (row->deviceSpan() > 0 && stages.contains(row->jobRank))
            byKey[{job.runs.of(row->jobRank), row->step, stages.at(row->jobRank), row->isProfilers}].push_back(row);
    }

    std::vector<std::vector<const StepRow*>> groups;
    for (auto& [key, group] : byKey) {
        if (group.front()->jobRank != group.back()->jobRank)
            groups.push_back(std::move(group));
    }
    return groups;
}

Found checkSlowRank(const JobFacts& job)
{
    const std::map<JobRank, Lateness> jobRanks = measureLateness(job);
    Found found = Found::lacksData();
    for (const auto& [jobRank, late] : jobRanks) {
        if (late.matches < job.limits.leastMatches)
            continue;

        found.hasRun = true;
        if (late.votes == 0 || job.shareOf(late.caused, jobRank) < job.limits.mediumPriority ||
            !standsOut(jobRank, jobRanks, job))
            continue;

        // Its peers may have computed while they waited, as the stages of a pipeline do.
        const Nanos cost = costOfLateness(job, jobRank, late);
        if (cost == 0)
            continue;

        const LateReason reason = whyLate(job, *late.worstPart, late.worst);
        found.findings.push_back(
            {.jobRank = jobRank,
             .cost = cost,
             .title = msg("Slow rank: the other ranks wait for %1").with(jobRank.title(job.source)),
             .measured = joined({msg("It arrived late at %1 of %2 collectives, by up to %3.")
                                     .with(late.arrivals, late.matches, durationText(late.worst)),
                                 reason.text},
                                " "),
             .threshold = msg("One rank arrives late at collectives, and the others wait for it for %1 of the step "
                              "time or more.")
                              .with(shareText(job.limits.mediumPriority)),
             .advice =
                 msg("Fix what slows this rank down; the others are only waiting. If it is host-bound, check its data, "
                     "disk and CPU binding. If it is device-bound, check its share of the work and its clock."),
             .slice = reason.slice ? reason.slice : late.worstPart->slice});
    }
    return found;
}

Found checkAbsentRank(const JobFacts& job)
{
    struct Waiting {
        Nanos total = 0;
        Nanos longest = 0;
        const Collective* part = nullptr;
    };

    Found found = Found::lacksData();
    std::map<std::size_t, Waiting> groups;
    for (const std::vector<std::size_t>& match : job.communication.matches) {
        const Collective& last = job.communication.collectives[match.front()];
        found.hasRun |= last.split.has_value();
        if (const Nanos wait = waitForAbsent(job, match); wait > 0) {
            Waiting& waiting = groups[last.group];
            waiting.total += wait;
            if (wait > waiting.longest) {
                waiting.longest = wait;
                waiting.part = &last;
            }
        }
    }

    for (const auto& [number, waiting] : groups) {
        const CommGroup& group = job.communication.groups[number];
        if (job.shareOf(waiting.total, waiting.part->jobRank) < job.limits.highPriority)
            continue;

        found.findings.push_back(
            {.jobRank = waiting.part->jobRank,
             .cost = waiting.total,
             .title = msg("The job seems to wait for a rank that is not in this case"),
             .measured = msg("%1 took %2 or more on every rank here, of which %3 was transfer. The case holds %4 of at "
                             "least %5 "
                             "ranks of its group.")
                             .with(waiting.part->name, durationText(waiting.part->time.length()),
                                   durationText(waiting.part->transferTime), group.jobRanks.size(), group.leastSize),
             .threshold = msg("Waits of over three times the transfer, which take %1 of the step time or more.")
                              .with(shareText(job.limits.highPriority)),
             .advice = msg("Open the profiles of all ranks together, to learn which one is the slow rank, and why."),
             .slice = waiting.part->slice});
    }
    return found;
}

Found checkUnevenComputing(const JobFacts& job)
{
    return checkSpread(job, &StepRow::computing, false, [](Finding& finding, const Message& who) {
        finding.title = msg("%1 computes longer than similar ranks").with(who);
        finding.advice = msg("Compare it with a normal rank. Different shapes mean uneven work, such as longer "
                             "sequences or busier experts. Equal shapes point to its clock or its chip.");
    });
}

Found checkUnevenCommunication(const JobFacts& job)
{
    return checkSpread(job, &StepRow::notOverlapped, true, [](Finding& finding, const Message& who) {
        finding.title = msg("%1 is probably a slow rank: it spends the least time in communication").with(who);
        finding.advice = msg(
            "Compare it with a normal rank on the Cluster page, to see whether it computes longer or is idle longer.");
    });
}

Found checkUnevenFree(const JobFacts& job)
{
    return checkSpread(job, &StepRow::free, false, [](Finding& finding, const Message& who) {
        finding.title = msg("%1 is idle longer than similar ranks").with(who);
        finding.advice = msg("Its host dispatches more slowly. Look for other load on that host, bind the process to "
                             "its own cores, and check its data.");
    });
}

Nanos waitForAbsent(const JobFacts& job, const std::vector<std::size_t>& match)
{
    constexpr Nanos leastWait = 1'000'000;
    const Collective& last = job.communication.collectives[match.front()];
    const Nanos beyondTransfer = last.time.length() - last.transferTime;
    const bool isPlain = last.transferTime > 0 && beyondTransfer > leastWait && beyondTransfer / 3 > last.transferTime;
    return isPlain && !job.communication.groups[last.group].isComplete() ? beyondTransfer : 0;
}

} // namespace faultline::performance
