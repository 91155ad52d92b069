#pragma once

#include "core/case/query/log_lines.h"
#include "core/failures/timeline_link.h"
#include "widgets/timeline/scene.h"

class QPainter;

namespace faultline {

/// A fault, an error line or a stress test on the timeline.
struct Marker {
    Nanos time = 0;
    std::optional<std::size_t> fault; ///< Its place in the diagnosis.
    LogLine line;                     ///< For a fault or a test, only its text is set.
    std::optional<CaptureId> capture; ///< Whose clock it follows.
    std::optional<TimedTest> test;    ///< It lasts from `time` on.
};

/// By time. Of the logs, only what lies within a day of the profile, and only if their zone is known. Reads the case.
std::vector<Marker> markersOf(const Case& source, const Diagnosis& diagnosis, const TimelineLinks& links,
                              const LogIndex& logs, Progress& progress);

/// Logs do not name their host, so a moment in them follows the clock of the nearest marker.
std::optional<CaptureId> clockOfLogsAt(std::span<const Marker> markers, Nanos time);

/// On the common clock, and by time again.
std::vector<Marker> shiftedMarkers(std::vector<Marker> markers, const ClockOffsets& offsets);

/// The marker at `x`, or null. A fault goes before the lines around it.
const Marker* markerNear(std::span<const Marker> markers, const Scene& scene, double x);

/// The strip under the ruler, and a line through all lanes for each fault.
void drawMarkers(QPainter& painter, const Scene& scene, std::span<const Marker> markers);

} // namespace faultline
