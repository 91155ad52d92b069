#include "app/gui/growing_case.h"

#include "widgets/parts/background_job.h"

#include <QApplication>

namespace faultline::app {

namespace {

constexpr std::chrono::milliseconds longestSnapshotInterval(5000);

/// A snapshot may move the lanes under a drag, and closes menus.
bool isUserAtWork()
{

    return QApplication::mouseButtons() != Qt::NoButton || QApplication::activePopupWidget() ||
           QApplication::activeModalWidget();
}

} // namespace

GrowingCase::GrowingCase(std::chrono::milliseconds firstDelay, QObject* parent)
    : QObject(parent), m_loader(new widgets::BackgroundJob(this))
{
    connect(&m_timer, &QTimer::timeout, this, &GrowingCase::takeSnapshot);
    m_timer.start(firstDelay);
}

importers::PartialCaseListener GrowingCase::listener() const
{
    return [news = m_news](const Path& casePath) {
        const std::scoped_lock lock(news->mutex);
        news->casePath = casePath;
    };
}

/// A snapshot that fails is passed over: the import reports on the whole case.
void GrowingCase::takeSnapshot()
{
    const std::scoped_lock lock(m_news->mutex);
    if (!m_news->casePath || m_loader->isBusy() || isUserAtWork())
        return;

    m_timer.setInterval(std::min(longestSnapshotInterval, m_timer.intervalAsDuration() * 2));
    m_loader->start([path = *std::exchange(m_news->casePath, std::nullopt)](
                        Progress& progress) { return LoadedCase::of(required(Case::open(path)), progress); },
                    [this](const LoadedCase& snapshot) { emit grew(snapshot); });
}

} // namespace faultline::app
