#include "widgets/parts/background_job.h"

#include "widgets/kit/qt_text.h"

#include <QPointer>

#include <algorithm>
#include <mutex>
#include <utility>

namespace faultline::widgets {

/// Where a result goes.
struct BackgroundJob::Receiver {
    std::mutex mutex;
    BackgroundJob* job = nullptr; ///< Null once it is destroyed.
};

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent), m_receiver(std::make_shared<Receiver>())
{
    m_receiver->job = this;
}

BackgroundJob::~BackgroundJob()
{
    if (m_progress && !m_isWriting)
        m_progress->cancel();

    for (ErasedWork& waiting : m_waiting) {
        m_queue.add([work = std::move(waiting)] {
            Progress progress;
            std::ignore = attempt([&] { return work(progress); });
        });
    }

    const std::scoped_lock lock(m_receiver->mutex);
    m_receiver->job = nullptr;
}

void BackgroundJob::startNext()
{
    if (isBusy() || m_waiting.empty())
        return;
    ErasedWork work = std::move(m_waiting.front());
    m_waiting.pop_front();
    startErased(std::move(work));
    m_isWriting = true;
}

void BackgroundJob::startErased(ErasedWork work)
{
    m_isWriting = false;
    if (m_progress)
        m_progress->cancel();
    m_progress = std::make_shared<Progress>();
    emit busyChanged(true);

    m_queue.add([receiver = m_receiver, progress = m_progress, work = std::move(work)] {
        if (progress->isCancelled())
            return;
        auto outcome = attempt([&] { return work(*progress); });

        const std::scoped_lock lock(receiver->mutex);
        BackgroundJob* job = receiver->job;
        if (!job)
            return;
        auto deliver = [job, progress, outcome = std::move(outcome)] {
            if (progress == job->m_progress)
                job->finish(outcome);
        };
        QMetaObject::invokeMethod(job, std::move(deliver), Qt::QueuedConnection);
    });
}

void BackgroundJob::finish(const Result<std::function<void()>>& outcome)
{
    m_progress.reset();
    emit busyChanged(false);

    const QPointer<BackgroundJob> self(this); // What is done with the result may delete its owner.
    if (outcome)
        (*outcome)();
    else
        emit failed(toQString(outcome.error().message()));
    if (self)
        startNext();
}

void BackgroundJob::cancel()
{
    if (!m_progress)
        return;
    std::exchange(m_progress, nullptr)->cancel();
    emit busyChanged(false);
    startNext();
}

void BackgroundJob::cancelByUser()
{
    if (!isBusy())
        return;
    cancel();
    emit cancelled();
}

bool BackgroundJob::isAnyBusy(const QObject& root)
{
    return std::ranges::any_of(root.findChildren<BackgroundJob*>(), &BackgroundJob::isBusy);
}

} // namespace faultline::widgets
