#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace faultline {

std::size_t availableThreads()
{
    return std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
}

void forEachInParallel(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    std::once_flag firstError;
    std::exception_ptr error;

    const auto takeWork = [&] {
        try {
            for (std::size_t i = next++; i < count; i = next++)
                work(i);
        } catch (...) {
            next = count;
            std::call_once(firstError, [&] { error = std::current_exception(); });
        }
    };

    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min(threads, count))
        helpers.emplace_back(takeWork);
    takeWork();
    helpers.clear();

    if (error)
        std::rethrow_exception(error);
}

} // namespace faultline
