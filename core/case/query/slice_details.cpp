#include "core/case/query/slice_details.h"

#include "core/case/blocks/summary.h"
#include "core/case/model/mstx_message.h"
#include "core/case/query/range_contents.h"
#include "core/case/query/source_line.h"

#include <algorithm>
#include <set>

namespace faultline::inline cases {
namespace {

constexpr std::size_t maxRowsInside = 50'000;

bool isMstx(SliceKind kind)
{
    return kind == SliceKind::Mstx || kind == SliceKind::MstxDevice;
}

Nanos selfTimeOf(SliceReader& reader, const Slice& slice, const Progress& progress)
{
    std::vector<TimeRange> children;
    forEachSlice(reader.source(), slice.track, slice.time, [&](const Slice& other) {
        progress.throwIfCancelled();
        if (other.depth > slice.depth && reader.parent(other.id) == slice.id)
            children.push_back(other.time);
    });

    Nanos self = slice.time.length();
    for (const TimeRange covered : unionOf(std::move(children)))
        self -= covered.length();
    return self;
}

/// What the slice at one end of a flow is, with its place in the order in which work flows.
std::pair<int, Message> partIn(FlowKind kind, const Slice& slice, bool isOrigin)
{
    if (kind == FlowKind::ForwardBackward)
        return {1, isOrigin ? msg("Forward") : msg("Backward")};
    if (kind == FlowKind::TaskQueue)
        return isOrigin ? std::pair(2, msg("Enqueue")) : std::pair(3, msg("Dequeue"));

    switch (slice.kind) {
    case SliceKind::Api:
        return {4, msg("Launch")};
    case SliceKind::Mstx:
        return {4, msg("Host side")};
    case SliceKind::MstxDevice:
        return {5, msg("Device side")};
    case SliceKind::Kernel:
        return {5, msg("Kernel")};
    case SliceKind::Collective:
        return {5, msg("Collective")};
    case SliceKind::Task:
        return {5, msg("Task")};
    default:
        return {0, msg("Operator")};
    }
}

Table linkedTable(SliceReader& reader, const Slice& selected, const FlowChain& chain)
{
    struct Entry {
        std::pair<int, Message> part;
        Slice slice;
    };

    std::vector<Entry> entries;
    std::set<SliceId> listed = {selected.id};
    const auto add = [&](std::pair<int, Message> part, const Slice& slice) {
        if (listed.insert(slice.id).second)
            entries.push_back({std::move(part), slice});
    };

    for (const Flow& flow : chain.flows) {
        add(partIn(flow.kind, flow.from, true), flow.from);
        add(partIn(flow.kind, flow.to, false), flow.to);
    }
    std::ranges::stable_sort(entries, {},
                             [](const Entry& entry) { return std::pair(entry.part.first, entry.slice.time.begin); });

    for (auto outer = reader.parent(selected.id); outer; outer = reader.parent(*outer))
        add({0, msg("Within")}, reader.slice(*outer));

    Table table{{{"link", msg("Link")},
                 {"name", msg("Name")},
                 {"ts", msg("Start"), ColumnType::Timestamp},
                 {"dur", msg("Duration"), ColumnType::Duration}}};
    for (const auto& [part, slice] : entries)
        table.rows.push_back(
            {{part.second, labelOf(reader.name(slice), slice.kind), slice.time.begin, slice.time.length()}, slice.id});
    return table;
}

void addRangeDetails(SliceReader& reader, SliceDetails& details, const Progress& progress)
{
    const std::string domain = reader.source().track(details.slice.track).domain.value_or("");
    const MstxMessage message = parseMstxMessage(details.name, domain);
    std::vector<Arg> args = {{"domain", domain}, {"role", std::string(roleName(message.role))}};
    for (const auto& [key, value] : message.fields)
        args.push_back({key, value});
    details.args.insert(details.args.begin(), args.begin(), args.end());

    if (details.slice.time.length() > 0) {
        const std::vector<Slice> inside = slicesInsideRange(reader, details.slice.id, progress);
        details.insideCount = inside.size();
        details.inside = sliceTable(reader, std::span(inside).first(std::min(inside.size(), maxRowsInside)));
    }
}

} // namespace

std::vector<SliceDetails::Named> launchersOf(SliceReader& reader, SliceId id)
{
    const std::vector<SliceId> linked = reader.origins(id, FlowKind::AsyncNpu);
    std::vector<SliceDetails::Named> launchers;
    for (auto op = linked.empty() ? std::nullopt : std::optional(linked.front()); op; op = reader.parent(*op))
        launchers.push_back({*op, reader.name(reader.slice(*op))});
    return launchers;
}

SliceDetails detailsOf(const Case& source, SliceId id, const Progress& progress)
{
    SliceReader reader(source);
    SliceDetails details{.slice = reader.slice(id),
                         .args = reader.args(id),
                         .launchers = launchersOf(reader, id),
                         .chain = flowChainOf(reader, id)};
    details.name = reader.name(details.slice);
    details.sourceLine = sourceLineOf(reader, id);
    if (const std::optional<SliceId> forward = forwardCallOf(reader, operatorBehind(reader, id)))
        details.forwardCall = {*forward, reader.name(reader.slice(*forward))};
    details.selfTime = selfTimeOf(reader, details.slice, progress);
    details.linked = linkedTable(reader, details.slice, details.chain);
    if (isMstx(details.slice.kind))
        addRangeDetails(reader, details, progress);
    return details;
}

std::string labelOf(std::string name, SliceKind kind)
{
    return isMstx(kind) ? parseMstxMessage(name, {}).label : std::move(name);
}

} // namespace faultline::inline cases
