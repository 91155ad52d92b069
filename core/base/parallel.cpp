#include "core/base/parallel.h"

#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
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

/// ThreadSanitizer cannot see the locks inside Qt. Passing through this one shows it that a task starts after it was
/// made.
void passHandOver()
{
    static std::mutex handOver;
    const std::scoped_lock lock(handOver);
}

} // namespace

std::size_t availableThreads()
{
    const int chosen = qEnvironmentVariableIntValue("FAULTLINE_THREADS");
    if (chosen > 0)
        return static_cast<std::size_t>(std::min(chosen, maxChosenThreads));

    static const std::size_t cores = static_cast<std::size_t>(QThread::idealThreadCount());
    return cores;
}

void runInBackground(std::function<void()> work)
{
    auto* task = new std::function<void()>(std::move(work));
    passHandOver();
    taskPool().start([task] {
        passHandOver();
        const std::unique_ptr<std::function<void()>> owned(task);
        (*owned)();
    });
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
    m_stop.request_stop();
    m_end.wait();
}

} // namespace faultline::inline base
