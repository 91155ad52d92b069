#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "widgets/parts/work_queue.h"

#include <QObject>

#include <deque>
#include <functional>
#include <memory>

namespace faultline::widgets {

/// Runs work off the GUI thread, one piece at a time. Nobody waits for the work when this object is destroyed, so it
/// must own all that it uses, and hold no pointer to a widget.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent);
    /// Cancels what was started. What was enqueued goes on.
    ~BackgroundJob() override;

    /// `work` takes a `Progress&`, and `done` gets its result on the GUI thread. If it throws, `failed` is emitted.
    /// It cancels the work before, whose result is dropped.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        startErased(erased(std::move(work), std::move(done)));
    }

    /// For work that writes. It waits for the work before, and is done even if this object is destroyed first.
    template<typename Work, typename Done>
    void enqueue(Work work, Done done)
    {
        m_waiting.push_back(erased(std::move(work), std::move(done)));
        startNext();
    }

    /// Of the work that runs. What waits goes on.
    void cancel();

    /// Also emits `cancelled`, if there was work to cancel.
    void cancelByUser();

    /// Ready once the work that has begun has ended, cancelled or not.
    std::shared_future<void> whenIdle() { return m_queue.whenDone(); }

    bool isBusy() const { return m_progress != nullptr; }

    /// Null unless busy.
    const Progress* progress() const { return m_progress.get(); }

    /// Whether any job below `root` is busy.
    static bool isAnyBusy(const QObject& root);

signals:
    void busyChanged(bool isBusy);
    void cancelled();
    void failed(const QString& message);

private:
    /// It returns what is to be done with its result.
    using ErasedWork = std::function<std::function<void()>(Progress&)>;

    template<typename Work, typename Done>
    static ErasedWork erased(Work work, Done done)
    {
        return [work = std::move(work), done = std::move(done)](Progress& progress) -> std::function<void()> {
            const auto result = std::make_shared<std::invoke_result_t<Work, Progress&>>(work(progress));
            return [done, result] { done(std::move(*result)); };
        };
    }

    void startErased(ErasedWork work);
    void startNext();
    void finish(const Result<std::function<void()>>& outcome);

    struct Receiver;

    WorkQueue m_queue;
    std::shared_ptr<Receiver> m_receiver;
    std::shared_ptr<Progress> m_progress;
    std::deque<ErasedWork> m_waiting;
    bool m_isWriting = false; ///< The work that runs came from the queue.
};

} // namespace faultline::widgets
