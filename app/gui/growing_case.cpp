#include "app/gui/growing_case.h"

#include "widgets/parts/background_job.h"

#include <QApplication>

namespace faultline::app {

namespace {

constexpr std::chrono::milliseconds pollInterval(25);
constexpr std::chrono::milliseconds shortestPause(400);

/// A snapshot may move the lanes under a drag, and closes menus.
bool isUserAtWork()
{

    return QApplication::mouseButtons() != Qt::NoButton || QApplication::activePopupWidget() ||
           QApplication::activeModalWidget();
}

} // namespace

GrowingCase::GrowingCase(std::chrono::milliseconds firstDelay, QObject* parent)
    : QObject(parent), m_loader(new widgets::BackgroundJob(this)), m_pause(firstDelay)
{
    connect(&m_timer, &QTimer::timeout, this, &GrowingCase::takeSnapshot);
    m_timer.start(std::min(firstDelay, pollInterval));
    m_sinceSnapshot.start();
}

void GrowingCase::finish(std::function<void()> showWhole)
{
    m_loader->cancel();
    m_showWhole = std::move(showWhole);
    takeSnapshot();
}

/// A snapshot that fails is passed over: the import reports on the whole case.
void GrowingCase::takeSnapshot()
{
    if (m_showWhole && !(m_hasShown && isUserAtWork())) {
        m_timer.stop();
        std::exchange(m_showWhole, nullptr)();
        return;
    }
    if (m_loader->isBusy() || m_sinceSnapshot.elapsed() < m_pause.count() || isUserAtWork())
        return;
    std::optional<PartialCase> news = m_watch->takeNews();
    if (!news)
        return;

    m_sinceSnapshot.restart();
    m_loader->start([partial = std::move(*news)](
                        Progress& progress) { return LoadedCase::of(required(Case::open(partial)), progress); },
                    [this](const LoadedCase& snapshot) {
                        if (m_hasShown && isUserAtWork())
                            return;
                        m_hasShown = true;
                        emit grew(snapshot);

                        // A case of many ranks takes longer to open, and is then opened less often.
                        m_pause = std::max(shortestPause, std::chrono::milliseconds(10 * m_sinceSnapshot.restart()));
                    });
}

} // namespace faultline::app
