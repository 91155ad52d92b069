#pragma once

#include "core/base/message.h"
#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"

#include <map>

namespace faultline::performance {

enum class Framework : std::uint8_t { Unknown, PyTorch, MindSpore };
enum class Phase : std::uint8_t { Unknown, ForwardOnly, Serving, Training };

/// Empty for `Unknown`.
Message nameOf(Framework framework);
Message nameOf(Phase phase);

/// What kind of job a capture is of. Advice must fit it.
struct CaptureTraits {
    Framework framework = Framework::Unknown;
    Phase phase = Phase::Unknown;
    bool isGpu = false;
    bool isMegatron = false;
    bool hasExperts = false;
    bool hasAllToAll = false;
    bool lacksDataParallelism = false; ///< Its metadata says so.

    bool isTorchNpu() const { return framework == Framework::PyTorch && !isGpu; }
};

struct JobTraits {
    std::map<CaptureId, CaptureTraits> captures;

    CaptureTraits of(const JobRank& jobRank) const
    {
        return jobRank.capture ? captures.at(*jobRank.capture) : CaptureTraits();
    }
};

/// Computed once, from the names of kernels and operators.
const JobTraits& traitsOf(const OpenCase& openCase, Progress& progress);

// These take the name or the type of a kernel.
bool isBackwardKernel(const std::string& name);
bool isOptimizerKernel(const std::string& name);
bool isExpertKernel(const std::string& name);
/// Attention with a KV cache, or the kernel that fills that cache.
bool isServingKernel(const std::string& name);

} // namespace faultline::performance
