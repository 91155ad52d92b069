#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <memory>
#include <stop_token>

namespace faultline::inline base {

// The program has one pool of threads. It grows as needed, since a task may wait for a host for hours. What limits
// the use of the processor is the number of threads that each piece of work asks for.

/// How many threads one piece of work may keep busy: `FAULTLINE_THREADS`, or else the cores that this process may use.
std::size_t availableThreads();

/// Runs `work` on the pool. It must not throw.
void runInBackground(std::function<void()> work);

/// Waits until the pool is idle. For the end of the program, so that no write is lost.
void waitForBackgroundWork();

/// Calls `work(0)` to `work(count - 1)`, started in that order, on up to `threads` threads including the caller's.
/// The first exception stops further calls and is rethrown here.
void forEachInParallel(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work);

/// Runs `work` on the pool. The future gives its result or its exception; its destructor does not wait.
template<typename Work>
std::future<std::invoke_result_t<Work>> startTask(Work work)
{
    const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
    auto result = task->get_future();
    runInBackground([task] { (*task)(); });
    return result;
}

/// Work on the pool that goes on until this object ends. The destructor asks it to stop, and waits for that.
class StoppableTask {
public:
    explicit StoppableTask(std::function<void(const std::stop_token&)> work);
    ~StoppableTask();
    StoppableTask(const StoppableTask&) = delete;
    StoppableTask& operator=(const StoppableTask&) = delete;

private:
    std::stop_source m_stop;
    std::future<void> m_end;
};

} // namespace faultline::inline base
