#pragma once

#include "core/case/file/slice_reader.h"

#include <QString>

namespace faultline::widgets {

/// Plain text. Both read the case, so they are for a background thread.
QString sliceTooltip(SliceReader& reader, const Slice& slice, Nanos origin);
QString counterTooltip(const Case& source, TrackId counter, Nanos time);

} // namespace faultline::widgets
