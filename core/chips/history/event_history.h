#pragma once

#include "core/chips/history/fault_places.h"
#include "core/chips/history/history.h"
#include "core/chips/history/records.h"
#include "core/failures/diagnosis.h"

#include <vector>

namespace faultline::chips {

/// The problems that are blamed on a chip, as the history keeps them: a health event, a lost device, a port that went
/// down. Those whose host is not sure are left out, and their verdict says how to name it.
std::vector<PastFault> pastEventsOf(failures::Diagnosis& diagnosis, const NamedHost& named,
                                    std::optional<Nanos> utcOffset, const History& history);

} // namespace faultline::chips
