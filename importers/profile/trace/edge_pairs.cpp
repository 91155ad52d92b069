#include "importers/profile/trace/edge_pairs.h"

#include "core/base/units.h"

#include <utility>

namespace faultline::importers {

void EdgePairs::add(const Batch<RawEdge>& edges, Batch<RawSlice>& slices)
{
    for (const RawEdge& edge : edges.records) {
        const std::pair key(edge.thread, edge.span);
        if (edge.isBegin) {
            const RawSlice slice{.time = {edge.time, edge.time},
                                 .name = edge.name,
                                 .category = edge.category,
                                 .thread = edge.thread,
                                 .order = ++m_begun};
            m_open[key].push_back({slice, std::string(edges.argsOf(edge))});
            continue;
        }

        const auto open = m_open.find(key);
        if (open == m_open.end()) {
            ++m_unpaired.ends;
            continue;
        }
        end(open->second.back(), edge.time, edges.argsOf(edge), slices);
        open->second.pop_back();
        if (open->second.empty())
            m_open.erase(open);
    }
}

void EdgePairs::endAll(Nanos traceEnd, std::string_view moreArgs, Batch<RawSlice>& slices)
{
    for (auto& [key, stack] : std::exchange(m_open, {})) {
        for (OpenSlice& open : stack)
            end(open, traceEnd, moreArgs, slices);
        m_unpaired.begins += std::ssize(stack);
    }
}

void EdgePairs::end(OpenSlice& open, Nanos time, std::string_view moreArgs, Batch<RawSlice>& slices)
{
    open.slice.time.end = time;
    if (open.slice.time.length() > longestSlice)
        ++m_unpaired.overlong;
    else
        slices.add(open.slice, open.args.append(moreArgs));
}

void pairEdges(RawTrace& trace, const std::string& file, const ImportWork& work)
{
    ArgList unfinished;
    unfinished.add(work.builder.key("unfinished"), std::int64_t{1});

    EdgePairs pairs;
    const std::vector<KeyRange> ranges = rangesOf(trace.edges);
    work.workers().forEachWithTurns(ranges.size(), [&](std::size_t range, Turns& turns) {
        const Batch<RawEdge> edges = trace.edges.load(ranges[range]);
        Batch<RawSlice> slices;
        turns.take(range, [&] {
            pairs.add(edges, slices);
            if (range + 1 == ranges.size())
                pairs.endAll(trace.outline.lastTime, unfinished.bytes(), slices);
        });
        trace.slices.add(trace.pieceCount + range, slices);
    });
    trace.edges.discard();

    const EdgePairs::Unpaired& unpaired = pairs.unpaired();
    if (unpaired.begins > 0)
        work.report.push_back({Severity::Warning, file,
                               msg("events that begin and never end: %1. They last to the end of the trace, and have "
                                   "the argument \"unfinished\".")
                                   .with(formatCount(unpaired.begins))});
    if (unpaired.ends > 0)
        work.report.push_back(
            {Severity::Warning, file,
             msg("events left out: %1, since they end what never began.").with(formatCount(unpaired.ends))});
    if (unpaired.overlong > 0)
        work.report.push_back(
            {Severity::Warning, file,
             msg("events left out: %1, since they would last over a year.").with(formatCount(unpaired.overlong))});
}

} // namespace faultline::importers
