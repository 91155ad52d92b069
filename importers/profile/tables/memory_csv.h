#pragma once

#include "core/case/building/capture_builder.h"
#include "importers/input/text_rows.h"
#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

/// `memory_record.csv` and `npu_module_mem.csv`, which become counters.
bool isMemoryCurveHeader(const TextRows& rows);

/// Collects them, since the slices of an export continue one another's series.
class MemoryCurves {
public:
    explicit MemoryCurves(CaptureBuilder& builder) : m_builder(builder) {}

    void read(TextRows& rows);

    /// The device, if all rows name the same.
    MaybeId device() const;

    void addCounters();

private:
    struct Curve {
        std::shared_ptr<Series> stored;
        Batch<DraftSample> latest;
    };

    void storeLatest();

    CaptureBuilder& m_builder;
    std::map<Track, Curve> m_series;
};

/// `operator_memory.csv`: blocks of device memory.
bool isAllocationHeader(const TextRows& rows);
void readAllocationRows(TextRows& rows, CaptureBuilder& builder);

} // namespace faultline::importers
