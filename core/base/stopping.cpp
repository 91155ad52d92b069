#include "core/base/stopping.h"

#include <condition_variable>
#include <mutex>

namespace faultline::inline base {

namespace {

/// It is never destroyed, since the program may end while a task sleeps.
struct Sleepers {
    std::mutex mutex;
    std::condition_variable wake;
};

Sleepers& allSleepers()
{
    static auto* const sleepers = new Sleepers;
    return *sleepers;
}

} // namespace

void requestStop(std::stop_source& source)
{
    Sleepers& sleepers = allSleepers();
    const std::scoped_lock lock(sleepers.mutex);
    source.request_stop();
    sleepers.wake.notify_all();
}

bool sleepUnlessStopped(const std::stop_token& stop, std::chrono::milliseconds time)
{
    Sleepers& sleepers = allSleepers();
    std::unique_lock lock(sleepers.mutex);
    return !sleepers.wake.wait_for(lock, time, [&] { return stop.stop_requested(); });
}

} // namespace faultline::inline base
