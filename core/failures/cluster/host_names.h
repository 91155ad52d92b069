#pragma once

#include "core/failures/logs/log_record.h"

#include <map>
#include <span>
#include <string>

namespace faultline::failures {

/// By `Clue::origin`. A host without a name has no entry.
using HostNames = std::map<std::string, std::string>;

/// A host goes by its folder, where the collection has one for each. Otherwise it goes by the one name that its lines
/// give, or else by the address that HCCL knows it by.
HostNames hostNamesOf(std::span<const LogFacts> allFacts);

/// `10.0.0.7%eth0` without the interface.
std::string addressOfServer(const std::string& server);

} // namespace faultline::failures
