#pragma once

#include "core/case/query/clock_alignment.h"
#include "core/workspace/report/report.h"
#include "widgets/notes/marks.h"
#include "widgets/timeline/markers.h"

namespace faultline {

/// Draws the timeline for a report, with the painters of the window and without a widget, so any thread may use it.
class TimelinePictures {
public:
    /// The case must hold a capture.
    TimelinePictures(const ReportedCase& about, TextFilter wording, Progress& progress);

    Drawing draw(const TimelineShot& shot) const;

private:
    const ReportedCase& m_about;
    TextFilter m_wording;
    Progress& m_progress;
    ClockAlignment m_alignment;
    std::vector<Marker> m_markers;
    std::vector<Mark> m_marks;
};

} // namespace faultline
