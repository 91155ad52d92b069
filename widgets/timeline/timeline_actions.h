#pragma once

#include "widgets/timeline/timeline_view.h"

/// What keys, menus and the palette do to a timeline. Each does nothing if what it needs is not selected.
namespace faultline::widgets::actions {

enum class Way : std::uint8_t { Back, On };
enum class Edge : std::uint8_t { Start, End };

/// For as long as a key is held. Negative seconds zoom out, or pan left.
void zoom(TimelineView& timeline, double seconds);
void pan(TimelineView& timeline, double seconds);

void fitSelection(TimelineView& timeline);

/// Fits it if it is in the centre already.
void centreSelection(TimelineView& timeline);

void selectNeighbour(TimelineView& timeline, Way way);

/// The flows that lead away from the selection, or to it. That between operator and kernel comes first.
std::vector<const Flow*> flowsOfSelection(const TimelineView& timeline, Way way);
void followFlow(TimelineView& timeline, Way way);
void pickNextFlow(TimelineView& timeline, Way way);

/// The range gets all lanes of the slice's rank.
void toggleRangeOfSlice(TimelineView& timeline);

/// A moment on the common clock. It follows the rank under the pointer, or else the first in view.
NoteAnchor anchorOfMoment(const TimelineView& timeline, Nanos moment);

/// On the selection, or else on the moment under the pointer. A mark is a note that does not ask for its text.
void keepMark(TimelineView& timeline);
void writeNote(TimelineView& timeline);

void selectMark(TimelineView& timeline, const Mark& mark);
void editMark(TimelineView& timeline);

void toggleBaseSlice(TimelineView& timeline);

/// Whether a slice of another capture than that of the base slice is selected.
bool canAlign(const TimelineView& timeline);
void alignToBase(TimelineView& timeline, Edge edge);

void setPinned(TimelineView& timeline, const std::vector<LaneId>& lanes, bool isPinned);
void hideLane(TimelineView& timeline, const LaneNode& node);
/// By one place among the children of its parent.
void moveLane(TimelineView& timeline, const LaneNode& node, Way way);
/// On every rank. It separates them again if they are merged.
void toggleMergedStreams(TimelineView& timeline);
void resetLaneOrder(TimelineView& timeline);

} // namespace faultline::widgets::actions
