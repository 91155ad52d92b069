#pragma once

#include "importers/profile/trace/trace_plan.h"

namespace faultline::importers {

/// What an event's `cat` says about it.
struct Category {
    SliceKind kind = SliceKind::Other;
    bool isOnGpu = false;
};

/// Nothing for a category that neither PyTorch on Ascend nor, if `isKineto` is set, Kineto writes.
std::optional<Category> categoryNamed(std::string_view name, bool isKineto);

/// Sets the kind of every slice. The steps of collectives appear on their streams too, and are dropped there.
/// Returns how many were.
std::int64_t classifySlices(const TracePlan& plan, CaptureBuilder& builder);

} // namespace faultline::importers
