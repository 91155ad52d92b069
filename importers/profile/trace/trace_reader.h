#pragma once

#include "core/base/files/input_file.h"
#include "core/case/blocks/capture_builder.h"
#include "importers/profile/trace/raw_trace.h"

namespace faultline::importers {

/// What a trace says beside its events.
struct TraceHeader {
    bool isKineto = false;
    bool isWhole = true;
    Nanos baseTime = 0; ///< To be added to every time.
    std::optional<std::int64_t> rank;
    std::optional<std::string> host;
    std::optional<std::string> chip;
};

/// Adds the events of one file to `trace`, parsing windows of it side by side. Texts go into the builder's pool.
/// A cut or damage ends the file, and is reported.
TraceHeader readTraceEvents(InputFile& file, CaptureBuilder& builder, std::size_t threads, RawTrace& trace,
                            ImportReport& report);

} // namespace faultline::importers
