#pragma once

#include "core/performance/device/device_tasks.h"
#include "core/performance/device/kernels.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// A capture of an inference server marks no steps, so its forward passes are found by what each begins with.
class ServingSteps {
public:
    struct Pass {
        TimeRange time;
        bool isOnDevice = false;
        ServedBatch batch; ///< As far as the name of its range tells.
    };

    /// Nothing unless the kernels use a KV cache.
    static std::optional<ServingSteps> of(CaptureScan& scan, const DeviceTasks& devices);

    const std::vector<Pass>& passes() const { return m_passes; }

    /// From the kernels in the row's window.
    ServedBatch batchOf(const StepRow& row);

private:
    explicit ServingSteps(CaptureScan& scan);

    void cutByRanges();
    void cutByKernels(const std::function<bool(const Kernel&)>& beginsPass);
    bool isEmbedding(const Kernel& kernel);
    void readAttention(const Kernel& kernel, ServedBatch& batch);

    CaptureScan* m_scan;
    std::vector<Kernel> m_kernels;
    std::vector<Pass> m_passes;
};

} // namespace faultline::performance
