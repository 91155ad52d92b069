#pragma once

#include "core/case/blocks/capture_builder.h"
#include "importers/input/text_rows.h"
#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

/// `memory_record.csv` and `npu_module_mem.csv`, which become counters.
bool isMemoryCurveHeader(const TextRows& rows);

/// Collects them, since the slices of an export continue one another's series.
class MemoryCurves {
public:
    void read(TextRows& rows);

    /// The device, if all rows name the same.
    MaybeId device() const;

    void addTo(CaptureBuilder& builder);

private:
    std::map<Track, std::vector<Sample>> m_series;
};

/// `operator_memory.csv`: blocks of device memory.
bool isAllocationHeader(const TextRows& rows);
void readAllocationRows(TextRows& rows, CaptureBuilder& builder);

} // namespace faultline::importers
