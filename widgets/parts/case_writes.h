#pragma once

#include "core/base/path.h"

#include <functional>
#include <future>
#include <string>

namespace faultline::widgets {

// Small writes to a case that nobody watches, such as its view and the last notes of a case that is being closed.
// They are done in order, in the background. One that fails is passed over.

void writeToCaseLater(const Path& casePath, std::function<void()> write);
void writeSettingLater(const Path& casePath, const std::string& key, const std::string& value);

/// Ready once the writes that have been asked for are done. Work that opens or copies a case waits for it.
std::shared_future<void> whenCasesAreWritten();

} // namespace faultline::widgets
