#pragma once

#include <functional>
#include <future>
#include <memory>

namespace faultline::widgets {

/// Runs pieces of work on the program's pool, one after the other. What was added is done even if the queue is
/// destroyed first, and the destructor does not wait for it. So the work must own all that it uses.
class WorkQueue {
public:
    WorkQueue();

    /// `work` must not throw.
    void add(std::function<void()> work);

    /// Ready once all that has been added so far is done.
    std::shared_future<void> whenDone();

    /// Waits for the work of all queues, also of those that are gone. For the end of the program.
    static void waitForAll();

private:
    struct Waiting;

    static void runWaiting(Waiting& waiting);

    std::shared_ptr<Waiting> m_waiting;
};

} // namespace faultline::widgets
