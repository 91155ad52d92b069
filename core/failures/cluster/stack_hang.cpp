// Ranks with equal stacks form a group, and the innermost frames tell what the group does:
//
//   ranks 0 and 1   all_reduce < sync_gradients     waiting for ranks
//   rank 2          all_reduce < forward            waiting for ranks
//   rank 3          wait < get < next_batch         stuck on the host
//
// The culprit is the group that is not waiting, which need not be the smallest.

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/failures/cluster/silent_hang.h"

#include <algorithm>
#include <utility>

namespace faultline::failures {

namespace {

enum class Doing : std::uint8_t { StuckOnHost, Unknown, WaitingForRanks, WaitingForDevice };

struct StackGroup {
    const Clue* stack = nullptr;
    Doing doing = Doing::Unknown;
    std::vector<ProcessId> processes;

    std::string innermostFunction() const
    {
        return stack->field("frames").substr(0, stack->field("frames").find(" ("));
    }
};

Doing doingOfStack(const std::string& frames)
{
    static const RE2 forRanks(
        R"(distributed_c10d\.py|distributed/rendezvous\.py|shm_broadcast\.py|mindspore/communication/)", RE2::Latin1);
    static const RE2 forDevice(R"(\Asynchronize \()", RE2::Latin1);
    static const RE2 onHost(
        R"(dataloader\.py|[(/](?:queue|socket|ssl|selectors|threading|subprocess|shutil|serialization|connection|synchronize)\.py)"
        R"(|filelock|file_baton|cpp_extension|triton/|te_fusion/|\btbe/)",
        RE2::Latin1);
    if (RE2::PartialMatch(frames, forRanks))
        return Doing::WaitingForRanks;
    if (RE2::PartialMatch(frames, forDevice))
        return Doing::WaitingForDevice;

    // Many a main function runs inside a thread or a process pool, so only the innermost frames count here.
    constexpr std::size_t innermostCount = 3;
    const std::vector<std::string_view> lines = split(frames, '\n');
    const auto innermost = std::span(lines).first(std::min(innermostCount, lines.size()));
    const bool isOnHost =
        std::ranges::any_of(innermost, [](std::string_view frame) { return RE2::PartialMatch(frame, onHost); });
    return isOnHost || contains(frames, "dataloader.py") ? Doing::StuckOnHost : Doing::Unknown;
}

Message textOfDoing(Doing doing)
{
    switch (doing) {
    case Doing::StuckOnHost:
        return msg("stuck on the host");
    case Doing::WaitingForRanks:
        return msg("waiting for ranks");
    case Doing::WaitingForDevice:
        return msg("waiting for its device");
    case Doing::Unknown:
        break;
    }
    return msg("computing, or inside a call");
}

/// The innermost frame outside Python's library and PyTorch.
std::string usersFrameOf(const std::string& frames)
{
    static const RE2 library(
        R"(\((?:torch(?:_npu)?/|multiprocessing/|concurrent/|<|(?:queue|socket|ssl|selectors|threading|subprocess|shutil|contextlib)\.py))",
        RE2::Latin1);
    const std::vector<std::string_view> lines = split(frames, '\n');
    const auto own =
        std::ranges::find_if(lines, [](std::string_view frame) { return !RE2::PartialMatch(frame, library); });
    return std::string(own == lines.end() ? lines.front() : *own);
}

struct StackGroups {
    std::vector<StackGroup> still; ///< The suspects come first, and of those the smallest group.
    std::set<ProcessId> moving;    ///< Their snapshots differ.
    bool hasSecondSnapshot = false;
};

/// On an NPU a collective returns at once, and the rank blocks in a later line of its own, such as `loss.item()`.
/// So where no stack shows a wait, a line that most ranks share is taken for one.
void markSharedLineAsWait(std::vector<StackGroup>& groups, std::size_t rankCount)
{
    const auto waits = [](const StackGroup& group) { return group.doing >= Doing::WaitingForRanks; };
    if (groups.size() < 2 || std::ranges::any_of(groups, waits))
        return;
    for (StackGroup& group : groups) {
        if (group.doing == Doing::Unknown && group.processes.size() * 2 > rankCount)
            group.doing = Doing::WaitingForDevice;
    }
}

/// The ranks of a job that runs are each somewhere else, and few of them wait.
bool looksLikeRunningJob(const StackGroups& groups)
{
    std::size_t rankCount = 0;
    std::size_t aloneAtWork = 0;
    for (const StackGroup& group : groups.still) {
        rankCount += group.processes.size();
        aloneAtWork += group.doing == Doing::Unknown && group.processes.size() == 1 ? 1 : 0;
    }
    return !groups.hasSecondSnapshot && aloneAtWork * 2 > rankCount;
}

StackGroups groupStacks(Job& job)
{
    StackGroups groups;
    std::map<ProcessId, const Clue*> lastStacks;
    for (const Clue* clue : job.index().clues(ClueKind::RankState)) {
        if (clue->field("form") != "stack")
            continue;
        const std::string file = clue->rank || clue->pid ? "" : clue->line.file.substr(clue->line.file.rfind('/') + 1);
        const ProcessId process =
            job.findOrAdd({.rank = clue->rank, .pid = clue->pid, .address = file}, clue->origin, true);
        const Clue* earlier = std::exchange(lastStacks[process], clue);
        // Two tools spell one stack differently, so only snapshots in one file compare.
        if (!earlier || earlier->line.file != clue->line.file)
            continue;
        groups.hasSecondSnapshot = true;
        if (earlier->field("frames") != clue->field("frames"))
            groups.moving.insert(process);
    }

    std::map<std::string, std::size_t> placeOfStack;
    for (const auto& [process, stack] : lastStacks) {
        if (groups.moving.contains(process))
            continue;
        const auto [place, isNew] = placeOfStack.try_emplace(stack->field("frames"), groups.still.size());
        if (isNew)
            groups.still.push_back({.stack = stack, .doing = doingOfStack(stack->field("frames"))});
        groups.still[place->second].processes.push_back(process);
    }
    markSharedLineAsWait(groups.still, lastStacks.size());
    std::ranges::stable_sort(groups.still, {},
                             [](const StackGroup& group) { return std::pair(group.doing, group.processes.size()); });
    return groups;
}

/// All wait for ranks, but in different kinds of collectives.
HoldUp divergenceInStacks(const Job& job, const std::vector<StackGroup>& groups)
{
    static const RE2 pointToPoint("send|recv|wait", RE2::Latin1);
    const StackGroup& fewest = groups.front();
    const StackGroup& most = groups.back();
    const bool areCollectives = fewest.doing == Doing::WaitingForRanks && most.doing == Doing::WaitingForRanks &&
                                !RE2::PartialMatch(fewest.innermostFunction() + most.innermostFunction(), pointToPoint);
    if (groups.size() != 2 || !areCollectives || fewest.innermostFunction() == most.innermostFunction())
        return {};
    return {.reason = "diverged",
            .culprits = fewest.processes.size() < most.processes.size() ? fewest.processes : std::vector<ProcessId>(),
            .clause = msg("%1 called %2 in %3, but the others called %4.")
                          .with(titleOfProcesses(job, fewest.processes), fewest.innermostFunction(),
                                usersFrameOf(fewest.stack->field("frames")), most.innermostFunction()),
            .confidence = Confidence::Possible};
}

HoldUp holdUpInStacks(const Job& job, const StackGroups& groups)
{
    const StackGroup& first = groups.still.front();
    if (!groups.moving.empty() && first.doing >= Doing::WaitingForRanks) {
        const std::vector<ProcessId> moving(groups.moving.begin(), groups.moving.end());
        return {.reason = "late",
                .culprits = moving,
                .clause = msg("%1 is still at work while the others wait. It is slow, and has not stopped.")
                              .with(titleOfProcesses(job, moving)),
                .confidence = Confidence::Possible};
    }
    if (first.doing >= Doing::WaitingForRanks)
        return divergenceInStacks(job, groups.still);
    if (groups.still.back().doing == first.doing)
        return {};

    HoldUp holdUp{.reason = "absent",
                  .confidence = first.doing == Doing::StuckOnHost ? Confidence::Likely : Confidence::Possible};
    for (const StackGroup& group : groups.still) {
        if (group.doing == first.doing)
            holdUp.culprits.insert(holdUp.culprits.end(), group.processes.begin(), group.processes.end());
    }
    const Message clause = holdUp.culprits.size() == 1
                               ? msg("%1 is in %2, while the others wait.")
                               : msg("%1 are outside the collective in which the others wait. One of them is in %2.");
    holdUp.clause = clause.with(titleOfProcesses(job, holdUp.culprits), usersFrameOf(first.stack->field("frames")));
    return holdUp;
}

} // namespace

std::optional<SilentHang> hangInStacks(Job& job)
{
    const StackGroups groups = groupStacks(job);
    std::size_t stillCount = 0;
    for (const StackGroup& group : groups.still)
        stillCount += group.processes.size();

    if (stillCount + groups.moving.size() < 2 || stillCount < groups.moving.size() || looksLikeRunningJob(groups))
        return std::nullopt;

    SilentHang hang{.holdUp = holdUpInStacks(job, groups),
                    .ranks = {{{"ranks", msg("Ranks")},
                               {"state", msg("State")},
                               {"operation", msg("Innermost call")},
                               {"frame", msg("Python line")}}}};
    constexpr std::size_t maxQuoted = 4;
    for (const StackGroup& group : groups.still) {
        hang.ranks.rows.push_back({{titleOfProcesses(job, group.processes), textOfDoing(group.doing),
                                    group.innermostFunction(), usersFrameOf(group.stack->field("frames"))}});
        if (group.doing >= Doing::WaitingForRanks)
            hang.waiters.insert(group.processes.begin(), group.processes.end());
        if (hang.holdUp.evidence.size() < maxQuoted)
            hang.holdUp.evidence.push_back(group.stack->line);
    }
    if (!groups.hasSecondSnapshot)
        hang.missing.push_back(msg(
            "One snapshot cannot tell a slow rank from one that has stopped. `faultline capture stacks` takes two."));
    return hang;
}

} // namespace faultline::failures
