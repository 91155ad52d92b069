// The part of `TimelinePage` that makes and shows notes.
#include "core/performance/critical_path/critical_path.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/page_choices.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_page.h"
#include "widgets/timeline/timeline_state.h"

namespace faultline {

QJsonObject TimelinePage::stateForNote() const
{
    return m_timeline ? wholeStateOf(*m_timeline, m_search->query()) : QJsonObject();
}

void TimelinePage::showNote(const Note& note, const QJsonObject& state, const OpenCasePointer& openCase)
{
    if (!m_timeline)
        return;

    m_pathFinder->cancel();
    m_timeline->rememberView();
    const SavedView saved = SavedView::read(*m_timeline->source(), state);
    if (!state.isEmpty()) {
        restoreState(*m_timeline, state);
        m_search->setQuery(saved.search);
    } else if (note.anchor.time) {
        showTime({*note.anchor.time, findCapture(*m_timeline->source(), note.anchor)});
    }

    if (note.anchor.kind == NoteKind::Slice && !saved.selection) {
        m_timeline->setRange(std::nullopt);
        m_timeline->select([anchor = note.anchor](SliceReader& reader) { return findSlice(reader.source(), anchor); },
                           TimelineView::Focus::Zoom);
    }
    if (saved.path) {
        m_pathFinder->start(
            [openCase, scope = *saved.path](Progress& progress) {
                return std::make_shared<const CriticalPath>(criticalPathOf(*openCase, scope, progress));
            },
            [this](const std::shared_ptr<const CriticalPath>& path) {
                m_timeline->highlightPath(path->pieces.empty() ? nullptr : path);
            });
    }
    m_timeline->marks().setCurrent(note.uid);
}

void TimelinePage::writeNote()
{
    if (m_timeline)
        actions::writeNote(*m_timeline);
    else
        askForNote({}, *this);
}

void TimelinePage::addViewToReport()
{
    if (!m_timeline)
        return;

    const TimeRange visible = m_timeline->view().visible();
    QStringList parts = {
        tr("%1 from %2").arg(durationString(visible.length()), formatMoment(visible.begin, m_timeline->scene().origin)),
        describeChoices(*this)};
    if (const CriticalPath* path = m_timeline->path())
        parts << toQString(path->describe(*m_timeline->source()));
    parts.removeAll(QString());

    Note note = m_timeline->marks().notebook().draft({NoteKind::TimelineView});
    note.filters = parts.join(" · ").toStdString();
    new NoteEditor(std::move(note), *this);
}

/// The tables of the bottom panel are about it, and say so in a report.
void TimelinePage::describeSelection()
{
    constexpr qsizetype longestName = 2000;
    QStringList parts;
    if (const auto& selection = m_timeline->selection())
        parts << tr("Selected: %1").arg(toQString(labelOf(selection->name, selection->slice.kind)).left(longestName));
    if (const std::optional<LaneRange>& range = m_timeline->range())
        parts << tr("Range: %1 from %2")
                     .arg(durationString(range->time.length()),
                          formatMoment(range->time.begin, m_timeline->scene().origin));
    setAccessibleDescription(parts.join(" · "));
}

} // namespace faultline
