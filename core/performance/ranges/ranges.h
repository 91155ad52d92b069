#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/case.h"
#include "core/case/model/domain_filter.h"
#include "core/case/model/mstx_message.h"
#include "core/case/query/open_case.h"

#include <set>

namespace faultline::performance {

struct RangeInstance {
    SliceId slice;
    TimeRange host;
    std::optional<Nanos> device;
};

/// The MSTX events of one capture that share domain and message.
struct RangeGroup {
    /// `MarkPair` is the time from a mark `<name>_start` to the next `<name>_stop` on its thread.
    enum class Type : std::uint8_t { Range, Mark, MarkPair };

    CaptureId capture = 0;
    std::string domain;
    std::string name;
    Type type = Type::Range;
    std::vector<RangeInstance> instances;

    /// The name; for a communication payload, its values without the keys.
    std::string readableName() const;
    std::vector<Nanos> hostDurations() const;
    std::vector<Nanos> deviceDurations() const;
};

std::set<std::string> mstxDomains(const Case& source);

/// Capture by capture; within each, the largest host total first.
std::vector<RangeGroup> collectRanges(const Case& source, const DomainFilter& filter, const Progress& progress);

/// Of all domains, computed once.
inline const std::vector<RangeGroup>& rangesOf(const OpenCase& openCase, const Progress& progress)
{
    return openCase.shared<std::vector<RangeGroup>>(progress,
                                                    [&] { return collectRanges(openCase.source(), {}, progress); });
}

/// What to tell a user whose case has no MSTX events.
Message noRangesAdvice();

enum class RangeNames : std::uint8_t { Exact, Readable };

/// One row for each group, in their order. A row points at its longest instance.
Table rangeTable(const Case& source, const std::vector<RangeGroup>& groups, RangeNames names);

/// The longest instances of a group, at most `limit`.
Table rangeInstanceTable(const RangeGroup& group, std::size_t limit);

} // namespace faultline::performance
