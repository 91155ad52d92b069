#pragma once

#include "core/case/model/capture.h"

namespace faultline::performance {

/// A process group as the training framework describes it.
struct ParallelGroup {
    std::string name; ///< Such as `group_name_5`.
    std::string role; ///< Such as `dp_cp` or `pp`.
    std::vector<std::int64_t> ranks;
};

/// From the capture's `parallel_group_info`. What is malformed is passed over.
std::vector<ParallelGroup> parallelGroupsOf(const CaptureInfo& capture);
/// "pp [0,2]", "tp [0-7]" or "dp [0,8,…,1016]".
std::string titleOfGroup(const std::string& role, const std::vector<std::int64_t>& ranks);

/// The decimal number by which the profiler's result files call a group.
std::string hashOfGroup(std::string_view name);

} // namespace faultline::performance
