#pragma once

#include <string>
#include <vector>

namespace faultline {

/// An entry of msprobe's `dump.json` with one input and one output, each given by its largest value.
std::string dumpedCall(const std::string& name, const std::string& input, const std::string& output,
                       const std::string& furtherInput = {});
std::string dumpJsonOf(const std::vector<std::string>& calls);

} // namespace faultline
