#pragma once

#include "core/performance/device/kernels.h"

#include <array>
#include <map>

namespace faultline::performance {

/// What one kernel must do, by its shapes. 0 is unknown.
struct KernelWork {
    double flops = 0;      ///< Of matmuls, convolutions and attention. Vector kernels have none.
    double cubeFlops = 0;  ///< The same, scaled to a type of 16 bits, for which peaks are given.
    double bytes = 0;      ///< Its inputs and outputs, once each.
    bool isCausal = false; ///< A causal mask is assumed, which halves the count.
};

/// The texts are those of the profiler's columns.
struct KernelTensors {
    std::string type;
    std::string inputShapes;
    std::string inputTypes;
    std::string outputShapes;
    std::string outputTypes;
};

KernelWork workOfKernel(const KernelTensors& kernel);

/// Works it out once for each type with its shapes. For one thread at a time.
class KernelWorks {
public:
    explicit KernelWorks(const CaptureScan& scan) : m_capture(scan.capture().id), m_reader(scan.source()) {}

    const KernelWork& of(const Kernel& kernel);

private:
    CaptureId m_capture;
    SliceReader m_reader;
    std::map<std::array<StringId, 4>, KernelWork> m_known;
};

/// The work of many kernels, with the time of those for which it is known.
struct WorkSum {
    double flops = 0;
    double cubeFlops = 0;
    Nanos flopsTime = 0;
    double bytes = 0;
    Nanos bytesTime = 0;
    bool isCausal = false;

    void add(const KernelWork& work, Nanos duration);
    void add(const WorkSum& other);

    std::optional<double> teraflops() const;
    std::optional<double> gigabytesPerSecond() const;
    /// Of the cubes' peak in TFLOPS, over `time`. Nothing above 1, where the peak or the count must be wrong.
    std::optional<double> shareOfPeak(std::optional<double> peak, Nanos time) const;

    /// `tflops`, `gb_per_s` and `mfu`.
    static std::vector<Column> columns();
    void appendTo(std::vector<Cell>& cells, std::optional<double> peak) const;
};

} // namespace faultline::performance
