#include "importers/profile/trace/raw_trace.h"

#include "core/base/result.h"
#include "core/base/units.h"

#include <algorithm>

namespace faultline::importers {

namespace {

constexpr std::size_t maxTraceLanes = 100'000;

void takeIfGiven(StringId& value, StringId later)
{
    if (later != StringId::Empty)
        value = later;
}

void takeIfGiven(std::optional<std::int64_t>& value, std::optional<std::int64_t> later)
{
    if (later)
        value = later;
}

std::uint32_t checkedArgOffset(std::size_t offset)
{
    if (offset > INT32_MAX)
        throw Error(msg("the arguments of one thread exceed the limit of 2 GiB"));
    return static_cast<std::uint32_t>(offset);
}

template<typename Value>
std::optional<Value> alternativeOf(const std::optional<StoredValue>& value)
{
    const Value* held = value ? std::get_if<Value>(&*value) : nullptr;
    return held ? std::optional(*held) : std::nullopt;
}

} // namespace

std::uint32_t RawThread::storeArgs(std::string_view bytes)
{
    const std::uint32_t offset = checkedArgOffset(argBytes.bytes().size());
    argBytes.text(bytes);
    return offset;
}

std::string_view RawThread::argsOf(const RawSlice& slice) const
{
    return ByteReader(argBytes.bytes().substr(slice.args)).text();
}

std::optional<StoredValue> RawThread::arg(const RawSlice& slice, ArgKey key) const
{
    for (ByteReader in(argsOf(slice)); !in.atEnd();) {
        if (const StoredArg found = ArgList::readNext(in); found.key == key)
            return found.value;
    }
    return std::nullopt;
}

std::optional<std::int64_t> RawThread::integerArg(const RawSlice& slice, ArgKey key) const
{
    return alternativeOf<std::int64_t>(arg(slice, key));
}

std::optional<StringId> RawThread::textArg(const RawSlice& slice, ArgKey key) const
{
    return alternativeOf<StringId>(arg(slice, key));
}

void RawThread::append(const RawThread& later)
{
    takeIfGiven(name, later.name);
    takeIfGiven(sortIndex, later.sortIndex);

    const std::uint32_t shift = checkedArgOffset(argBytes.bytes().size());
    argBytes.raw(later.argBytes.bytes());
    for (RawSlice slice : later.slices) {
        slice.args += shift;
        slices.push_back(slice);
    }
    for (RawEdge edge : later.edges) {
        edge.slice.args += shift;
        edges.push_back(edge);
    }
    flowPoints.insert(flowPoints.end(), later.flowPoints.begin(), later.flowPoints.end());
}

void RawThread::pairEdges(Nanos traceEnd, ArgKey unfinished, UnpairedEdges& unpaired)
{
    if (edges.empty())
        return;

    std::ranges::stable_sort(edges, {},
                             [](const RawEdge& edge) { return std::pair(edge.span, edge.slice.time.begin); });

    std::vector<std::size_t> open; // Slices take their place when they begin, so that equal ones keep their nesting.
    const auto close = [&](Nanos end, std::string_view moreArgs) {
        RawSlice& slice = slices[open.back()];
        slice.time.end = end;
        if (!moreArgs.empty())
            slice.args = storeArgs(std::string(argsOf(slice)).append(moreArgs));
        open.pop_back();
    };
    ArgList flag;
    flag.add(unfinished, std::int64_t{1});

    for (std::size_t i = 0; i < edges.size(); ++i) {
        const RawEdge& edge = edges[i];
        if (edge.isBegin) {
            open.push_back(slices.size());
            slices.push_back(edge.slice);
        } else if (!open.empty()) {
            close(edge.slice.time.begin, argsOf(edge.slice));
        } else {
            ++unpaired.ends;
        }

        const bool endsSpan = i + 1 == edges.size() || edges[i + 1].span != edge.span;
        while (endsSpan && !open.empty()) {
            close(traceEnd, flag.bytes());
            ++unpaired.begins;
        }
    }
    edges = std::vector<RawEdge>();

    const auto isOverlong = [](const RawSlice& slice) { return slice.time.length() > longestSlice; };
    unpaired.overlong += static_cast<std::int64_t>(std::erase_if(slices, isOverlong));
}

void RawThread::arrange(bool mendsRounding)
{
    if (!std::ranges::is_sorted(slices, opensBefore, &RawSlice::time))
        std::ranges::stable_sort(slices, opensBefore, &RawSlice::time);

    std::uint32_t open = RawSlice::none;
    for (std::uint32_t index = 0; index < slices.size(); ++index) {
        TimeRange& time = slices[index].time;
        for (; open != RawSlice::none; open = slices[open].parent) {
            TimeRange& outer = slices[open].time;
            if (mendsRounding && time.length() > 1 && outer.length() > 1) {
                if (outer.end == time.begin + 1)
                    --outer.end;
                else if (time.end == outer.end + 1)
                    --time.end;
            }
            if (outer.end > time.begin && outer.end >= time.end)
                break;
        }
        slices[index].parent = open;
        open = index;
    }
}

void RawTrace::append(const RawTrace& later)
{
    for (const auto& [id, process] : later.processes) {
        RawProcess& own = processes[id];
        takeIfGiven(own.name, process.name);
        takeIfGiven(own.label, process.label);
        takeIfGiven(own.sortIndex, process.sortIndex);
    }
    for (const auto& [id, thread] : later.threads)
        threads[id].append(thread);
    for (const auto& [id, samples] : later.counters)
        std::ranges::copy(samples, std::back_inserter(counters[id]));

    skipped.addAll(later.skipped);
    lastTime = std::max(lastTime, later.lastTime);
    hasRoundedDurations |= later.hasRoundedDurations;
    if (std::max({processes.size(), threads.size(), counters.size()}) > maxTraceLanes)
        throw Error(msg("it has more than %1 processes, threads or counters, which is the limit")
                        .with(formatCount(maxTraceLanes)));
}

} // namespace faultline::importers
