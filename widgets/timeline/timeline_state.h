#pragma once

#include "core/case/model/view_state.h"
#include "widgets/timeline/timeline_view.h"

namespace faultline::widgets {

/// Zoom, scroll position, expanded and pinned lanes, filter, offsets, flow kinds and selection.
///
/// What `earlier` says about captures that the case lacks is kept, since they may still be on their way.
TimelineState stateOf(const TimelineView& timeline, const TimelineState& earlier);

/// For a note: also the search, the critical path and the height, so that a report can draw the same picture.
TimelineState wholeStateOf(const TimelineView& timeline, const SearchQuery& search);

/// Of what `stateOf` gives. It skips whatever the case does not have.
void restoreState(TimelineView& timeline, const TimelineState& state);

} // namespace faultline::widgets
