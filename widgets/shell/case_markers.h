#pragma once

#include "core/case/query/location.h"
#include "core/case/query/log_lines.h"
#include "core/failures/timeline_link.h"

#include <optional>
#include <span>
#include <vector>

namespace faultline::widgets {

/// A fault, an error line or a stress test on the timeline.
struct Marker {
    Nanos time = 0;
    std::optional<std::size_t> fault;        ///< Its place in the diagnosis.
    LogLine line;                            ///< For a fault or a test, only its text is set.
    std::optional<CaptureId> capture;        ///< Whose clock it follows.
    std::optional<failures::TimedTest> test; ///< It lasts from `time` on.

    /// Where a click leads. Nothing for a test on a chip that is not known.
    std::optional<Location> location() const;
};

/// By time. Of the logs, only what lies within a day of the profile, and only if their zone is known. Reads the case.
std::vector<Marker> markersOf(const Case& source, const failures::Diagnosis& diagnosis,
                              const failures::TimelineLinks& links, const LogIndex& logs, Progress& progress);

/// Logs do not name their host, so a moment in them follows the clock of the nearest marker.
std::optional<CaptureId> clockOfLogsAt(std::span<const Marker> markers, Nanos time);

} // namespace faultline::widgets
