#include "core/failures/root_cause_document.h"

#include "core/failures/fault_tables.h"

#include <algorithm>
#include <map>

namespace faultline::failures {

namespace {

document::Tone toneOfFate(RankFate fate)
{
    if (fate == RankFate::Root)
        return document::Tone::Fault;
    return fate == RankFate::Failed ? document::Tone::Warning : document::Tone::Waiting;
}

/// The chain as tiles. It has none if a rank is not known.
document::TileMap::Row rowOfChain(const RootCause& cause)
{
    constexpr std::size_t longestDrawn = 12;
    document::TileMap::Row row{.label = msg("Chain"), .isChain = true};
    if (cause.chain.size() > longestDrawn ||
        std::ranges::any_of(cause.chain, [](const Place& place) { return !place.rank; }))
        return row;
    for (const Place& place : cause.chain) {
        row.numbers.push_back(place.rank.value_or(0));
        row.tones[row.numbers.back()] = toneOfFate(&place == &cause.chain.back() ? RankFate::Root : RankFate::Waited);
    }
    return row;
}

/// A row for each host, in the order of their ranks. Those with a rank that failed come first.
std::vector<document::TileMap::Row> rowsOfHosts(const RootCause& cause)
{
    std::vector<document::TileMap::Row> rows;
    std::map<std::string, std::size_t> rowOfHost;
    for (const auto& [place, fate] : cause.ranks) {
        if (!place.rank)
            continue;
        const auto [known, isNew] = rowOfHost.try_emplace(place.host, rows.size());
        if (isNew)
            rows.push_back({.label = place.host.empty() ? msg("Ranks") : verbatim(place.host)});
        rows[known->second].numbers.push_back(*place.rank);
        if (fate != RankFate::Silent)
            rows[known->second].tones[*place.rank] = toneOfFate(fate);
    }
    std::ranges::stable_partition(rows, [](const document::TileMap::Row& row) {
        return std::ranges::any_of(row.tones, [](const auto& tile) { return tile.second != document::Tone::Waiting; });
    });
    return rows;
}

void addMapOfRanks(document::Document& document, const RootCause& cause)
{
    constexpr std::size_t maxHostsDrawn = 8;
    constexpr std::size_t maxTilesOfHost = 200;
    std::vector<document::TileMap::Row> rows = rowsOfHosts(cause);
    const std::size_t hostCount = rows.size();
    if (hostCount == 0 || rows.front().numbers.size() > maxTilesOfHost)
        return;
    rows.resize(std::min(hostCount, maxHostsDrawn));
    if (document::TileMap::Row chain = rowOfChain(cause); !chain.numbers.empty())
        rows.insert(rows.begin(), std::move(chain));
    document.add(document::TileMap{rows});

    Message legend =
        msg("Each tile is a rank. Red began it, yellow failed too, violet waited, and grey reported nothing.");
    if (hostCount > maxHostsDrawn)
        legend = joined({legend, msg("%1 further hosts are not drawn.").with(hostCount - maxHostsDrawn)}, " ");
    document.add(document::Paragraph{.text = {document::onlyIn(document::Medium::Window, legend)}, .isDim = true});
}

Grid gridOfStory(const RootCause& cause)
{
    Table table{{{"time", msg("Time")}, {"who", msg("Where")}, {"what", msg("What happened")}}};
    for (const RootCause::Moment& moment : cause.story)
        table.rows.push_back({{moment.time, moment.who.empty() ? Cell() : Cell(moment.who), moment.what}});
    return gridOf(table);
}

Message titlesOfPlaces(std::span<const Place> places, std::string_view separator)
{
    constexpr std::size_t maxNamed = 8;
    std::vector<Message> titles;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const bool isAtEnd =
            places.size() <= maxNamed + 1 || index < maxNamed / 2 || index + maxNamed / 2 >= places.size();
        if (isAtEnd)
            titles.push_back(places[index].title().empty() ? msg("an unknown rank") : places[index].title());
        else if (index == maxNamed / 2)
            titles.push_back(msg("… %1 more …").with(places.size() - maxNamed));
    }
    return joined(titles, separator);
}

} // namespace

Message describeChain(const RootCause& cause)
{
    return titlesOfPlaces(cause.chain, "  →  ");
}

void addRootCause(document::Document& document, const RootCause& cause)
{
    if (!cause.concernsSeveralRanks() && cause.doubts.empty())
        return;

    std::vector<document::Fact> facts = {{msg("Look first at"), cause.roots.empty()
                                                                    ? msg("These logs cannot tell.")
                                                                    : titlesOfPlaces(cause.roots, "; ")}};
    if (!cause.roots.empty())
        facts.push_back({msg("Confidence"), confidenceText(cause.confidence)});
    if (!cause.chain.empty())
        facts.push_back({msg("Who waits for whom"), describeChain(cause)});
    if (!cause.drain.empty())
        facts.push_back({msg("Nodes"), cause.drain});
    for (const Message& doubt : cause.doubts)
        facts.push_back({msg("Caution"), doubt});

    document.add(document::Heading{.text = msg("Who began it"), .level = 3});
    document.add(document::FactList{facts});
    if (cause.concernsSeveralRanks())
        addMapOfRanks(document, cause);
    if (cause.story.size() > 1)
        document.addTable(gridOfStory(cause));
}

} // namespace faultline::failures
