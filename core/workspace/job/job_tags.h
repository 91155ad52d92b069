#pragma once

#include "core/case/file/case.h"
#include "core/document/document.h"
#include "core/failures/diagnosis.h"

namespace faultline::workspace {

/// What ran: ranks, hosts, parallel layout, steps, chip and versions, as far as the case tells them.
document::Tags tagsOfJob(const Case& source, const failures::Diagnosis& diagnosis);

} // namespace faultline::workspace
