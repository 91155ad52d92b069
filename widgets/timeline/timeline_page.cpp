#include "widgets/timeline/timeline_page.h"

#include "core/base/units.h"
#include "core/performance/critical_path/critical_path.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/note_editor.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/lane_names.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_pane.h"
#include "widgets/timeline/timeline_state.h"
#include "widgets/timeline/timeline_view.h"

#include <QCursor>
#include <QLabel>
#include <QVBoxLayout>

#include <climits>
#include <utility>

namespace faultline::widgets {

namespace {

/// A lane, and how far below the top of the scrolled pane it starts.
struct LaneAnchor {
    LaneName name;
    int distance = 0;
};

/// The lane under the pointer, or else the first one in view.
std::optional<LaneAnchor> laneInFocus(const TimelineView& timeline)
{
    const QPoint pointer = timeline.viewport()->mapFromGlobal(QCursor::pos());
    const LanePane pane = timeline.scene().main;
    const bool isOnLanes = timeline.viewport()->rect().contains(pointer) && pointer.y() >= pane.top;
    const LaneNode* pointed = isOnLanes ? timeline.lanes().nodeAt(pane.laneYAt(pointer.y())) : nullptr;
    const LaneNode* node = pointed ? pointed : timeline.lanes().nodeAt(pane.scroll);
    if (!node)
        return std::nullopt;
    return LaneAnchor{.name = LaneNames(*timeline.source()).nameOf(node->id()), .distance = node->top - pane.scroll};
}

/// So that lanes that have appeared above it do not push it away.
void scrollBackTo(TimelineView& timeline, const LaneAnchor& anchor)
{
    const std::optional<LaneId> lane = LaneNames(*timeline.source()).find(anchor.name);
    const auto shown = timeline.lanes().shownBetween(0, INT_MAX);
    if (const auto node = std::ranges::find(shown, lane, &LaneNode::id); node != shown.end())
        timeline.holdScroll(std::max(0, (*node)->top - anchor.distance));
}

} // namespace

TimelinePage::TimelinePage(Marks& marks)
    : m_marks(marks),
      m_frame(new QWidget),
      m_content(new ContentPane(m_frame)),
      m_pathFinder(new BackgroundJob(this)),
      m_loadingNote(paragraphLabel(tr("Hatched lanes are still loading, and show only some of their events. Details, "
                                      "counters and search follow when they are whole."),
                                   TextStyle::Body, true))
{
    tightColumn(m_frame);
    tightColumn(this, {m_content})->addWidget(m_loadingNote);
    m_loadingNote->setContentsMargins(spacing::medium, spacing::tight, spacing::medium, spacing::tight);
    m_loadingNote->hide();
    connect(m_pathFinder, &BackgroundJob::failed, this, &Page::failed);
}

void TimelinePage::takeSnapshot(const CaseSnapshot& earlier)
{
    if (snapshot().source != earlier.source)
        showNewSource();
    if (m_pane && snapshot().markers)
        m_pane->timeline().setMarkers(snapshot().markers);
}

void TimelinePage::showNewSource()
{
    m_pathFinder->cancel();
    m_loadingNote->setVisible(snapshot().source->hasPreviews());
    if (snapshot().source->captures().empty()) {
        delete std::exchange(m_pane, nullptr);
        m_untouched.reset();
        m_content->showEmpty(tr("This case holds no profile"),
                             tr("Add the job's profile with File > Add a Folder to the Case: an *_ascend_pt or PROF_* "
                                "folder, exported as text or as a database, or a trace in JSON."));
        return;
    }
    if (!m_pane) {
        makePane();
        startFrom(m_restored);
        return;
    }

    // An untouched timeline opens anew, since its first rank and its whole time may be others now.
    const bool wasUntouched = isUntouched();
    const std::optional<TimelineState> kept = wasUntouched ? m_restored : state();
    const TimelineState whole = wholeStateOf(m_pane->timeline(), {});
    const std::string mark = m_marks.current() ? m_marks.current()->uid : std::string();

    const bool holdsLane = !wasUntouched && m_pane->timeline().source()->isPartial();
    const std::optional<LaneAnchor> anchor = holdsLane ? laneInFocus(m_pane->timeline()) : std::nullopt;
    m_pane->setSource(snapshot().openCase);
    startFrom(kept);
    if (anchor)
        scrollBackTo(m_pane->timeline(), *anchor);
    if (!wasUntouched)
        m_untouched.reset();
    m_marks.setCurrent(mark);
    if (const std::optional<Scope> path = SavedView::read(*snapshot().source, whole).path)
        showCriticalPath(*path, false);
}

void TimelinePage::makePane()
{
    m_pane = new TimelinePane(snapshot().openCase, m_marks);
    m_frame->layout()->addWidget(m_pane);
    m_content->showContent();
    setFocusProxy(m_pane);
    forwardFrom(m_pane);
    connect(m_pane, &TimelinePane::stateChanged, this, &TimelinePage::stateChanged);
    connect(m_pane, &TimelinePane::reportWanted, this, &TimelinePage::addViewToReport);
}

void TimelinePage::startFrom(const std::optional<TimelineState>& state)
{
    m_restored = state;
    if (m_pane && m_restored)
        m_pane->restore(*m_restored);
    m_untouched = this->state();
}

void TimelinePage::restore(const TimelineState& state)
{
    startFrom(state);
}

std::optional<TimelineState> TimelinePage::state() const
{
    if (!m_pane)
        return std::nullopt;
    return m_pane->state(m_restored.value_or(TimelineState()));
}

Location TimelinePage::location() const
{
    if (!m_pane)
        return {};
    return {.timeline = wholeStateOf(m_pane->timeline(), m_pane->search().query())};
}

void TimelinePage::goTo(const Location& location)
{
    if (!m_pane)
        return;

    TimelineView& timeline = m_pane->timeline();
    if (location.timeline) {
        const SavedView saved = SavedView::read(*snapshot().source, *location.timeline);
        m_pathFinder->cancel();
        timeline.rememberView();
        restoreState(timeline, *location.timeline);
        m_pane->search().setQuery(saved.search);
        if (saved.path)
            showCriticalPath(*saved.path, false);
    }

    if (location.isEvidence && location.slice)
        m_pane->showOnlyEvidence(location.slice->capture, location.slice);
    else if (location.isEvidence && location.time && location.time->capture)
        m_pane->showOnlyEvidence(*location.time->capture, std::nullopt);

    if (location.slice) {
        m_pane->showSlice(*location.slice);
    } else if (location.time) {
        ClockedRange time = *location.time;
        if (!time.capture && time.time.length() == 0 && snapshot().markers)
            time.capture = clockOfLogsAt(*snapshot().markers, time.time.begin);
        m_pane->showTime(time);
    } else if (location.criticalPath) {
        showCriticalPath(*location.criticalPath, true);
    } else if (location.subject) {
        showSubject(location);
    }
}

/// As far as the state of the timeline has not shown it. A note from a script has none.
void TimelinePage::showSubject(const Location& location)
{
    const NoteAnchor& subject = *location.subject;
    TimelineView& timeline = m_pane->timeline();
    if (!location.timeline && subject.time)
        m_pane->showTime({.time = *subject.time, .capture = workspace::findCapture(*snapshot().source, subject)});

    if (subject.kind == NoteKind::Slice && !timeline.isSelecting()) {
        timeline.setRange(std::nullopt);
        timeline.select([subject](SliceReader& reader) { return workspace::findSlice(reader.source(), subject); },
                        TimelineView::Focus::Zoom);
    }
    m_marks.setCurrent(location.note);
}

void TimelinePage::showCriticalPath(const Scope& scope, bool movesView)
{
    if (snapshot().source->isPartial())
        return;

    m_pathFinder->start(
        [openCase = snapshot().openCase, scope](Progress& progress) {
            return std::make_shared<const performance::CriticalPath>(
                performance::criticalPathOf(*openCase, scope, progress));
        },
        [this, movesView](const std::shared_ptr<const performance::CriticalPath>& path) {
            if (path->pieces.empty())
                return;
            if (movesView)
                m_pane->timeline().showPath(path);
            else
                m_pane->timeline().highlightPath(path);
        });
}

UiCommands TimelinePage::commands() const
{
    return m_pane ? m_pane->commands() : UiCommands();
}

void TimelinePage::writeNote()
{
    if (m_pane)
        actions::writeNote(m_pane->timeline());
    else
        Page::writeNote();
}

/// The tables of the panel are about the selection, and say so in a report.
std::vector<Message> TimelinePage::summaries() const
{
    constexpr qsizetype longestName = 2000;
    const TimelineView& timeline = m_pane->timeline();
    std::vector<Message> parts;
    if (const auto& selection = timeline.selection()) {
        const QString name = toQString(labelOf(selection->name, selection->slice.kind)).left(longestName);
        parts.push_back(msg("Selected: %1").with(name.toStdString()));
    }
    if (const std::optional<LaneRange>& range = timeline.range()) {
        const QString start = formatMoment(range->time.begin, timeline.scene().origin);
        parts.push_back(msg("Range: %1 from %2").with(formatDuration(range->time.length()), start.toStdString()));
    }
    if (const QString& filter = timeline.lanes().filter(); !filter.isEmpty())
        parts.push_back(msg("%1: %2").with(msg("Filter lanes"), filter.toStdString()));
    if (const std::string text = m_pane->search().query().text; !text.empty())
        parts.push_back(msg("%1: %2").with(msg("Search"), text));
    return parts;
}

void TimelinePage::addViewToReport()
{
    const TimelineView& timeline = m_pane->timeline();
    const TimeRange visible = timeline.view().visible();
    const QString start = formatMoment(visible.begin, timeline.scene().origin);

    std::vector<Message> parts = summaries();
    parts.insert(parts.begin(), msg("%1 from %2").with(formatDuration(visible.length()), start.toStdString()));
    if (const performance::CriticalPath* path = timeline.path())
        parts.push_back(path->describe(*timeline.source()));

    Note note = m_marks.notebook().draft({.kind = NoteKind::TimelineView});
    note.filterSummary = joined(parts, " · ");
    new NoteEditor(std::move(note), *this);
}

} // namespace faultline::widgets
