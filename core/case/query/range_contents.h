#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/slice_reader.h"

namespace faultline::inline cases {

/// The operators, launches, kernels and collectives that ran inside an MSTX range, by start. Give either of its sides.
///
/// With a device side, the kernels are those on that stream within it, wherever they were launched.
/// Without one, they are those launched from inside the range on its thread, whenever they ran.
std::vector<Slice> slicesInsideRange(SliceReader& reader, SliceId range, const Progress& progress);

/// Rows of `slice_id`, `kind`, `name`, `ts` and `dur`.
Table sliceTable(SliceReader& reader, std::span<const Slice> slices);

} // namespace faultline::inline cases
