#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// What the rows say about the capture as a whole.
struct EventFacts {
    std::vector<Step> steps;
    bool hasMstxCalls = false;
};

/// Puts the events of all tables onto their lanes, and links them.
EventFacts readEvents(const DbContext& context, const Workers& workers);

} // namespace faultline::importers
