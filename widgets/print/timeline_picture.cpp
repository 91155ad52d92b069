#include "widgets/print/timeline_picture.h"

#include "core/case/query/case_overview.h"
#include "core/case/query/flows_in_range.h"
#include "widgets/charts/drawing_recorder.h"
#include "widgets/print/page_strips.h"
#include "widgets/timeline/frame_painter.h"
#include "widgets/timeline/lane_order.h"
#include "widgets/timeline/overlay_painter.h"
#include "widgets/timeline/path_painter.h"
#include "widgets/timeline/saved_view.h"
#include "widgets/timeline/shown_flows.h"

#include <QGuiApplication>
#include <QPainter>

namespace faultline::widgets {

namespace {

constexpr int pictureHeaderWidth = 270;
constexpr int pictureRowHeight = 18;
constexpr int usualPictureHeight = 660; ///< Two fit on a page.
constexpr int tallestPicture = 1100;

QFont pictureFont()
{
    QFont font(QGuiApplication::font().family());
    font.setPixelSize(12);
    return font;
}

/// One picture: what it shows, and the lanes and times that follow from that.
class Shot {
public:
    Shot(const workspace::ReportedCase& about, const document::TimelineShot& wanted, const ClockAlignment& alignment,
         Progress& progress)
        : m_about(about), m_case(*about.source), m_progress(progress), m_lanes(m_case, pictureRowHeight)
    {
        m_lanes.setTitles({about.openCase, &performance::laneTitlesOf(*about.openCase, progress)});
        m_saved = SavedView::read(m_case, wanted.view.value_or(TimelineState()));
        m_offsets = m_saved.alignsHosts ? alignment.offsets() : ClockOffsets();
        for (const Capture& capture : m_case.captures())
            m_offsets.add(capture.id, m_saved.manualOffsets.of(capture.id));

        SliceReader reader(m_case);
        const std::optional<Slice> saved = m_saved.selection ? m_saved.selection(reader) : std::nullopt;
        if (const std::optional<SliceId> slice = saved ? saved->id : wanted.slice)
            m_selection = detailsOf(m_case, *slice, progress);

        if (!wanted.view) {
            chooseTime(wanted);
            chooseLanes(wanted);
        } else {
            m_saved.applyTo(m_lanes);
            m_scroll = m_saved.scrollIn(m_lanes);
        }
    }

    QImage paint(const std::vector<Marker>& markers, const std::vector<Mark>& marks, const TextFilter& wording) const
    {
        const int needed = Scene::stripBottom + m_lanes.pinnedHeight() + 2 + m_lanes.height() - m_scroll;
        const int height =
            std::clamp(std::min(needed, m_saved.height > 0 ? m_saved.height : usualPictureHeight), 120, tallestPicture);
        const auto [pinned, main] = panesOf(m_lanes, height, 0, m_scroll);
        const std::optional<SliceSearch> search = searchOfView();
        const Viewport view = viewport();
        const Scene scene{m_lanes, view, m_offsets,     rulerOriginOf(m_case, m_offsets), pictureHeaderWidth,
                          pinned,  main, pictureFont(), search ? &*search : nullptr,      wording};

        QImage frame(QSize(figureWidth, height) * figureScale, QImage::Format_RGB32);
        paintWholeFrame(frame, figureScale, scene, m_case, m_progress);
        QImage picture = frame;
        QPainter painter(&picture);
        if (m_saved.path)
            drawCriticalPath(painter, scene, frame,
                             performance::criticalPathOf(*m_about.openCase, *m_saved.path, m_progress));
        drawMarkers(painter, scene, shiftedMarkers(markers, m_offsets));
        drawMarks(painter, scene, marks, nullptr);
        if (!m_saved.flows.empty())
            drawFlows(painter, scene,
                      flowsInRange(m_case, lanesInView(scene), m_saved.flows, ShownFlows::most, m_offsets, m_progress));
        if (m_saved.range)
            drawRange(painter, scene, *m_saved.range);
        if (m_selection)
            drawSelection(painter, scene, *m_selection, nullptr);
        return picture;
    }

private:
    void chooseTime(const document::TimelineShot& wanted)
    {
        constexpr Nanos shareAroundMoment = 20;
        std::optional<TimeRange> time;
        if (m_selection)
            time = m_offsets.shown(m_selection->slice);
        else if (wanted.time)
            time = wanted.time->capture ? m_offsets.shown(*wanted.time->capture, wanted.time->time) : wanted.time->time;

        m_saved.visible = lonelyFirstCapture(m_case);
        if (!time)
            return;

        const Nanos whole = m_saved.visible.value_or(*m_case.time()).length();
        const Nanos margin =
            time->length() > 0 ? time->length() * (m_selection ? 2 : 1) / 2 : whole / shareAroundMoment;
        const TimeRange recorded = shownTimeOf(m_case, m_offsets).united(*time);
        m_saved.visible = {std::max(time->begin - margin, recorded.begin - margin / 10),
                           std::min(time->end + margin, recorded.end + margin / 10)};
        if (!m_selection && time->length() > 0 && wanted.time->capture) {
            m_saved.range = {*time};
            for (std::uint32_t track = 0; track < m_case.capture(*wanted.time->capture).tracks.size(); ++track)
                m_saved.range->tracks.push_back({*wanted.time->capture, track});
        }
    }

    /// One rank, folded until it fits, and as many others as there is room for.
    void chooseLanes(const document::TimelineShot& wanted)
    {
        constexpr int roomForOthers = 160;
        const std::optional<CaptureId> ofTime = wanted.time ? wanted.time->capture : std::nullopt;
        const CaptureId capture =
            m_selection ? m_selection->slice.id.capture : ofTime.value_or(m_case.captures().front().id);

        m_lanes.setAllExpanded(false);
        if (wanted.isEvidence) {
            m_lanes.showOnly(lanesOfEvidence(m_case.capture(capture), wanted.slice));
            if (m_selection)
                m_lanes.reveal(m_selection->slice.track, m_selection->slice.depth);
            while (m_lanes.height() > usualPictureHeight - Scene::stripBottom && foldLeastTelling(*m_lanes.nodeAt(0))) {
            }
            return;
        }
        if (!m_selection && !wanted.time && m_case.captures().size() > LaneTree::mostRanksWithOneOpen)
            return;
        const std::span<LaneNode* const> ranks = m_lanes.shownBetween(0, INT_MAX);
        LaneNode& root = **std::ranges::find(ranks, capture, [](const LaneNode* node) { return node->capture->id; });
        const int collapsed = m_lanes.height() - root.height;
        m_lanes.toggle(root);
        if (m_selection)
            m_lanes.reveal(m_selection->slice.track, m_selection->slice.depth);

        const int room = usualPictureHeight - Scene::stripBottom - std::min(collapsed, roomForOthers);
        while (m_lanes.height() - collapsed > room && foldLeastTelling(root)) {
        }

        m_scroll = std::clamp(m_lanes.height() - (usualPictureHeight - Scene::stripBottom), 0, root.top);
        const auto place =
            m_selection ? m_lanes.placeOf(m_selection->slice.track, m_selection->slice.depth) : std::nullopt;
        if (place && place->top + place->height > m_scroll + room)
            m_scroll = place->top - room * 2 / 3;
    }

    /// Groups go before layers, and the device's streams last. False if nothing is left to fold.
    bool foldLeastTelling(const LaneNode& root)
    {
        LaneNode* chosen = nullptr;
        std::tuple<bool, bool, std::size_t> highest;
        for (LaneNode* node : m_lanes.shownBetween(root.top, INT_MAX)) {
            const bool holdsSelection = m_selection && node->holds(m_selection->slice.track.index);
            if (node->capture != root.capture || node == &root || !node->showsChildren() || holdsSelection)
                continue;

            const Layer layer = node->track().layer;
            const bool isVital = layer == Layer::Hardware || layer == Layer::Python || layer == Layer::Overlap;
            const std::tuple urge(node->type == LaneType::Group, !isVital, node->children.size());
            if (!chosen || urge > highest) {
                chosen = node;
                highest = urge;
            }
        }
        if (chosen)
            m_lanes.toggle(*chosen);
        return chosen != nullptr;
    }

    Viewport viewport() const
    {
        Viewport view(shownTimeOf(m_case, m_offsets), figureWidth - pictureHeaderWidth);
        if (m_saved.visible) {
            view.allow(*m_saved.visible);
            view.show(*m_saved.visible);
        }
        return view;
    }

    /// A pattern that was not valid dimmed nothing in the window either.
    std::optional<SliceSearch> searchOfView() const
    {
        if (m_saved.search.text.empty())
            return std::nullopt;
        Result<SliceSearch> search = attempt([&] { return SliceSearch(m_about.source, m_saved.search, m_progress); });
        return search && search->count() > 0 ? std::optional(std::move(*search)) : std::nullopt;
    }

    const workspace::ReportedCase& m_about;
    const Case& m_case;
    Progress& m_progress;
    SavedView m_saved;
    ClockOffsets m_offsets;
    LaneTree m_lanes;
    int m_scroll = 0;
    std::optional<SliceDetails> m_selection;
};

} // namespace

TimelinePictures::TimelinePictures(const workspace::ReportedCase& about, TextFilter wording, Progress& progress)
    : m_about(about),
      m_wording(std::move(wording)),
      m_progress(progress),
      m_alignment(alignClocks(*about.source, progress)),
      m_markers(markersOf(*about.source, *about.diagnosis, *about.links, *about.logs, progress))
{
    std::vector<Note> notes = about.notes;
    for (Note& note : notes)
        note.text =
            (note.id > 0 ? std::to_string(note.id) + " · " : "") + m_wording(toQString(note.text)).toStdString();
    m_marks = marksOf(*about.source, notes);
}

Drawing TimelinePictures::draw(const document::TimelineShot& shot) const
{
    const Theme::Paper paper;
    const QImage picture = Shot(m_about, shot, m_alignment, m_progress).paint(m_markers, m_marks, m_wording);
    return {pngOf(picture), figureWidth, qRound(picture.height() / figureScale)};
}

} // namespace faultline::widgets
