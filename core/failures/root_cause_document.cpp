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

/// By the job's ranks. Nothing if one is not known, or if the job is too large for numbered tiles.
void addMapOfRanks(document::Document& document, const RootCause& cause)
{
    constexpr std::int64_t maxTiles = 1024;
    const auto lacksTile = [](const RootCause::Rank& rank) { return !rank.place.rank || *rank.place.rank >= maxTiles; };
    if (std::ranges::any_of(cause.ranks, lacksTile))
        return;

    document::TileMap::Row row{.label = msg("Ranks")};
    for (const RootCause::Rank& rank : cause.ranks) {
        row.count = std::max(row.count, rank.place.rank.value_or(0) + 1);
        if (rank.fate != RankFate::Silent)
            row.tones[rank.place.rank.value_or(0)] = toneOfFate(rank.fate);
    }
    document.add(document::TileMap{{row}});
    const Message legend =
        msg("Red began it, yellow failed too, violet waited, and grey reported nothing or has no logs here.");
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
        const bool isAtEnd = index < maxNamed / 2 || index + maxNamed / 2 >= places.size();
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
        facts.push_back({msg("Note"), doubt});

    document.add(document::Heading{.text = msg("Who began it"), .level = 3});
    document.add(document::FactList{facts});
    if (cause.concernsSeveralRanks())
        addMapOfRanks(document, cause);
    if (cause.story.size() > 1)
        document.addTable(gridOfStory(cause));
}

} // namespace faultline::failures
