#include "widgets/parts/work_queue.h"

#include "core/base/parallel.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace faultline::widgets {

namespace {

/// It guards all queues. Nobody holds it while work runs.
std::mutex queuesMutex;
std::condition_variable queueBecameIdle;
int runningQueueCount = 0;

} // namespace

struct WorkQueue::Waiting {
    std::deque<std::function<void()>> work;
    bool isRunning = false;
};

WorkQueue::WorkQueue() : m_waiting(std::make_shared<Waiting>()) {}

void WorkQueue::add(std::function<void()> work)
{
    const std::scoped_lock lock(queuesMutex);
    m_waiting->work.push_back(std::move(work));
    if (m_waiting->isRunning)
        return;

    m_waiting->isRunning = true;
    ++runningQueueCount;
    runInBackground([waiting = m_waiting] { runWaiting(*waiting); });
}

void WorkQueue::runWaiting(Waiting& waiting)
{
    std::unique_lock lock(queuesMutex);
    while (!waiting.work.empty()) {
        std::function<void()> work = std::move(waiting.work.front());
        waiting.work.pop_front();
        lock.unlock();
        work();
        work = nullptr; // What it holds may take long to free.
        lock.lock();
    }
    waiting.isRunning = false;
    --runningQueueCount;
    queueBecameIdle.notify_all();
}

std::shared_future<void> WorkQueue::whenDone()
{
    const auto done = std::make_shared<std::promise<void>>();
    std::shared_future<void> future = done->get_future();
    add([done] { done->set_value(); });
    return future;
}

void WorkQueue::waitForAll()
{
    std::unique_lock lock(queuesMutex);
    queueBecameIdle.wait(lock, [] { return runningQueueCount == 0; });
}

} // namespace faultline::widgets
