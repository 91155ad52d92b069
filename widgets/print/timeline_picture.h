#pragma once

#include "core/case/query/clock_alignment.h"
#include "core/workspace/report/report.h"
#include "widgets/notes/marks.h"
#include "widgets/timeline/markers.h"

namespace faultline::widgets {

/// Draws the timeline for a report, with the painters of the window and without a widget, so any thread may use it.
class TimelinePictures {
public:
    /// The case must hold a capture.
    TimelinePictures(const workspace::ReportedCase& about, TextFilter wording, Progress& progress);

    Drawing draw(const document::TimelineShot& shot) const;

private:
    const workspace::ReportedCase& m_about;
    TextFilter m_wording;
    Progress& m_progress;
    ClockAlignment m_alignment;
    std::vector<Marker> m_markers;
    std::vector<Mark> m_marks;
};

} // namespace faultline::widgets
