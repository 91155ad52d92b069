// The part of `TimelineView` that selects slices and ranges.
#include "widgets/parts/background_job.h"
#include "widgets/timeline/timeline_view.h"

#include <QScrollBar>

namespace faultline::widgets {
namespace {

constexpr double narrowestSeen = 4;
constexpr Nanos magnifiedShare = 16; ///< Of the width of the view.

/// Leaves `lengths` times its length on both sides. An instant has no length to fit.
TimeRange framed(TimeRange range, double lengths)
{
    const auto margin = static_cast<Nanos>(static_cast<double>(range.length()) * lengths);
    const Nanos room = range.length() == 0 ? 50'000 : std::max<Nanos>(margin, 100);
    return {range.begin - room, range.end + room};
}

} // namespace

void TimelineView::select(SliceFinder find, Focus focus, std::function<void()> then)
{
    m_awaitsSelection = false;
    m_selector->start(
        [source = m_case, find = std::move(find)](Progress& progress) {
            SliceReader reader(*source);
            const std::optional<Slice> slice = find(reader);
            return slice ? std::make_shared<const SliceDetails>(detailsOf(*source, slice->id, progress)) : nullptr;
        },
        [this, focus, then = std::move(then)](std::shared_ptr<const SliceDetails> details) {
            const bool moves = details && focus != Focus::Stay;
            if (moves)
                rememberView();

            m_selection = std::move(details);
            m_isRangeNewer = false;
            pickFlow(nullptr);
            emit selectionChanged();

            if (moves)
                bringIntoView(m_selection->slice, focus);
            if (then)
                then();
        });
}

void TimelineView::select(SliceId slice, Focus focus)
{
    select(
        [slice](SliceReader& reader) {
            if (!reader.exists(slice))
                throw Error(msg("The case has no slice with the id %1.").with(slice.number()));
            return reader.slice(slice);
        },
        focus);
}

void TimelineView::selectAgain(SliceFinder find)
{
    if (find)
        select(std::move(find), Focus::Stay);
    m_awaitsSelection = m_case->hasPreviews();
}

bool TimelineView::isSelecting() const
{
    return m_selector->isBusy();
}

void TimelineView::clearSelection()
{
    m_selector->cancel();
    m_awaitsSelection = false;
    m_selection.reset();
    m_path.reset();
    pickFlow(nullptr);
    m_marks.setCurrent({});
    setRange(std::nullopt);
    emit selectionChanged();
}

void TimelineView::bringIntoView(const Slice& slice, Focus focus)
{
    const TimeRange time = m_offsets.shown(slice);
    if (m_range && !(m_range->time.touches(time) && std::ranges::binary_search(m_range->tracks, slice.track)))
        setRange(std::nullopt);

    const bool isTooNarrow = time.length() > 0 && m_view.xOf(time.end) - m_view.xOf(time.begin) < narrowestSeen;
    if (focus == Focus::Zoom)
        m_view.show(framed(time, 0.5));
    else if (focus == Focus::Magnify && isTooNarrow)
        m_view.show(framed(time, magnifiedShare / 2.0));
    else if (!m_view.visible().touches(time))
        m_view.pan(m_view.xOf(time.begin) - m_view.width() / 3);

    if (!scene().pinnedPlaceOf(slice))
        m_lanes.reveal(slice.track, slice.depth);
    scrollToSelection();
}

void TimelineView::scrollToSelection()
{
    fitToSize();
    if (!m_selection || scene().pinnedPlaceOf(m_selection->slice))
        return;

    const std::optional<RowPlace> place = m_lanes.placeOf(m_selection->slice.track, m_selection->slice.depth);
    QScrollBar& bar = *verticalScrollBar();
    m_scrollToRestore.reset();
    if (place && (place->top < bar.value() || place->top + place->height > bar.value() + bar.pageStep()))
        bar.setValue(place->top - bar.pageStep() * 4 / 5);
}

void TimelineView::pickFlow(const Flow* flow)
{
    m_pickedFlow = flow;
    viewport()->update();
}

void TimelineView::setBaseSlice(std::optional<Slice> slice)
{
    m_baseSlice = slice;
    viewport()->update();
}

void TimelineView::setRange(std::optional<LaneRange> range)
{
    previewRange(std::nullopt);
    m_isRangeNewer = true;
    if (m_range == range)
        return;

    m_range = std::move(range);
    emit rangeChanged();
}

void TimelineView::previewRange(std::optional<LaneRange> range)
{
    m_previewedRange = std::move(range);
    viewport()->update();
}

std::optional<TimeRange> TimelineView::selectedTime() const
{
    if (m_range && (m_isRangeNewer || !m_selection))
        return m_range->time;
    return m_selection ? std::optional(m_offsets.shown(m_selection->slice)) : std::nullopt;
}

} // namespace faultline::widgets
