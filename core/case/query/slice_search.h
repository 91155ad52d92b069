#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/case.h"
#include "core/case/query/clock_offsets.h"

namespace faultline::inline cases {

struct SearchQuery {
    std::string text;
    bool isRegex = false; ///< In RE2's syntax.
    bool matchesCase = false;
    bool isWholeWord = false;
};

/// Hits are ordered by their start on the common clock, and then by id.
struct SearchHit {
    Nanos time = 0;
    SliceId slice;

    auto operator<=>(const SearchHit&) const = default;
};

/// The slices whose name matches a query. It keeps a count for each block instead of the hits, so its size does not
/// depend on how many there are. It never changes, and leaves the block cache alone.
class SliceSearch {
public:
    enum class Direction : std::int8_t { Backward = -1, Forward = 1 };

    /// Counts the hits. Throws if the query is no valid regular expression.
    SliceSearch(CasePointer source, const SearchQuery& query, Progress& progress);

    std::int64_t count() const { return m_count; }

    /// By `StringId`: whether that text of the capture matches.
    const std::vector<bool>& matchingNames(CaptureId capture) const { return m_names.at(capture); }

    /// The nearest hits beyond `from`, the nearest first. Without `from`, the first or last of all.
    std::vector<SearchHit> hitsBeyond(std::optional<SearchHit> from, Direction direction, std::size_t limit,
                                      const ClockOffsets& offsets, const Progress& progress) const;
    std::int64_t countBefore(SearchHit hit, const ClockOffsets& offsets, const Progress& progress) const;

    /// The first hits, with their starts on the common clock.
    Table table(std::size_t limit, const ClockOffsets& offsets, const Progress& progress) const;

private:
    struct BlockHits {
        BlockKey key;
        std::int64_t count = 0;
        TimeRange starts; ///< Raw. All hits start within it.
    };

    void matchNames(const SearchQuery& query, const Progress& progress);
    void countHits(Progress& progress);

    template<typename Visit>
    void forEachHit(const BlockKey& key, Nanos offset, const Visit& visit) const;

    CasePointer m_case;
    std::unordered_map<CaptureId, std::vector<bool>> m_names;
    std::vector<BlockHits> m_blocks; ///< Only those with hits.
    std::int64_t m_count = 0;
};

} // namespace faultline::inline cases
