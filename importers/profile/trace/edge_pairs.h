#pragma once

#include "importers/lanes/import_work.h"
#include "importers/profile/trace/raw_trace.h"

#include <map>

namespace faultline::importers {

/// Pairs the edges that begin and end slices. They must come in the order of time.
class EdgePairs {
public:
    struct Unpaired {
        std::int64_t begins = 0;
        std::int64_t ends = 0;
        std::int64_t overlong = 0; ///< Pairs that lie further apart than `longestSlice`.
    };

    /// Adds the slices that these edges end.
    void add(const Batch<RawEdge>& edges, Batch<RawSlice>& slices);

    /// Those that never end last until `traceEnd`, and get these arguments too.
    void endAll(Nanos traceEnd, std::string_view moreArgs, Batch<RawSlice>& slices);

    const Unpaired& unpaired() const { return m_unpaired; }

private:
    struct OpenSlice {
        RawSlice slice;
        std::string args;
    };

    void end(OpenSlice& open, Nanos time, std::string_view moreArgs, Batch<RawSlice>& slices);

    std::map<std::pair<std::uint32_t, std::uint64_t>, std::vector<OpenSlice>> m_open; ///< By thread and span.
    std::uint32_t m_begun = 0;
    Unpaired m_unpaired;
};

/// Turns all edges of the trace into slices, and reports what is left over.
void pairEdges(RawTrace& trace, const std::string& file, const ImportWork& work);

} // namespace faultline::importers
