#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/query/job_rank.h"
#include "core/failures/cluster/silent_hang.h"

#include <algorithm>

namespace faultline::failures {

namespace {

/// Old runs leave their status files behind, so only each rank's newest counts.
std::vector<const Clue*> newestRecordsOf(const Job& job)
{
    std::vector<const Clue*> records = job.index().clues(ClueKind::RankState);
    std::erase_if(records, [](const Clue* clue) { return clue->field("form") != "collectives"; });
    std::map<std::optional<std::int64_t>, std::optional<std::int64_t>> newest;
    for (const Clue* clue : records)
        newest[clue->rank] = std::max(newest[clue->rank], clue->integer("written"));

    // The two kinds of files count collectives differently. A flight recorder tells more.
    const bool hasRecorder =
        std::ranges::any_of(records, [](const Clue* clue) { return !clue->fields.contains("written"); });
    std::erase_if(records, [&](const Clue* clue) {
        return hasRecorder ? clue->fields.contains("written") : clue->integer("written") != newest.at(clue->rank);
    });
    return records;
}

std::vector<std::int64_t> ranksInList(std::string_view list)
{
    static const RE2 number(R"((\d{1,9}))", RE2::Latin1);
    std::vector<std::int64_t> numbers;
    re2::StringPiece rest = pieceOf(list);
    for (std::int64_t next = 0; RE2::FindAndConsume(&rest, number, &next);)
        numbers.push_back(next);
    return numbers;
}

/// Returns the members that have left no file.
std::set<std::int64_t> addGroups(std::span<const Clue* const> records, const std::map<std::int64_t, ProcessId>& ranks,
                                 WaitGraph& graph)
{
    std::set<std::int64_t> withoutFile;
    std::set<std::string> listedGroups;
    for (const Clue* clue : records) {
        if (!clue->fields.contains("memberOf"))
            continue;
        const std::string group = clue->field("memberOf");
        graph.addMember(group, ranks.at(clue->rank.value_or(0)), clue->integer("next"));
        if (!clue->fields.contains("members") || !listedGroups.insert(group).second)
            continue;
        for (const std::int64_t member : ranksInList(clue->field("members"))) {
            if (ranks.contains(member))
                graph.addMember(group, ranks.at(member));
            else
                withoutFile.insert(member);
        }
    }
    constexpr std::int64_t largestJob = 100'000;
    for (std::int64_t rank = 0; rank < std::min(ranks.rbegin()->first, largestJob); ++rank) {
        if (!ranks.contains(rank))
            withoutFile.insert(rank);
    }
    return withoutFile;
}

Table tableOfPositions(const std::map<ProcessId, const Clue*>& positions)
{
    std::map<std::vector<std::string>, std::vector<std::int64_t>> ranksAtPlaces;
    for (const auto& [process, clue] : positions)
        ranksAtPlaces[{clue->field("group"), clue->field("sequence"), clue->field("operation"), clue->field("frame")}]
            .push_back(clue->rank.value_or(0));

    Table table{{{"ranks", msg("Ranks")},
                 {"state", msg("State")},
                 {"group", msg("Group")},
                 {"sequence", msg("Sequence"), ColumnType::Identifier},
                 {"operation", msg("Operation")},
                 {"frame", msg("Python line")}}};
    for (const auto& [place, ranks] : ranksAtPlaces)
        table.rows.push_back(
            {{rankRanges(ranks), place[0].empty() ? msg("in no collective") : msg("waiting"), cellUnlessEmpty(place[0]),
              cellOf(parseInteger(place[1])), cellUnlessEmpty(place[2]), cellUnlessEmpty(place[3])}});
    return table;
}

HoldUp holdUpInRecords(const Job& job, const WaitGraph& graph)
{
    const WaitGraph::Ends ends = graph.ends();
    if (ends.absent.empty())
        return holdUpAmongWaiters(job, graph, ends);

    HoldUp holdUp{
        .reason = "absent",
        .culprits = ends.absent,
        .clause =
            msg("%1 never called the collective in which the others wait.").with(titleOfProcesses(job, ends.absent))};
    for (const std::vector<ProcessId>& further : {ends.stuck, ends.diverged})
        holdUp.culprits.insert(holdUp.culprits.end(), further.begin(), further.end());
    if (!ends.stuck.empty() || !ends.diverged.empty())
        holdUp.clause = msg("%1 Besides, %2").with(holdUp.clause, holdUpAmongWaiters(job, graph, ends).clause);
    return holdUp;
}

} // namespace

std::optional<SilentHang> hangInRecords(Job& job)
{
    const std::vector<const Clue*> records = newestRecordsOf(job);
    std::map<std::int64_t, ProcessId> ranks;
    std::map<ProcessId, const Clue*> positions;
    SilentHang hang;
    for (const Clue* clue : records) {
        const ProcessId process = ranks[clue->rank.value_or(0)] =
            job.findOrAdd({.rank = clue->rank}, clue->origin, true);
        if (clue->fields.contains("memberOf") || !positions.emplace(process, clue).second ||
            !clue->fields.contains("group"))
            continue;
        hang.waiters.insert(process);
        // Sends and receives have a count of their own, and torch_npu does not record their peer.
        if (clue->fields.contains("isPointToPoint"))
            hang.graph.addWait(process, {});
        else
            hang.graph.addWait(
                process,
                {.group = clue->field("group"), .sequence = clue->integer("sequence"), .call = clue->field("call")});
    }
    if (hang.waiters.empty())
        return std::nullopt;

    const std::set<std::int64_t> withoutFile = addGroups(records, ranks, hang.graph);
    hang.graph.link();
    hang.holdUp = holdUpInRecords(job, hang.graph);
    hang.ranks = tableOfPositions(positions);
    if (!withoutFile.empty()) {
        hang.holdUp.confidence = Confidence::Possible;
        hang.doubts.push_back(msg("No file is here for these ranks: %1. Fetch it from their hosts; a rank that has "
                                  "written none may have died.")
                                  .with(rankRanges({withoutFile.begin(), withoutFile.end()})));
    }

    constexpr std::size_t maxQuoted = 3;
    for (const ProcessId culprit :
         std::span(hang.holdUp.culprits).first(std::min(maxQuoted, hang.holdUp.culprits.size()))) {
        if (positions.contains(culprit))
            hang.holdUp.evidence.push_back(positions.at(culprit)->line);
    }
    hang.holdUp.evidence.push_back(positions.at(*hang.waiters.begin())->line);
    return hang;
}

} // namespace faultline::failures
