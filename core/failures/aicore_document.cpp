#include "core/failures/aicore_document.h"

#include "core/failures/fault_sections.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace faultline::failures {

namespace {

constexpr std::size_t maxStackFrames = 12;
constexpr std::int64_t minCoresMapped = 8;
constexpr std::int64_t maxCoresMapped = 200;

document::Span linkToSlice(SliceId slice, const std::string& name)
{
    return document::linkTo({.slice = slice}, verbatim(name));
}

void addLaunchLine(document::Text& text, const Case& source, const LaunchContext& launch)
{
    text.add(linkToSlice(launch.kernel.id, launch.kernelName));
    text.add(document::dim(msg(" (%1)").with(placeOfLaunch(source, launch))));
}

document::Text linksToSlices(const std::vector<SliceDetails::Named>& slices, const Message& separator)
{
    document::Text text;
    for (const SliceDetails::Named& slice : slices) {
        if (!text.spans.empty())
            text.add(document::dim(separator));
        text.add(linkToSlice(slice.id, slice.name));
    }
    return text;
}

void addCallers(std::vector<document::Fact>& facts, const LaunchContext& launch, const FailureDetail& detail)
{
    if (!launch.operators.empty())
        facts.push_back(
            {msg("Operator"), linksToSlices(launch.operators, joined({verbatim(" "), msg("in"), verbatim(" ")}, ""))});
    if (!launch.ranges.empty())
        facts.push_back({msg("MSTX range"), linksToSlices(launch.ranges, msg(", "))});
    std::span<const std::string> frames = launch.stack;
    if (detail.maxRows > 0 && frames.size() > maxStackFrames)
        frames = frames.first(maxStackFrames);
    if (!frames.empty()) {
        const document::Span stack{.words = verbatim(fmt::to_string(fmt::join(frames, "\n"))),
                                   .style = document::Span::Style::Code};
        facts.push_back({msg("Python stack"), {stack}});
    }
}

std::vector<document::Fact> factsWithoutLaunch(const Case& source, const AiCoreDetails& aiCore, const FaultLink& link)
{
    std::vector<document::Fact> facts = {{msg("Failing launch"), msg("not in the profile")}};
    if (link.time) {
        const Nanos sinceStart = *link.time - source.time().value_or(TimeRange()).begin;
        const Message moment = verbatim(fmt::format("{:.3f} ms", static_cast<double>(sinceStart) / 1e6));
        const Location place{.time = ClockedRange{.time = {*link.time, *link.time}}};
        facts.push_back({msg("Time of the fault"), {document::linkTo(place, moment)}});
    }
    if (!link.candidates.empty()) {
        document::Text candidates =
            msg("Earlier launches of %1. The failing one may have come from the same code as the latest:")
                .with(aiCore.op.value_or(""));
        for (const LaunchContext& candidate : link.candidates) {
            candidates.add({.words = verbatim("\n")});
            addLaunchLine(candidates, source, candidate);
        }
        facts.push_back({msg("Candidates"), candidates});
    }
    return facts;
}

document::Span chipOfFault(const AiCoreDetails& aiCore)
{
    if (aiCore.historyChip)
        return document::button(msg("The record of this chip of %1").with(aiCore.historyHost),
                                Location{.chip = aiCore.historyChip});
    if (aiCore.historyHost.empty())
        return document::onlyIn(document::Medium::Window,
                                msg("The logs do not name their host, so this fault counts against no chip."));
    return document::onlyIn(
        document::Medium::Window,
        msg("Which chip of %1 failed is not known, so this fault counts against none.").with(aiCore.historyHost));
}

/// One tile for each core up to the highest that reported: red with an error bit or a trap, amber if it only waited.
document::TileMap mapOfCores(const Fault& fault)
{
    const bool hasBits = std::ranges::any_of(fault.cores, [](const CoreReport& core) { return !core.bits.empty(); });
    const std::vector<std::pair<CoreType, Message>> types = {
        {CoreType::Aic, msg("Cube (AIC)")}, {CoreType::Aiv, msg("Vector (AIV)")}, {CoreType::Unknown, msg("Core")}};
    document::TileMap map;
    for (const auto& [type, label] : types) {
        document::TileMap::Row row{.label = label};
        for (const CoreReport& core : fault.cores) {
            if (core.type != type || core.id >= maxCoresMapped)
                continue;
            row.tones[core.id] = hasBits && core.bits.empty() ? document::Tone::Warning : document::Tone::Fault;
        }
        if (row.tones.empty())
            continue;
        for (std::int64_t id = 0; id < std::max(minCoresMapped, row.tones.rbegin()->first + 1); ++id)
            row.numbers.push_back(id);
        map.rows.push_back(std::move(row));
    }
    return map;
}

bool areCoresEqual(const Fault& fault)
{
    return std::ranges::all_of(fault.cores, [&](const CoreReport& core) {
        return core.bits == fault.cores.front().bits && core.pcCurrent == fault.cores.front().pcCurrent;
    });
}

/// A failed check, a changed argument, or the failing line of the source.
bool pointsAtCause(const TableRow& row)
{
    return std::ranges::any_of(row.cells, [](const Cell& cell) {
        return cell == Cell("failed") || cell == Cell(msg("changed")) || cell == Cell(">");
    });
}

Grid detailGrid(const Table& table, std::size_t maxRows)
{
    const Table whole = table.withColumns([](const Column& column) { return column.key != "id"; });
    Table shown{.columns = whole.columns, .notes = whole.notes};
    std::set<std::size_t> markedRows;
    for (const TableRow& row : whole.rows) {
        const bool isMarked = pointsAtCause(row);
        if (maxRows > 0 && shown.rows.size() >= (isMarked ? 2 * maxRows : maxRows))
            continue;
        if (isMarked)
            markedRows.insert(shown.rows.size());
        shown.rows.push_back(row);
    }
    if (shown.rows.size() < whole.rows.size())
        shown.notes.push_back(msg("%1 more rows are in diagnose --json.").with(whole.rows.size() - shown.rows.size()));
    Grid grid = gridOf(shown);
    grid.markedRows = std::move(markedRows);
    return grid;
}

} // namespace

void addLaunch(document::Document& document, const Case& source, const AiCoreDetails& aiCore, const FaultLink& link,
               const FailureDetail& detail)
{
    if (source.captures().empty())
        return;
    std::vector<document::Fact> facts;
    if (link.launch) {
        facts.push_back({.label = msg("Failing launch")});
        addLaunchLine(facts.back().value, source, *link.launch);
        addCallers(facts, *link.launch, detail);
    } else {
        facts = factsWithoutLaunch(source, aiCore, link);
        if (!link.candidates.empty())
            addCallers(facts, link.candidates.front(), detail);
    }
    document.add(document::Heading{.text = msg("In the profile"), .level = 3});
    document.add(document::FactList{facts});
}

void addChipHistory(document::Document& document, const Case& source, const Failure& failure, std::size_t index)
{
    const Message title = msg("What the history says");
    if (failure.verdict.history.empty())
        document.add(document::Heading{.text = {document::onlyIn(document::Medium::Window, title)}, .level = 3});
    else
        document.addList(title, failure.verdict.history);

    document::Text chip = {chipOfFault(*failure.aiCore)};
    if (!source.isSynthetic()) {
        const Message words = failure.aiCore->historyHost.empty() ? msg("Name the host…") : msg("Change the host…");
        chip.add(document::button(
            words, document::Action{.type = document::Action::Type::NameHost, .subject = {.failure = index}}));
    }
    document.add(document::Paragraph{chip});
}

void addFaultTables(document::Document& document, const Failure& failure, const FailureDetail& detail)
{
    const Fault& fault = failure.aiCore->fault;
    const document::TileMap cores = mapOfCores(fault);
    for (const Section& section : sectionsOf(failure)) {
        if (!detail.hasAllTables && !section.key.starts_with("source"))
            continue;
        if (section.key != "core_reports" || cores.rows.empty()) {
            addDetailTable(document, section.title, section.table, detail.maxRows);
            continue;
        }
        document.add(document::Heading{.text = section.title, .level = 3});
        document.add(cores);
        if (!detail.foldsEqualCores || !areCoresEqual(fault))
            document.addTable(detailGrid(section.table, detail.maxRows));
    }
}

void addDetailTable(document::Document& document, const Message& title, const Table& table, std::size_t maxRows)
{
    if (table.rows.empty())
        return;
    document.add(document::Heading{.text = title, .level = 3});
    document.addTable(detailGrid(table, maxRows));
}

} // namespace faultline::failures
