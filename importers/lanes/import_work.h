#pragma once

#include "core/case/blocks/capture_builder.h"
#include "core/case/model/source.h"

namespace faultline::importers {

/// What the readers of one capture's files share.
struct ImportWork {
    CaptureBuilder& builder;
    ImportReport& report;
    Progress& progress;
    std::size_t threads = 1;
};

} // namespace faultline::importers
