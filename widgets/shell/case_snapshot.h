#pragma once

#include "core/case/query/log_lines.h"
#include "core/case/query/open_case.h"
#include "core/failures/diagnosis.h"
#include "widgets/shell/case_markers.h"

#include <memory>
#include <vector>

namespace faultline::widgets {

/// A case at one moment, with what is worked out before it is shown. Nothing in it ever changes: when an import adds a
/// rank or the diagnosis is renewed, the pages get another one. Background work keeps a copy.
struct CaseSnapshot {
    CasePointer source;
    OpenCasePointer openCase;
    std::shared_ptr<const failures::Diagnosis> diagnosis;
    std::shared_ptr<const LogIndex> logs;
    std::shared_ptr<const failures::TimelineLinks> links;
    std::shared_ptr<const std::vector<Marker>> markers;
};

} // namespace faultline::widgets
