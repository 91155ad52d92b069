#include "widgets/parts/background_job.h"

#include "widgets/parts/qt_text.h"

#include <QPointer>
#include <QtConcurrent/QtConcurrentRun>

#include <algorithm>

namespace faultline {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    if (m_progress && !m_isWriting)
        m_progress->cancel();
    m_pool.waitForDone();
    for (const ErasedWork& work : m_waiting) {
        Progress progress;
        std::ignore = attempt([&] { return work(progress); });
    }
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

    // The destructor waits for the pool, so `this` outlives the work.
    std::ignore = QtConcurrent::run(&m_pool, [this, progress = m_progress, work = std::move(work)] {
        if (progress->isCancelled())
            return;
        const auto outcome = attempt([&] { return work(*progress); });
        QMetaObject::invokeMethod(
            this,
            [this, progress, outcome] {
                if (progress == m_progress)
                    finish(outcome);
            },
            Qt::QueuedConnection);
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

} // namespace faultline
