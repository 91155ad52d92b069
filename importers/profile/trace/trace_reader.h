#pragma once

#include "core/base/files/input_file.h"
#include "core/case/building/capture_builder.h"
#include "importers/lanes/import_work.h"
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

/// Adds the events of one file to `trace`, parsing pieces of it side by side. Texts go into the builder's pool.
/// A cut or damage ends the file, and is reported. `watch` is shown each part, on any thread.
TraceHeader readTraceEvents(InputFile& file, RawTrace& trace, const ImportWork& work,
                            const std::function<void(const TracePart&)>& watch);

} // namespace faultline::importers
