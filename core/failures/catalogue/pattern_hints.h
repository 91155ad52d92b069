#pragma once

#include <string>
#include <vector>

namespace faultline::failures {

/// Plain texts in lower case, of which every match of the pattern holds at least one. Empty if there are none of four
/// characters or more. Looking for these in a whole log is far quicker than trying each pattern on each line.
std::vector<std::string> hintsOfPattern(const std::string& pattern);

} // namespace faultline::failures
