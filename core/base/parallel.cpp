#include "core/base/parallel.h"

#include "core/base/stopping.h"

#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <vector>

namespace faultline::inline base {

namespace {

constexpr int maxPoolThreads = 16'384;
constexpr int maxChosenThreads = 1024;

/// It is never destroyed, since the program may end while a task waits for a host.
QThreadPool& taskPool()
{
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool;
        created->setMaxThreadCount(maxPoolThreads);
        return created;
    }();
    return *pool;
}

/// Tasks pass through a lock of our own, since ThreadSanitizer cannot see those inside Qt. It is never destroyed
/// either.
struct WaitingTasks {
    std::mutex mutex;
    std::deque<std::function<void()>> tasks;
};

WaitingTasks& waitingTasks()
{
    static auto* const waiting = new WaitingTasks;
    return *waiting;
}

void runNextTask()
{
    WaitingTasks& waiting = waitingTasks();
    std::unique_lock lock(waiting.mutex);
    const std::function<void()> task = std::move(waiting.tasks.front());
    waiting.tasks.pop_front();
    lock.unlock();
    task();
}

} // namespace

std::size_t availableThreads()
{
    const int chosen = qEnvironmentVariableIntValue("FAULTLINE_THREADS");
    if (chosen > 0)
        return static_cast<std::size_t>(std::min(chosen, maxChosenThreads));

    static const auto cores = static_cast<std::size_t>(QThread::idealThreadCount());
    return cores;
}

void runInBackground(std::function<void()> work)
{
    WaitingTasks& waiting = waitingTasks();
    std::unique_lock lock(waiting.mutex);
    waiting.tasks.push_back(std::move(work));
    lock.unlock();
    taskPool().start([] { runNextTask(); });
}

void waitForBackgroundWork()
{
    taskPool().waitForDone();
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

    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(threads, count))
        helpers.push_back(startTask(takeWork));
    takeWork();
    for (const std::future<void>& helper : helpers)
        helper.wait();

    if (error)
        std::rethrow_exception(error);
}

StoppableTask::StoppableTask(std::function<void(const std::stop_token&)> work)
    : m_end(startTask([work = std::move(work), stop = m_stop.get_token()] { work(stop); }))
{}

StoppableTask::~StoppableTask()
{
    requestStop(m_stop);
    m_end.wait();
}

} // namespace faultline::inline base
