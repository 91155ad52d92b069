#pragma once

#include "core/case/building/capture_builder.h"
#include "core/case/model/source.h"
#include "importers/lanes/preview.h"

namespace faultline::importers {

/// What the readers of one capture's files share.
struct ImportWork {
    CaptureBuilder& builder;
    ImportReport& report;
    Progress& progress;
    std::size_t threads = 1;
    Preview* preview = nullptr; ///< Null if nobody watches.

    /// For work that does not count as progress.
    Workers workers() const { return {threads, progress}; }
};

} // namespace faultline::importers
