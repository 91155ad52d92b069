#include "core/performance/findings/evidence.h"

#include "core/performance/findings/checks.h"

#include <cmath>

namespace faultline::performance {

namespace {

using EvidenceBars = std::vector<document::EvidenceBar>;

document::EvidenceBar barOfTime(Message label, std::optional<Nanos> time, document::Tone tone, bool isReference = false)
{
    return {.label = std::move(label),
            .value = static_cast<double>(time.value_or(0)),
            .text = readable(cellOf(time), ColumnType::Duration),
            .tone = tone,
            .isReference = isReference};
}

/// The part in which the rank has most to spare over a normal one.
EvidenceBars barsAgainstNormalRank(const Cluster& cluster, std::size_t place)
{
    const std::optional<std::size_t> normalPlace = cluster.normalRankFor(place);
    if (!normalPlace)
        return {};

    const ClusterRank& own = cluster.ranks[place];
    const ClusterRank& normal = cluster.ranks[*normalPlace];
    const auto excessIn = [&](StepPart part) {
        return timeOf(own.step, part).value_or(0) - timeOf(normal.step, part).value_or(0);
    };
    const StepPart part =
        excessIn(StepPart::Computing) > excessIn(StepPart::Idle) ? StepPart::Computing : StepPart::Idle;
    return {barOfTime(msg("%1: %2").with(own.title, nameOf(part)), timeOf(own.step, part), toneOf(part)),
            barOfTime(msg("%1: %2").with(normal.title, nameOf(part)), timeOf(normal.step, part), toneOf(part), true)};
}

bool isAboutOneRank(const Finding& finding)
{
    return finding.id == "slow_rank" || finding.id == "uneven_computing" || finding.id == "uneven_free" ||
           finding.id == "uneven_communication";
}

/// The gain beside the part of the step that it comes out of.
EvidenceBars barsWithinStep(const Finding& finding, const StepRow& step)
{
    static const std::map<std::string, StepPart> parts = {{"absent_rank", StepPart::Exposed},
                                                          {"sync_calls", StepPart::Idle},
                                                          {"op_compile", StepPart::Idle},
                                                          {"memory_calls", StepPart::Idle},
                                                          {"dataloader", StepPart::Idle},
                                                          {"gc", StepPart::Idle},
                                                          {"suspected_gc", StepPart::Idle},
                                                          {"ai_cpu", StepPart::Computing},
                                                          {"conversions", StepPart::Computing},
                                                          {"block_num", StepPart::Computing},
                                                          {"no_bound", StepPart::Computing},
                                                          {"fusible", StepPart::Computing},
                                                          {"expert_imbalance", StepPart::Computing},
                                                          {"environment", StepPart::Idle},
                                                          {"pipeline_bubble", StepPart::Exposed}};
    const StepPart part = parts.contains(finding.id) ? parts.at(finding.id) : StepPart::StepTime;
    if (!finding.gain || !timeOf(step, part))
        return {};

    const Message whole = part == StepPart::StepTime ? nameOf(part) : msg("%1, in all").with(nameOf(part));
    return {barOfTime(msg("This cause"), finding.gain, toneOf(part)),
            barOfTime(whole, timeOf(step, part), toneOf(part), true)};
}

EvidenceBars barsOfFinding(const Finding& finding, bool makesRankSlow, const Cluster& cluster, std::size_t place)
{
    const StepRow& step = cluster.ranks[place].step;
    if (!step.idle)
        return {};
    if (makesRankSlow)
        return barsAgainstNormalRank(cluster, place);
    if (finding.id == "host_bound")
        return {barOfTime(nameOf(StepPart::Idle), step.idle, document::Tone::Idle),
                barOfTime(nameOf(StepPart::Computing), step.computing, document::Tone::Computing)};
    if (finding.id == "exposed_communication")
        return {barOfTime(nameOf(StepPart::Exposed), step.notOverlapped, document::Tone::ExposedCommunication),
                barOfTime(msg("Overlapped"), step.overlapped, document::Tone::Communication)};
    return barsWithinStep(finding, step);
}

} // namespace

void addEvidence(std::vector<Finding>& findings, const Cluster& cluster)
{
    std::set<std::size_t> causesOfSlowRanks;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        if (isAboutOneRank(findings[index]))
            causesOfSlowRanks.insert({index, findings[index].cause.value_or(index)});
    }

    for (std::size_t index = 0; index < findings.size(); ++index) {
        Finding& finding = findings[index];
        const std::optional<std::size_t> place = cluster.find(finding.jobRank);
        if (!place || !finding.bars.empty())
            continue;

        finding.bars = barsOfFinding(finding, causesOfSlowRanks.contains(index), cluster, *place);
    }
}

} // namespace faultline::performance
