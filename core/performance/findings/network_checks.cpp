#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/blocks/summary.h"
#include "core/performance/findings/checks.h"

#include <cmath>

namespace faultline::performance {

namespace {

Nanos timeLost(Nanos time, double bandwidth, double usual)
{
    return static_cast<Nanos>(static_cast<double>(time) * (1 - bandwidth / usual));
}

std::string bytesText(std::int64_t bytes)
{
    return formatBytes(static_cast<double>(bytes));
}

/// Each link with its traffic over all steps, among those of one run, kind of operation and transport, by size.
std::vector<std::vector<RankLink>> similarLinks(const JobFacts& job)
{
    using Ends = std::tuple<std::size_t, JobRank, MaybeNumber, MaybeNumber>;
    std::map<std::tuple<std::size_t, std::string, Transport>, std::map<Ends, RankLink>> sums;
    for (const RankLink& link : job.communication.links) {
        auto& family = sums[{job.runs.of(link.jobRank), link.kind, link.traffic.transport}];
        const auto [sum, isNew] = family.try_emplace({link.group, link.jobRank, link.targetInGroup, link.target}, link);
        if (!isNew)
            sum->second.traffic.add(link.traffic);
    }

    std::vector<std::vector<RankLink>> families;
    for (const auto& [key, family] : sums) {
        std::vector<RankLink> links;
        for (const auto& [ends, link] : family) {
            if (link.traffic.bytes >= job.limits.leastLinkBytes && link.traffic.transit > 0)
                links.push_back(link);
        }
        std::ranges::stable_sort(links, {}, [](const RankLink& link) { return link.traffic.bytes; });

        for (std::size_t index = 0; index < links.size(); ++index) {
            if (index == 0 || links[index].traffic.bytes > 2 * families.back().front().traffic.bytes)
                families.emplace_back();
            families.back().push_back(links[index]);
        }
    }
    return families;
}

std::optional<SliceId> slowestTransferOf(const JobFacts& job, const JobRank& jobRank,
                                         const std::function<bool(const Collective&)>& fits)
{
    const Collective* slowest = nullptr;
    for (const Collective& collective : job.communication.collectivesOf(jobRank)) {
        if (fits(collective) && (!slowest || collective.transferTime > slowest->transferTime))
            slowest = &collective;
    }
    return slowest ? slowest->slice : std::nullopt;
}

Finding slowLinkFinding(const JobFacts& job, const RankLink& link, double usual, std::size_t similarCount)
{
    const std::string transport(transportName(link.traffic.transport));
    const Message title =
        link.source && link.target
            ? msg("The %1 link from rank %2 to rank %3 is slow").with(transport, *link.source, *link.target)
            : msg("The %1 link from place %2 to place %3 of group %4 is slow")
                  .with(transport, link.sourceInGroup.value_or(0), link.targetInGroup.value_or(0),
                        job.communication.groups[link.group].label());

    return {
        .jobRank = link.jobRank,
        .cost = timeLost(link.traffic.transit, *link.traffic.bandwidth(), usual),
        .title = title,
        .measured = msg("%1 for %2 of %3; the median of %4 similar links is %5.")
                        .with(bandwidthText(*link.traffic.bandwidth()), bytesText(link.traffic.bytes), link.kind,
                              similarCount, bandwidthText(usual)),
        .threshold = msg("Below %1 of the median of links with the same transport and a similar size.")
                         .with(shareText(job.limits.slowLink)),
        .advice =
            link.traffic.transport == Transport::Rdma
                ? msg("Check the optical module, cable and switch port at both ends, and their counters of errors and "
                      "pause frames (hccn_tool).")
                : msg("Test the bandwidth between the two chips on an idle host. If it is slow there too, report it as "
                      "a hardware fault."),
        .slice = slowestTransferOf(
            job, link.jobRank, [&](const Collective& one) { return one.group == link.group && one.kind == link.kind; }),
        .bars = {{.label = msg("This link"),
                  .value = *link.traffic.bandwidth(),
                  .text = bandwidthText(*link.traffic.bandwidth()),
                  .tone = document::Tone::Slower},
                 {.label = msg("Similar links"),
                  .value = usual,
                  .text = bandwidthText(usual),
                  .tone = document::Tone::Quiet}}};
}

struct RankTraffic {
    JobRank jobRank;
    Traffic traffic;
    Nanos transferTime = 0;
};

/// Among ranks that moved a like amount.
void compareBandwidths(const JobFacts& job, std::vector<RankTraffic> ranks, bool isRdma, Found& found)
{
    std::vector<std::int64_t> sizes;
    for (const RankTraffic& rank : ranks)
        sizes.push_back(rank.traffic.bytes);
    const std::int64_t usualSize = medianOf(sizes);
    std::erase_if(ranks, [&](const RankTraffic& rank) {
        return rank.traffic.bytes * 2 < usualSize || rank.traffic.bytes > usualSize * 2;
    });
    if (ranks.size() < 2 || usualSize < job.limits.leastLinkBytes)
        return;

    found.hasRun = true;
    const auto bandwidthOf = [](const RankTraffic& rank) { return *rank.traffic.bandwidth(); };
    const auto [slowest, fastest] = std::ranges::minmax(ranks, {}, bandwidthOf);
    double mean = 0;
    for (const RankTraffic& rank : ranks)
        mean += bandwidthOf(rank) / static_cast<double>(ranks.size());
    if ((bandwidthOf(fastest) - bandwidthOf(slowest)) / mean < job.limits.bandwidthSpread)
        return;

    found.findings.push_back(
        {.jobRank = slowest.jobRank,
         .cost = timeLost(slowest.transferTime, bandwidthOf(slowest), mean),
         .title =
             msg("%1 has the lowest %2 bandwidth").with(slowest.jobRank.title(job.source), isRdma ? "RDMA" : "SDMA"),
         .measured =
             msg("%1, against a mean of %2 and a best of %3.")
                 .with(bandwidthText(bandwidthOf(slowest)), bandwidthText(mean), bandwidthText(bandwidthOf(fastest))),
         .threshold = msg("The ranks differ by %1 of the mean or more.").with(shareText(job.limits.bandwidthSpread)),
         .advice = msg("Look for its slow links in the matrix of the Communication page."),
         .slice = slowestTransferOf(job, slowest.jobRank,
                                    [&](const Collective& one) { return one.trafficOver(isRdma).bytes > 0; })});
}

std::optional<Finding> outliersAmong(const JobFacts& job, const std::vector<const Collective*>& similar)
{
    const auto lengthOf = [](const Collective* one) { return static_cast<double>(one->time.length()); };
    double mean = 0;
    double variance = 0;
    for (const Collective* one : similar)
        mean += lengthOf(one) / static_cast<double>(similar.size());
    for (const Collective* one : similar)
        variance += std::pow(lengthOf(one) - mean, 2) / static_cast<double>(similar.size());

    double lost = 0;
    std::size_t count = 0;
    for (const Collective* one : similar) {
        if (lengthOf(one) > mean + 3 * std::sqrt(variance)) {
            lost += lengthOf(one) - mean;
            ++count;
        }
    }

    const Collective& worst = **std::ranges::max_element(similar, {}, lengthOf);
    if (job.shareOf(static_cast<Nanos>(lost), worst.jobRank) < job.limits.leastOutlierCost)
        return std::nullopt;
    return Finding{
        .jobRank = worst.jobRank,
        .cost = static_cast<Nanos>(lost),
        .title = msg("Some transfers are much slower than similar ones"),
        .measured = msg("%1 of %2 %3 operations of %4 took up to %5 after all ranks had arrived; the mean is %6.")
                        .with(count, similar.size(), worst.kind, bytesText(*worst.payload),
                              durationText(worst.time.length()), durationText(static_cast<Nanos>(mean))),
        .threshold = msg("Over three standard deviations above the mean."),
        .advice = msg(
            "Look for other traffic on the network at these moments, and for errors and pause frames on the ports."),
        .slice = worst.slice};
}

bool hasTraffic(const JobFacts& job)
{
    return std::ranges::any_of(job.communication.collectives,
                               [](const Collective& one) { return !one.traffic.empty(); });
}

std::optional<Finding> smallPacketsOf(const JobFacts& job, const JobRank& jobRank, bool isRdma)
{
    const std::int64_t limit = isRdma ? job.limits.smallRdmaBytes : job.limits.smallSdmaBytes;
    const auto isSmall = [&](const Collective& one) {
        return one.trafficOver(isRdma).bytes > 0 && one.trafficOver(isRdma).bytes < limit;
    };
    std::size_t all = 0;
    std::size_t small = 0;
    Nanos time = 0;
    for (const Collective& collective : job.communication.collectivesOf(jobRank)) {
        if (collective.trafficOver(isRdma).bytes > 0)
            ++all;
        if (isSmall(collective)) {
            ++small;
            time += std::min(collective.transferTime, collective.time.length());
        }
    }
    if (all < job.limits.leastMatches ||
        static_cast<double>(small) <= job.limits.smallPackets * static_cast<double>(all))
        return std::nullopt;

    return Finding{
        .jobRank = jobRank,
        .cost = time,
        .title = msg("Many collectives move little data"),
        .measured = msg("%1 of %2 collectives moved less than %3 MB over %4.")
                        .with(small, all, limit / 1'000'000, isRdma ? "RDMA" : "SDMA"),
        .threshold = msg("Over %1 of the collectives on a transport. Joining them is taken to win half of their time.")
                         .with(shareText(job.limits.smallPackets)),
        .advice = job.traits.of(jobRank).phase == Phase::Training
                      ? msg("Use larger batches or gradient buckets, or accumulate gradients over several batches.")
                      : msg("Use larger batches, or join small collectives."),
        .slice = slowestTransferOf(job, jobRank, isSmall),
        .winnable = 0.5};
}

} // namespace

Found checkSlowLink(const JobFacts& job)
{
    constexpr std::size_t minSimilarLinks = 4;
    Found found = Found::lacksData();
    for (const std::vector<RankLink>& links : similarLinks(job)) {
        if (links.size() < minSimilarLinks)
            continue;

        found.hasRun = true;
        std::vector<double> bandwidths;
        for (const RankLink& link : links)
            bandwidths.push_back(*link.traffic.bandwidth());
        const double usual = medianOf(bandwidths);
        for (const RankLink& link : links) {
            if (link.traffic.bandwidth() < job.limits.slowLink * usual)
                found.findings.push_back(slowLinkFinding(job, link, usual, links.size()));
        }
    }
    return found;
}

Found checkUnevenBandwidth(const JobFacts& job)
{
    Found found = Found::lacksData();
    for (const bool isRdma : {false, true}) {
        std::map<std::size_t, std::vector<RankTraffic>> runs;
        for (const auto& [jobRank, time] : job.times) {
            RankTraffic sum{jobRank};
            for (const Collective& collective : job.communication.collectivesOf(jobRank)) {
                sum.traffic.add(collective.trafficOver(isRdma));
                sum.transferTime += std::min(collective.transferTime, collective.trafficOver(isRdma).transit);
            }
            if (sum.traffic.bandwidth() > 0)
                runs[job.runs.of(jobRank)].push_back(sum);
        }
        for (const auto& [run, ranks] : runs)
            compareBandwidths(job, ranks, isRdma, found);
    }
    return found;
}

Found checkSlowTransfers(const JobFacts& job)
{
    constexpr std::size_t leastForThreeSigma = 11;
    std::map<std::tuple<std::size_t, std::string, std::int64_t, std::size_t>, std::vector<const Collective*>> buckets;
    for (const std::vector<std::size_t>& match : job.communication.matches) {
        const Collective& last = job.communication.collectives[match.front()];
        if (last.payload && match.size() > 1 && job.communication.groups[last.group].isComplete())
            buckets[{job.runs.of(last.jobRank), last.kind, *last.payload, match.size()}].push_back(&last);
    }

    Found found = Found::lacksData();
    for (const auto& [key, similar] : buckets) {
        found.hasRun |= similar.size() >= leastForThreeSigma;
        if (const std::optional<Finding> finding = outliersAmong(job, similar))
            found.findings.push_back(*finding);
    }
    return found;
}

Found checkSmallPackets(const JobFacts& job)
{
    Found found{.hasRun = hasTraffic(job)};
    for (const auto& [jobRank, time] : job.times) {
        for (const bool isRdma : {false, true}) {
            if (const std::optional<Finding> finding = smallPacketsOf(job, jobRank, isRdma))
                found.findings.push_back(*finding);
        }
    }
    return found;
}

Found checkRetransmission(const JobFacts& job)
{
    const std::vector<Collective>& all = job.communication.collectives;
    const auto rdmaTime = [&](std::size_t part) { return all[part].trafficOver(true).transit; };
    std::map<JobRank, std::vector<std::size_t>> stalled;
    for (const std::vector<std::size_t>& match : job.communication.matches) {
        const std::size_t worst = std::ranges::max(match, {}, rdmaTime);
        if (all[match.front()].time.length() >= job.limits.retransmission &&
            rdmaTime(worst) > job.limits.retransmission)
            stalled[all[worst].jobRank].push_back(worst);
    }

    Found found{.hasRun = hasTraffic(job)};
    for (const auto& [jobRank, parts] : stalled) {
        Nanos cost = 0;
        for (const std::size_t part : parts)
            cost += std::min(rdmaTime(part), all[part].time.length());

        const std::size_t worst = std::ranges::max(parts, {}, rdmaTime);
        found.findings.push_back(
            {.jobRank = jobRank,
             .cost = cost,
             .title = msg("%1 had to send RDMA packets again: a network fault").with(jobRank.title(job.source)),
             .measured = msg("Its RDMA transfers in %1 took %2. Such collectives: %3.")
                             .with(all[worst].name, durationText(rdmaTime(worst)), parts.size()),
             .threshold = msg("A collective and its RDMA transit both last over %1.")
                              .with(durationText(job.limits.retransmission)),
             .advice =
                 msg("Check the link state, the error counters and the flow control (PFC) of this rank's port and its "
                     "switch."),
             .slice = all[worst].slice});
    }
    return found;
}

Found checkByteAlignment(const JobFacts& job)
{
    Found found = Found::lacksData();
    for (const auto& [jobRank, time] : job.times) {
        Nanos unaligned = 0;
        Nanos copying = 0;
        Nanos cost = 0;
        for (const Collective& collective : job.communication.collectivesOf(jobRank)) {
            found.hasRun |= collective.split && !collective.isProfilers;
            unaligned += collective.unalignedTime;
            copying += collective.trafficOver(false).transit;
            cost += std::min(collective.unalignedTime, collective.transferTime);
        }
        if (unaligned == 0)
            continue;

        found.findings.push_back(
            {.jobRank = jobRank,
             .cost = cost,
             .title = msg("Collectives copy sizes that are not a multiple of 512 bytes"),
             .measured = msg("Such copies take %1 of all time in SDMA copies.")
                             .with(shareText(static_cast<double>(unaligned) / static_cast<double>(copying))),
             .threshold =
                 msg("Any copy between chips of over 512 bytes. Aligning is taken to win a quarter of their time."),
             .advice = msg("Pad the tensors or buckets so that each rank's part is a multiple of 512 bytes."),
             .slice = slowestTransferOf(job, jobRank, [](const Collective& one) { return one.unalignedTime > 0; }),
             .winnable = 0.25});
    }
    return found;
}

Found checkContention(CaptureFacts& facts)
{
    NameMeanings<bool> isMatmul(facts.scan,
                                [](const std::string& name) { return contains(lowerCase(name), "matmul"); });
    std::vector<TimeRange> matmuls;
    for (const Kernel& kernel : facts.kernels) {
        if (isMatmul(kernel.name) || isMatmul(kernel.type))
            matmuls.push_back(kernel.time);
    }
    matmuls = unionOf(std::move(matmuls));

    bool canTell = false;
    std::size_t count = 0;
    Nanos cost = 0;
    const Collective* slowest = nullptr;
    for (const Collective& collective : facts.job.communication.collectivesOf(facts.jobRank)) {
        const Traffic sdma = collective.trafficOver(false);
        canTell |= sdma.transit > 0 && !facts.kernels.empty();
        if (sdma.bytes < facts.limits.leastLinkBytes || sdma.transit == 0 ||
            sdma.bandwidth() >= facts.limits.contendedBandwidth || overlapOf(matmuls, collective.time) == 0)
            continue;

        ++count;
        cost += timeLost(collective.transferTime, *sdma.bandwidth(), facts.limits.contendedBandwidth);
        if (!slowest || sdma.bandwidth() < slowest->trafficOver(false).bandwidth())
            slowest = &collective;
    }
    if (!slowest)
        return {.hasRun = canTell};

    return Found::one(
        {.jobRank = facts.jobRank,
         .cost = cost,
         .title = msg("Collectives are slow while a matmul runs"),
         .measured = msg("Collectives that ran during a matmul reached only %1 over SDMA. Such collectives: %2.")
                         .with(bandwidthText(*slowest->trafficOver(false).bandwidth()), count),
         .threshold = msg("Below %1, for 1 MB or more.").with(bandwidthText(facts.limits.contendedBandwidth)),
         .advice = msg(
             "Both need the memory's bandwidth. Measure the step with and without this overlap, and keep the faster."),
         .slice = slowest->slice});
}

} // namespace faultline::performance
