#pragma once

#include <cstddef>
#include <functional>

namespace faultline {

/// How many threads one import may keep busy. Capped, since each capture in progress costs memory.
std::size_t availableThreads();

/// Calls `work(0)` to `work(count - 1)`, started in that order, on up to `threads` threads including the caller's.
/// The first exception stops further calls and is rethrown here.
void forEachInParallel(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work);

} // namespace faultline
