#pragma once

#include "core/base/path.h"
#include "importers/input/input_path.h"
#include "importers/lanes/preview.h"
#include "importers/profile/trace/raw_trace.h"
#include "importers/profile/trace/trace_context.h"

#include <mutex>

namespace faultline::importers {

/// Shows windows from all over a trace at once, and then its slices as they are read.
class TracePreview {
public:
    TracePreview(Preview& preview, CaptureBuilder& builder) : m_preview(preview), m_builder(builder) {}

    /// Before the first part. Of a compressed file, it sees only the start.
    void sample(const InputPath& file, RawTrace& trace);

    /// Thread-safe.
    void add(const TracePart& part);
    void show(const TraceContext& context);

private:
    void noteHeader(std::string_view text);
    void addSlices(const Batch<RawSlice>& slices);
    void fill(CaptureBuilder& picture, const TraceContext& context);

    Preview& m_preview;

    CaptureBuilder& m_builder;
    bool m_isKineto = false;
    Nanos m_baseTime = 0;
    std::mutex m_mutex;
    TraceOutline m_outline;
    ThinnedLanes<std::uint32_t> m_threads; ///< By `RawThread::number`.
};

} // namespace faultline::importers
