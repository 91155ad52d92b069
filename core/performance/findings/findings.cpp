#include "core/performance/findings/findings.h"

#include "core/case/query/source_line.h"
#include "core/performance/cluster/cluster.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/findings/causes.h"
#include "core/performance/findings/checks.h"
#include "core/performance/findings/evidence.h"
#include "core/performance/steps/steps.h"

#include <set>

namespace faultline::performance {

namespace {

/// A check looks at the job, at each capture, or at both.
struct CheckEntry {
    std::string id;
    Message subject;
    Message needs;
    Found (*ofJob)(const JobFacts&) = nullptr;
    Found (*ofCapture)(CaptureFacts&) = nullptr;
    bool namesEach = false; ///< Its findings are about different things, and are not folded into one.
};

std::vector<CheckEntry> allChecks()
{
    const Message ranks = msg("the profiles of two or more ranks of one job");
    const Message stages = msg("the steps of two or more ranks of one pipeline stage");
    const Message pipeline = msg("the steps of ranks in two or more pipeline stages");
    const Message hccl = msg("HCCL tasks: profiler_level=ProfilerLevel.Level1");
    const Message kernels = msg("kernels: ProfilerActivity.NPU");
    const Message types = msg("kernel types: profiler_level=ProfilerLevel.Level1");
    const Message cann = msg("CANN calls: profiler_level=ProfilerLevel.Level1, and the trace or database");
    const Message operators = msg("framework operators: ProfilerActivity.CPU, and the trace or database");
    const Message frequency = msg("the counter AI Core Freq, from the trace or database");

    // clang-format off
    return {
        {"slow_rank", msg("Slow rank"), ranks, checkSlowRank, nullptr, true},
        {"absent_rank", msg("Waiting for a rank that is not in the case"), hccl, checkAbsentRank},
        {"uneven_computing", msg("Computing time across ranks"), stages, checkUnevenComputing},
        {"uneven_communication", msg("Communication time across ranks"), stages, checkUnevenCommunication},
        {"uneven_free", msg("Idle time across ranks"), stages, checkUnevenFree},
        {"stage_imbalance", msg("Computing time across pipeline stages"), pipeline, checkStageImbalance},
        {"pipeline_bubble", msg("The bubble of a pipeline"), pipeline, checkPipelineBubble},
        {"expert_imbalance", msg("The experts' load across ranks"), ranks, checkExpertImbalance},
        {"exposed_communication", msg("Exposed communication"), kernels, checkExposedCommunication},
        {"slow_link", msg("A link that is slower than similar ones"), msg("HCCL tasks of four or more similar links: ProfilerLevel.Level1"),
            checkSlowLink, nullptr, true},
        {"uneven_bandwidth", msg("Bandwidth across ranks"), msg("HCCL tasks of two or more ranks: ProfilerLevel.Level1"),
            checkUnevenBandwidth},
        {"slow_transfers", msg("Collectives that are much slower than similar ones"), msg("eleven or more collectives of one size on all ranks"),
            checkSlowTransfers},
        {"small_packets", msg("Small packets"), hccl, checkSmallPackets},
        {"retransmission", msg("RDMA retransmission"), hccl, checkRetransmission},
        {"byte_alignment", msg("Copies that are not aligned"), msg("HCCL tasks: ProfilerLevel.Level1, and the trace or database"),
            checkByteAlignment},
        {"contention", msg("Matmul and communication competing"),
            msg("kernels and HCCL tasks: ProfilerLevel.Level1"), nullptr, checkContention},
        {"host_bound", msg("Host-bound"), kernels, checkHostBoundBySummary, checkHostBound},
        {"sync_calls", msg("Synchronization calls"), cann, nullptr, checkSyncCalls},
        {"op_compile", msg("Operators compiled at run time"), cann, nullptr, checkOpCompile},
        {"memory_calls", msg("Allocating and freeing device memory"), cann, nullptr, checkMemoryCalls},
        {"dataloader", msg("The data loader"), msg("ProfilerActivity.CPU or mstx=True, and the trace or database"), nullptr,
            checkDataloader},
        {"checkpoint", msg("Saving checkpoints"), msg("MSTX ranges: mstx=True"), nullptr, checkCheckpoints},
        {"gc", msg("Python's garbage collection"), msg("records of garbage collections: gc_detect_threshold=1"), nullptr, checkGarbageCollection},
        {"suspected_gc", msg("Long gaps without calls on the host"), cann, nullptr, checkSuspectedCollection},
        {"sync_batch_norm", msg("SyncBatchNorm"), operators, nullptr, checkSyncBatchNorm},
        {"environment", msg("Settings for debugging"), msg("the environment in profiler_metadata.json, which torch_npu writes"), nullptr, checkEnvironment},
        {"fusible", msg("Formulas that could be fused"), kernels, nullptr, checkFusible},
        {"slow_kernel", msg("Kernels that are slower than others with the same work"), msg("the shapes of kernels: profiler_level=ProfilerLevel.Level1"), nullptr, checkSlowKernel},
        {"ai_cpu", msg("Kernels on the AI CPU"), types, nullptr, checkAiCpu},
        {"conversions", msg("Cast, TransData and Transpose"), kernels, nullptr, checkConversions},
        {"frequency_drop", msg("AI Core frequency during cube kernels"), msg("kernel types and the counter AI Core Freq: ProfilerLevel.Level1"),
            nullptr, checkFrequencyDrop},
        {"frequency_levels", msg("AI Core frequency levels"), frequency, nullptr, checkFrequencyLevels},
        {"block_num", msg("Blocks that leave cores unused"),
            msg("kernels of static shape at ProfilerLevel.Level1, and PROF_*/device_*/info.json.N"), nullptr, checkBlockCount},
        {"no_bound", msg("Kernels that use little of every compute pipe"), msg("kernels of static shape, and aic_metrics=AiCMetrics.PipeUtilization"),
            nullptr, checkNoBound},
    };
    // clang-format on
}

/// A GPU's trace has none of what the others need, whatever its options.
std::vector<CheckEntry> checksThatApply(const JobTraits& traits)
{
    static const std::set<std::string> forAnyDevice = {
        "slow_rank",       "uneven_computing", "uneven_communication", "uneven_free",
        "stage_imbalance", "pipeline_bubble",  "expert_imbalance",     "exposed_communication",
        "slow_transfers",  "host_bound",       "dataloader",           "sync_batch_norm",
        "conversions"};
    std::vector<CheckEntry> checks = allChecks();
    if (!traits.captures.empty() &&
        std::ranges::all_of(traits.captures, [](const auto& capture) { return capture.second.isGpu; }))
        std::erase_if(checks, [](const CheckEntry& check) { return !forAnyDevice.contains(check.id); });
    return checks;
}

void addSourceLines(std::vector<Finding>& findings, const Case& source)
{
    SliceReader reader(source);
    for (Finding& finding : findings) {
        if (const std::string line = finding.slice ? sourceLineOf(reader, *finding.slice) : ""; !line.empty())
            finding.measured = joined({finding.measured, msg("The longest comes from %1.").with(line)}, " ");
    }
}

std::map<JobRank, Nanos> timesOfRanks(const Case& source, const StepBreakdown& steps,
                                      const Communication& communication)
{
    std::map<JobRank, Nanos> times;
    for (const StepRow& row : steps.rows) {
        if (!times.contains(row.jobRank))
            times[row.jobRank] = steps.timeOf(row.jobRank);
    }
    for (const Capture& capture : source.captures()) {
        Nanos& time = times[JobRank::of(capture)];
        if (time == 0)
            time = capture.time.value_or(TimeRange()).length();
    }
    for (const Collective& last : communication.collectives) {
        if (!times.contains(last.jobRank))
            times[last.jobRank] = communication.collectivesOf(last.jobRank).back().time.end - last.time.begin;
    }
    return times;
}

std::map<std::size_t, double> highestFrequenciesOf(const Case& source, const Runs& runs)
{
    std::map<std::size_t, double> highest;
    for (const TrackId id : source.tracksWhere([](const Track& track) { return track.layer == Layer::Frequency; })) {
        const Capture& capture = source.capture(id.capture);
        double& ofRun = highest[runs.of(JobRank::of(capture))];
        ofRun = std::max(ofRun, capture.index.tracks[id.index].highest);
    }
    return highest;
}

CheckOutcome::Status statusOf(const Found& result)
{
    if (!result.findings.empty())
        return CheckOutcome::Found;
    return result.hasRun ? CheckOutcome::Passed : CheckOutcome::LacksData;
}

Message nameOfStatus(CheckOutcome::Status status)
{
    switch (status) {
    case CheckOutcome::Found:
        return msg("found");
    case CheckOutcome::Passed:
        return msg("passed");
    case CheckOutcome::LacksData:
        return msg("lacks data");
    }
    return {};
}

bool costsMore(const Finding& left, const Finding& right)
{
    return left.cost > right.cost;
}

/// One for each run and subject, or the costliest few if each names another thing.
std::vector<Finding> mergeFindings(const CheckEntry& check, const JobFacts& job, std::vector<Finding> findings)
{
    constexpr std::size_t maxNamed = 5;
    std::ranges::stable_sort(findings, costsMore);

    std::vector<Finding> kept;
    std::map<std::pair<std::size_t, std::string>, std::size_t> placesOfRuns;
    for (Finding& finding : findings) {
        const MaybeNumber rank = finding.jobRank.rank;
        const auto [place, isNew] =
            placesOfRuns.try_emplace({job.runs.of(finding.jobRank), finding.subject}, kept.size());
        if (isNew || (check.namesEach && kept.size() < maxNamed)) {
            place->second = kept.size();
            kept.push_back(std::move(finding));
        }
        if (rank)
            kept[place->second].ranks.push_back(*rank);
    }

    std::map<std::string, int> usesOfKeys;
    for (Finding& finding : kept) {
        std::ranges::sort(finding.ranks);
        finding.ranks.erase(std::ranges::unique(finding.ranks).begin(), finding.ranks.end());
        finding.id = check.id;
        finding.key = check.id;
        if (check.namesEach && finding.jobRank.rank)
            finding.key += ':' + std::to_string(*finding.jobRank.rank);
        if (!finding.subject.empty())
            finding.key += ':' + finding.subject;
        if (const int use = ++usesOfKeys[finding.key]; use > 1)
            finding.key += '/' + std::to_string(use);
        if (const double share = job.shareOf(finding.cost.value_or(0), finding.jobRank); share > 0)
            finding.share = share;
    }
    return kept;
}

/// These say less about a rank than another finding does.
void dropRepeats(Findings& findings)
{
    const std::vector<Finding> all = findings.found;
    const auto isRepeatOf = [&](const Finding& finding, std::string_view lesser, std::string_view greater) {
        return finding.id == lesser && std::ranges::any_of(all, [&](const Finding& other) {
                   return other.id == greater && other.jobRank == finding.jobRank;
               });
    };
    std::erase_if(findings.found, [&](const Finding& finding) {
        return isRepeatOf(finding, "uneven_communication", "slow_rank") ||
               isRepeatOf(finding, "frequency_levels", "frequency_drop") ||
               isRepeatOf(finding, "uneven_bandwidth", "slow_link");
    });
}

} // namespace

Message nameOf(Priority priority)
{
    switch (priority) {
    case Priority::Low:
        return msg("low");
    case Priority::Medium:
        return msg("medium");
    case Priority::High:
        return msg("high");
    }
    return {};
}

Message Finding::describePlace(const Case& source) const
{
    std::vector<Message> parts = {jobRank.title(source)};
    if (share)
        parts.push_back(msg("costs %1 of its time").with(shareText(*share)));
    if (ranks.size() > 1)
        parts.push_back(msg("found on ranks %1").with(rankRanges(ranks)));
    return joined(parts, ", ");
}

std::vector<std::size_t> Findings::causes() const
{
    // The findings are sorted by gain, so the first one that belongs to a cause gives it its place.
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < found.size(); ++index) {
        const std::size_t cause = found[index].cause.value_or(index);
        if (std::ranges::count(places, cause) == 0)
            places.push_back(cause);
    }
    return places;
}

std::vector<std::size_t> Findings::symptomsOf(std::size_t cause) const
{
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (found[index].cause == cause)
            places.push_back(index);
    }
    return places;
}

bool Findings::isFolded(std::size_t cause) const
{
    const auto isMinor = [this](std::size_t place) { return found[place].isMinor; };
    return isMinor(cause) && std::ranges::all_of(symptomsOf(cause), isMinor);
}

std::size_t Findings::skippedCount() const
{
    return static_cast<std::size_t>(std::ranges::count(checks, CheckOutcome::LacksData, &CheckOutcome::status));
}

Message Findings::headline() const
{
    const std::size_t lacking = skippedCount();
    if (lacking == checks.size())
        return msg("No check could run: the case holds no profile that they can use.");

    const std::vector<std::size_t> all = causes();
    const auto causeCount =
        static_cast<std::size_t>(std::ranges::count_if(all, [this](std::size_t cause) { return !isFolded(cause); }));
    const Message count = causeCount == 0 ? msg("No findings") : counted(causeCount, msg("%1 cause"), msg("%1 causes"));
    const Message pattern = lacking == 0 ? msg("%1. All %2 checks ran.") : msg("%1. Checks skipped: %3 of %2.");
    return pattern.with(count, checks.size(), lacking);
}

std::vector<std::pair<Message, std::vector<const CheckOutcome*>>> Findings::lackingChecks() const
{
    std::vector<std::pair<Message, std::vector<const CheckOutcome*>>> byNeed;
    for (const CheckOutcome& check : checks) {
        if (check.status != CheckOutcome::LacksData)
            continue;
        const auto known = std::ranges::find_if(byNeed, [&](const auto& entry) { return entry.first == check.needs; });
        if (known == byNeed.end())
            byNeed.push_back({check.needs, {&check}});
        else
            known->second.push_back(&check);
    }
    return byNeed;
}

Findings findProblems(const OpenCase& openCase, const Thresholds& thresholds, Progress& progress)
{
    const Case& source = openCase.source();
    JobFacts job{.source = source,
                 .runs = openCase.runs(),
                 .steps = stepsOf(openCase, progress),
                 .communication = communicationOf(openCase, progress),
                 .limits = thresholds,
                 .progress = progress,
                 .openCase = openCase,
                 .traits = traitsOf(openCase, progress),
                 .layout = layoutOf(openCase, progress),
                 .cluster = clusterOf(openCase, progress)};
    job.times = timesOfRanks(source, job.steps, job.communication);
    job.highestFrequencies = highestFrequenciesOf(source, job.runs);

    progress.setActivity(msg("Running the checks"));
    const std::vector<CheckEntry> checks = checksThatApply(job.traits);
    auto ofCaptures = mapCaptures(source, Scope().capturesOf(source), progress, [&](CaptureScan& scan) {
        CaptureFacts facts(job, scan);
        std::vector<Found> results;
        for (const CheckEntry& check : checks)
            results.push_back(check.ofCapture ? check.ofCapture(facts) : Found::lacksData());
        return results;
    });

    Findings findings;
    for (std::size_t index = 0; index < checks.size(); ++index) {
        const CheckEntry& check = checks[index];
        Found all = check.ofJob ? check.ofJob(job) : Found::lacksData();
        for (std::vector<Found>& results : ofCaptures) {
            all.hasRun |= results[index].hasRun;
            std::ranges::move(results[index].findings, std::back_inserter(all.findings));
        }

        std::erase_if(all.findings, [](const Finding& finding) { return finding.cost == 0; });
        findings.checks.push_back(
            {.id = check.id, .subject = check.subject, .status = statusOf(all), .needs = check.needs});
        std::ranges::move(mergeFindings(check, job, std::move(all.findings)), std::back_inserter(findings.found));
    }

    dropRepeats(findings);

    addGains(findings.found, job);
    std::ranges::stable_sort(findings.found, std::greater(), &Finding::gain);
    nameRemediesOfHeavyStages(findings.found);
    linkSymptomsToCauses(findings.found, job);
    addEvidence(findings.found, job.cluster);
    addSourceLines(findings.found, source);
    return findings;
}

Table findingTable(const Findings& findings)
{
    using enum ColumnType;
    Table table = tableByRank({{"id", msg("Check")},
                               {"priority", msg("Priority")},
                               {"cost_ns", msg("Cost"), Duration, msg("Summed over all recorded steps.")},
                               {"share", msg("Share"), Share},
                               {"title", msg("Finding")},
                               {"ranks", msg("Ranks"), IntegerList},
                               {"measured", msg("Measured")},
                               {"threshold", msg("Threshold")},
                               {"advice", msg("What to change")},
                               {"slice_id", msg("Slice"), Identifier},
                               {"gain_ns", msg("Can save"), Duration, definitionOfGain()},
                               {"part_of", msg("Symptom of")},
                               {"key", msg("Key")}});
    for (const Finding& finding : findings.found) {
        TableRow& row = table.rows.emplace_back(
            rowOfRank(finding.jobRank,
                      {finding.id, nameOf(finding.priority), cellOf(finding.cost), cellOf(finding.share), finding.title,
                       listCell(finding.ranks), finding.measured, finding.threshold, finding.advice,
                       finding.slice ? Cell(finding.slice->number()) : Cell(), cellOf(finding.gain),
                       finding.cause ? Cell(findings.found[*finding.cause].id) : Cell(), finding.key}));
        row.slice = finding.slice;
        row.time = finding.time;
    }
    return table;
}

Table checkTable(const Findings& findings)
{
    Table table{
        {{"id", msg("Check")}, {"subject", msg("Subject")}, {"status", msg("Result")}, {"needs", msg("Needs")}}};
    for (const CheckOutcome& check : findings.checks) {
        const Cell needs = check.status == CheckOutcome::LacksData ? Cell(check.needs) : Cell();
        table.rows.push_back({{check.id, check.subject, nameOfStatus(check.status), needs}});
    }
    return table;
}

const Findings& findingsOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<Findings>(progress, [&] { return findProblems(openCase, {}, progress); });
}

} // namespace faultline::performance
