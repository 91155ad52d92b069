#pragma once

#include "core/failures/logs/log_record.h"

namespace faultline::failures {

/// The clues that are no part of a fault's own report, without copies and with repeats thinned out.
std::vector<Clue> contextClues(const std::vector<LogContent>& files);

/// Gives each fault the clues that its device left at that time: firmware records, health events and the like.
void attachDeviceClues(std::vector<Fault>& faults, const std::vector<Clue>& context);

} // namespace faultline::failures
