#pragma once

#include "core/case/file/slice_reader.h"

namespace faultline::inline cases {

// The user's own line of Python behind something, such as `model.py(48): forward`. It needs a profile with stacks,
// and is empty without one.

/// Of what a thread was doing then. Without `thread`, of any.
std::string sourceLineAt(SliceReader& reader, CaptureId capture, std::optional<std::int64_t> thread, Nanos time);

/// Of a kernel, an operator or a call. Work of the backward pass has the line of its forward call.
std::string sourceLineOf(SliceReader& reader, SliceId id);

/// For an operator of the backward pass, or one inside it: the forward operator. Nothing for any other.
std::optional<SliceId> forwardCallOf(SliceReader& reader, SliceId op);

/// The operator that launched a task of the device. Any other slice is its own.
SliceId operatorBehind(SliceReader& reader, SliceId id);

} // namespace faultline::inline cases
