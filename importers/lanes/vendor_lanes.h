#pragma once

#include "core/case/model/slice.h"
#include "core/case/model/track.h"

namespace faultline::importers {

// The lanes of an Ascend profile. Every importer makes them here, so that all formats give the same ones.

using MaybeId = std::optional<std::int64_t>;

/// "Thread <tid>" plus `suffix`.
Track threadTrack(Layer layer, MaybeId thread, std::string_view suffix = {}, int order = 0);

/// Python frames and operators overlap without nesting, so the frames have a lane of their own.
Track pythonStackTrack(MaybeId thread);

Track mstxTrack(MaybeId thread, std::string_view domain);

/// With a domain, the lane of that domain's MSTX twins; it is empty for twins whose host event is lost.
Track streamTrack(MaybeId device, MaybeId stream, std::optional<std::string_view> mstxDomain = {});

/// `group` is empty if it is not known.
Track collectiveTrack(MaybeId device, std::string_view group);
Track planeTrack(MaybeId device, std::string_view group, MaybeId plane);

/// For one of the four kinds of Overlap Analysis. Its slices are called as the lane is.
Track overlapTrack(MaybeId device, SliceKind kind);
std::optional<SliceKind> overlapKindNamed(std::string_view name);

} // namespace faultline::importers
