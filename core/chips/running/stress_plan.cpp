#include "core/chips/running/stress_plan.h"

#include "core/base/result.h"
#include "core/base/units.h"
#include "core/chips/results/raw_values.h"

#include <fmt/format.h>

namespace faultline::chips {

namespace {

constexpr std::int64_t workspaceMegabytes = 10 << 10;

bool hasSlot(const std::vector<HostChip>& chips, std::int64_t slot)
{
    return std::ranges::count(chips, slot, &HostChip::slot) > 0;
}

std::string slotListOf(const std::vector<HostChip>& chips)
{
    std::vector<std::int64_t> physicalIds;
    std::ranges::transform(chips, std::back_inserter(physicalIds), &HostChip::slot);
    return fmt::to_string(fmt::join(physicalIds, ", "));
}

/// A container's process may not be listed, and while a profiler runs the load reads 0. So all three must say idle.
std::optional<Message> whyNotIdle(const HostChip& chip)
{
    constexpr std::int64_t maxIdlePercent = 5;
    constexpr std::int64_t maxIdleMegabytes =
        4608; // The driver keeps about 3,400 for itself, and more on larger chips.
    constexpr std::int64_t maxIdlePercentOfMemory = 6;

    const hosts::Chip& reading = chip.reading;
    const std::optional<std::int64_t> used = reading.hbmTotal ? reading.hbmUsed : reading.ddrUsed;
    const std::int64_t total = reading.hbmTotal.value_or(reading.ddrTotal.value_or(0));
    if (!reading.processes.empty())
        return msg("Chip %1 is in use by process %2.").with(chip.slot, reading.processes.front().pid);
    if (!reading.aiCorePercent || !used)
        return msg("The load or the memory of chip %1 cannot be read, so it may be in use. Check it with npu-smi info.")
            .with(chip.slot);
    if (*reading.aiCorePercent > maxIdlePercent ||
        *used > std::max(maxIdleMegabytes, total * maxIdlePercentOfMemory / 100))
        return msg("Chip %1 is in use: its load is %2%, and %3 MB of its memory are taken. The job may run in another "
                   "container.")
            .with(chip.slot, *reading.aiCorePercent, formatCount(*used));
    return std::nullopt;
}

class StressPlanner {
public:
    StressPlanner(const StressRequest& request, const Progress& progress)
        : m_plan{request},
          m_test(m_plan.test()),
          m_host(request.reader.host),
          m_progress(progress),
          m_outside(stressFactsOf(request.outsideReader().host, progress)),
          m_inside(m_host.container.empty() ? m_outside : stressFactsOf(m_host, progress))
    {}

    StressPlan plan()
    {
        m_plan.ownName = m_outside["name"];
        m_plan.hostTime = Moment::parse(m_inside["now"]).value_or(Moment::now());
        m_plan.checkedAt = std::chrono::steady_clock::now();
        m_plan.version = m_inside[std::string(m_test.tool)];
        m_plan.nodes = deviceNodesIn(m_outside);
        m_all = readHostChips(m_plan.request.outsideReader(), m_plan.nodes, m_progress);

        chooseChips();
        checkTool();
        std::ranges::copy(obstaclesTo(m_test, m_chosen, m_all), std::back_inserter(m_plan.obstacles));
        makeSteps();
        if (m_test.changesVoltage && m_plan.obstacles.empty())
            addCautions();
        return m_plan;
    }

private:
    /// Where the test runs. Nothing if a container was not given the chip.
    std::optional<std::int64_t> logicalIdOf(const HostChip& chip) const
    {
        const std::vector<std::int64_t> nodes = deviceNodesIn(m_inside);
        if (nodes == m_plan.nodes)
            return chip.logical;
        const auto node = std::ranges::find(nodes, chip.slot);
        return node == nodes.end() ? std::nullopt : std::optional(node - nodes.begin());
    }

    void chooseChips()
    {
        const std::vector<std::int64_t>& physicalIds = m_plan.request.physicalIds;
        std::ranges::copy_if(m_all, std::back_inserter(m_chosen), [&](const HostChip& chip) {
            return logicalIdOf(chip) && (physicalIds.empty() || std::ranges::count(physicalIds, chip.slot) > 0);
        });

        const auto missing =
            std::ranges::find_if(physicalIds, [this](std::int64_t slot) { return !hasSlot(m_chosen, slot); });
        if (missing != physicalIds.end())
            m_plan.obstacles.push_back(
                msg("There is no chip %1 on %2. The host has: %3.").with(*missing, m_host.title(), slotListOf(m_all)));
        else if (m_chosen.empty())
            m_plan.obstacles.push_back(msg("The container was given no chip."));
        else if (m_test.name == "hccs" && m_chosen.size() < 2)
            m_plan.obstacles.push_back(msg("hccs tests the links between chips, so it needs at least two."));
    }

    void checkTool()
    {
        const TorchRelease release = m_test.tool == torchTool ? torchReleaseOf(m_plan.version) : TorchRelease::Unknown;
        if (std::ranges::count(m_inside.all("has"), m_test.tool) == 0)
            m_plan.obstacles.push_back(m_test.tool == torchTool
                                           ? msg("The python3 of %1 has no torch_npu. Choose the Python or the "
                                                 "container that has it, or a test of asys or ascend-dmi.")
                                                 .with(m_host.title())
                                           : msg("There is no %1 on %2.").with(m_test.tool, m_host.title()));
        else if (release == TorchRelease::WithoutTest)
            m_plan.obstacles.push_back(
                msg("torch_npu %1 has no stress test. It came with 6.0.RC3.").with(m_plan.version));
        else if (m_test.name == "hccs" && release != TorchRelease::Unknown && release < TorchRelease::SevenTwoOrLater)
            m_plan.obstacles.push_back(msg("torch_npu %1 has no hccs test. It came with 7.2.").with(m_plan.version));
    }

    /// One status of ascend-dmi stands for all its chips, and torch_npu wants to be the host's only job.
    void makeSteps()
    {
        if (m_test.name == "hccs") {
            addStep(m_chosen, logicalIdsOf(m_chosen));
        } else if (m_test.tool == asysTool && m_chosen.size() == m_all.size()) {
            addStep(m_chosen, {}); // Without a device, asys tests all.
        } else {
            for (const HostChip& chip : m_chosen)
                addStep({chip}, logicalIdsOf({chip}));
        }
    }

    std::vector<std::int64_t> logicalIdsOf(const std::vector<HostChip>& chips) const
    {
        std::vector<std::int64_t> ids;
        for (const HostChip& chip : chips)
            ids.push_back(logicalIdOf(chip).value_or(0));
        return ids;
    }

    void addStep(const std::vector<HostChip>& chips, const std::vector<std::int64_t>& devices)
    {
        m_plan.steps.push_back({.chips = chips, .command = stressCommandOf(m_test, devices, m_plan.request.seconds)});
    }

    void addCautions()
    {
        m_plan.cautions.push_back(msg("This test changes the chips' voltage. Killing it, or a job that starts "
                                      "meanwhile, can leave that changed."));
        if (readVoltages(m_plan.request.outsideReader().host, {m_chosen.front()}, m_progress).begin()->second.empty())
            m_plan.cautions.push_back(
                msg("The voltage cannot be read before and after, since that needs asys and root on bare metal."));
    }

    StressPlan m_plan;
    const StressTest& m_test;
    hosts::Host m_host;
    const Progress& m_progress;
    hosts::PrintedFacts m_outside;
    hosts::PrintedFacts m_inside;
    std::vector<HostChip> m_all;
    std::vector<HostChip> m_chosen;
};

} // namespace

hosts::DeviceReader StressRequest::outsideReader() const
{
    hosts::DeviceReader outside = reader;
    outside.host.container.clear();
    return outside;
}

void StressRequest::check() const
{
    const StressTest& chosen = stressTestNamed(test);
    if (seconds && !chosen.leastSeconds)
        throw Error(msg("The length of %1 cannot be chosen.").with(test));
    if (seconds && (seconds < chosen.leastSeconds || seconds > longestStressSeconds))
        throw Error(
            msg("%1 runs for %2 to %3 seconds.").with(test, chosen.leastSeconds.value_or(0), longestStressSeconds));
    if (chosen.tool == asysTool && !reader.host.container.empty())
        throw Error(msg("asys runs outside containers. Leave the container out."));
}

Message StressPlan::summary() const
{
    std::vector<HostChip> chips;
    for (const StressStep& step : steps)
        std::ranges::copy(step.chips, std::back_inserter(chips));
    const std::string tool = fmt::format("{}{}{}", test().tool, version.empty() ? "" : " ", version);
    const Message pattern =
        chips.size() == 1 ? msg("Run %1 (%2) on chip %3 of %4, %5.") : msg("Run %1 (%2) on chips %3 of %4, %5.");
    const Message rounds = request.rounds == 1 ? msg("once") : msg("%1 times").with(request.rounds);
    return pattern.with(request.test, tool, slotListOf(chips), request.reader.host.title(), rounds);
}

StressPlan planStressTests(const StressRequest& request, const Progress& progress)
{
    request.check();
    return StressPlanner(request, progress).plan();
}

/// The vendor asks for an idle host for the tests that change the voltage.
std::vector<Message> obstaclesTo(const StressTest& test, const std::vector<HostChip>& chosen,
                                 const std::vector<HostChip>& all)
{
    std::vector<Message> obstacles;
    if (!all.empty() && !all.front().gaps.empty())
        obstacles.push_back(msg("The chips may be in use, since their reading is not complete. %1 If npu-smi info "
                                "never shows more, run the test by hand, and enter it with faultline stress import.")
                                .with(joined(all.front().gaps, " ")));
    for (const HostChip& chip : chosen) {
        if (!hasSlot(all, chip.slot))
            obstacles.push_back(msg("The driver no longer lists chip %1.").with(chip.slot));
    }

    for (const HostChip& chip : all) {
        const hosts::Chip& reading = chip.reading;
        const bool isChosen = hasSlot(chosen, chip.slot);
        const bool mustBeIdle = isChosen || test.changesVoltage;
        const std::optional<Message> busy = mustBeIdle ? whyNotIdle(chip) : std::nullopt;
        if (isChosen && isUnsupportedOn(test, chip.identity.model))
            obstacles.push_back(
                msg("Chip %1 is a %2, which does not support %3.").with(chip.slot, chip.identity.model, test.name));
        else if (busy)
            obstacles.push_back(isChosen ? *busy : msg("%1 This test needs an idle host.").with(*busy));
        else if (isChosen && test.changesVoltage && reading.hbmUsed && reading.hbmTotal &&
                 *reading.hbmTotal - *reading.hbmUsed < workspaceMegabytes)
            obstacles.push_back(msg("Chip %1 has %2 MB of memory free, and the test needs 10 GiB.")
                                    .with(chip.slot, formatCount(*reading.hbmTotal - *reading.hbmUsed)));
    }
    return obstacles;
}

} // namespace faultline::chips
