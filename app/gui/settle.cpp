#include "app/gui/settle.h"

#include "widgets/parts/background_job.h"

#include <QCoreApplication>
#include <QWidget>

namespace faultline::app {

void settle(QWidget& widget)
{
    // A result leads to a layout, that to a frame, and the frame may ask for more work.
    constexpr int quietRoundsNeeded = 4;
    for (int quietRounds = 0; quietRounds < quietRoundsNeeded;) {
        const bool isBusy = widgets::BackgroundJob::isAnyBusy(widget);
        QCoreApplication::processEvents(isBusy ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        quietRounds = isBusy ? 0 : quietRounds + 1;
    }
}

} // namespace faultline::app
