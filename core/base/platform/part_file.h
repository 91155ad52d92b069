#pragma once

#include <filesystem>

namespace faultline {

/// A hidden name beside `target`, for a file that is still being written.
std::filesystem::path partPathFor(const std::filesystem::path& target);

/// Removes such files of programs that were killed.
void removeAbandonedParts(const std::filesystem::path& target);

} // namespace faultline
