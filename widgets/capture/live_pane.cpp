#include "widgets/capture/live_pane.h"

#include "core/base/units.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/marks.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/timeline_page.h"

#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace faultline::widgets {

LivePane::LivePane(const std::shared_ptr<const hosts::CaptureMonitor>& monitor, const SnapshotMaker& makeSnapshot,
                   QWidget* parent)
    : QWidget(parent),
      m_monitor(monitor),
      m_makeSnapshot(makeSnapshot),
      m_follow(new FollowView(monitor, makeSnapshot)),
      m_stack(new QStackedWidget),
      m_button(flatButton({}, tr("Recording goes on either way"),
                          [this] { m_paused || m_loader->isBusy() ? follow() : pause(); })),
      m_hint(dimLabel({})),
      m_loader(new BackgroundJob(this))
{
    m_stack->addWidget(m_follow);
    tightColumn(this, {toolRow({m_button, m_hint}), m_stack});
    connect(m_follow, &FollowView::pauseWanted, this, &LivePane::pause);
    connect(m_follow, &FollowView::failed, this, &LivePane::failed);
    connect(m_loader, &BackgroundJob::failed, this, &LivePane::failed);
    connect(m_loader, &BackgroundJob::failed, this, &LivePane::follow);
    follow();
}

/// The page refers to the notebook.
LivePane::~LivePane()
{
    delete m_paused;
}

void LivePane::follow()
{
    m_loader->cancel();
    delete std::exchange(m_paused, nullptr);
    m_follow->setEnabled(true);
    m_button->setText(tr("Pause"));
    m_hint->setText(tr("Following the newest records. Pause, or click the lanes, to zoom, search and inspect."));
}

void LivePane::pause()
{
    constexpr std::int64_t maxInspected = 2'000'000;
    m_follow->setEnabled(false);
    m_button->setText(tr("Follow"));
    m_hint->setText(tr("Loading…"));
    m_loader->start(
        [make = m_makeSnapshot, frames = m_monitor->recorder.newest(maxInspected, std::chrono::hours(1))](
            Progress& progress) { return make(frames, true, progress); },
        [this](const CasePointer& snapshot) { snapshot->captures().empty() ? follow() : inspect(snapshot); });
}

void LivePane::inspect(const CasePointer& snapshot)
{
    if (!m_notebook)
        m_notebook = new Notebook(snapshot, {}, this);

    m_paused = new QWidget;
    m_notebook->setSource(snapshot);
    m_notebook->serve(*m_paused, nullptr);
    auto* marks = new Marks(*m_notebook, nullptr);
    auto* page = new TimelinePage(*marks);
    page->setSnapshot({.source = snapshot, .openCase = std::make_shared<const OpenCase>(snapshot)});
    tightColumn(m_paused, {page});
    marks->setParent(m_paused); // After the page, so that it is deleted after it.

    if (const std::optional<TimelineState> state = m_follow->state())
        page->restore(*state);
    connect(page, &TimelinePage::failed, this, &LivePane::failed);
    m_stack->setCurrentIndex(m_stack->addWidget(m_paused));
    page->setFocus();
    m_hint->setText(tr("Paused on the last %1. Recording goes on.").arg(durationString(snapshot->time()->length())));
}

} // namespace faultline::widgets
