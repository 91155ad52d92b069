#pragma once

#include <chrono>
#include <stop_token>

namespace faultline::inline base {

// Use these in place of `std::stop_callback`, and of the waits of `std::condition_variable_any` that take a token.
// Those rest on a semaphore, which in GCC 12 can miss its wake-up and then waits for ever.

void requestStop(std::stop_source& source);

/// Whether the whole time has passed. `requestStop` ends it early.
bool sleepUnlessStopped(const std::stop_token& stop, std::chrono::milliseconds time);

} // namespace faultline::inline base
