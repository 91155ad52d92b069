#pragma once

#include <map>
#include <string>
#include <vector>

namespace faultline::widgets {

/// By path: the name of each file, with as many of its folders as tell it from the others.
std::map<std::string, std::string> distinctFileNames(const std::vector<std::string>& paths);

} // namespace faultline::widgets
