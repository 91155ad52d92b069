#include "app/demo/demo.h"
#include "core/case/building/capture_builder.h"
#include "tests/support/tiny_pieces.h"
#include "tests/support/window_test.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_view.h"

#include <QCursor>
#include <QTimer>

namespace faultline {

namespace {

class Loading : public WindowTest {
protected:
    /// What the window gets while the job's ranks are read: the first slices of one lane.
    void showPreview(std::size_t sliceCount, std::uint32_t track = 0)
    {
        const Capture& capture = whole->captures().front();
        CaptureBuilder builder;
        SliceWalk walk(*whole, {capture.id, track});
        for (std::size_t count = 0; count < sliceCount; ++count)
            builder.lane(capture.tracks.at(track))
                .add(walk.next().value().time, builder.strings().intern("early"), SliceKind::Op);

        const auto preview = std::make_shared<EncodedCapture>(
            builder.seal({.label = capture.label, .rank = capture.rank}, {1, progress}));
        const Source source = *std::ranges::find(whole->sources(), capture.id, &StoredSource::id);
        const CasePointer partial =
            required(Case::open(PartialCase{.path = whole->path(), .previews = {{source, preview}}}));
        window.currentCase().preview(LoadedCase::of(partial, progress), request);
        settle(window);
    }

    void showWhole()
    {
        window.currentCase().show(LoadedCase::of(whole, progress), request);
        settle(window);
    }

    Progress progress;
    Path job = scratch.writeSmallDemo() / "profile";
    CasePointer whole = scratch.open(job);
    OpenRequest request{.paths = {job.c_str()}};
};

TEST_F(Loading, ShowsMarkedLanesAndNoVerdict)
{
    showPreview(2);
    EXPECT_EQ(currentPage(), "timeline");
    EXPECT_THAT(visibleText(), HasSubstr("still loading"));
    find<SearchBar>().setQuery({.text = "e"});
    settle(window);
    EXPECT_EQ(find<SearchBar>().search(), nullptr);
    EXPECT_FALSE(button("Report").isEnabled());

    for (const char* page : {"findings", "steps", "sql", "overview"}) {
        window.navigator().goTo({.page = page});
        settle(window);
        EXPECT_THAT(visibleText(), AllOf(HasSubstr("The import is still running"), Not(HasSubstr("Step time"))))
            << page;
    }

    showWhole();
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Step time"), Not(HasSubstr("still running"))));
    EXPECT_TRUE(button("Report").isEnabled());
}

TEST_F(Loading, LeavesTheViewWhereTheUserHasPutIt)
{
    showPreview(2);
    auto& timeline = find<TimelineView>();
    const Nanos start = timeline.source()->time()->begin;
    timeline.zoomTo({start + 1000, start + 90'000});
    settle(window);
    const TimeRange chosen = timeline.view().visible();

    find<SearchBar>().setQuery({.text = "e"});
    showPreview(3);
    showWhole();
    EXPECT_EQ(currentPage(), "timeline");
    EXPECT_EQ(&find<TimelineView>(), &timeline);
    EXPECT_LE(std::abs(timeline.view().visible().begin - chosen.begin), 1);
    EXPECT_LE(std::abs(timeline.view().visible().end - chosen.end), 2);
    EXPECT_THAT(visibleText(), Not(HasSubstr("still loading")));
    EXPECT_NE(find<SearchBar>().search(), nullptr);
}

TEST_F(Loading, KeepsTheLaneUnderThePointerInItsPlace)
{
    const auto isCann = [](const Track& track) { return track.layer == Layer::Cann; };
    const TrackId calls = whole->tracksWhere(isCann).front();
    showPreview(2, calls.index);
    auto& timeline = find<TimelineView>();
    const auto placeOf = [&](TrackId track) {
        const int top = timeline.lanes().placeOf(track, 0).value().top;
        return timeline.viewport()->mapToGlobal(QPoint(600, timeline.scene().yOf(top) + 4));
    };
    const QPoint place = placeOf({timeline.source()->captures().front().id, 0});
    QCursor::setPos(place);
    const Nanos start = timeline.source()->time()->begin;
    timeline.zoomTo({start + 1000, start + 9000});
    settle(window);

    showWhole();
    EXPECT_EQ(placeOf(calls), place);

    // As when the progress strip goes.
    window.resize(window.width(), window.height() + 2000);
    settle(window);
    EXPECT_EQ(placeOf(calls), place);
}

TEST_F(Loading, KeepsTheSelectionThroughAPreviewThatLacksIt)
{
    showPreview(3);
    auto& timeline = find<TimelineView>();
    timeline.select(SliceId{timeline.source()->captures().front().id, 2}, TimelineView::Focus::Stay);
    settle(window);
    const TimeRange selected = timeline.selection()->slice.time;

    showPreview(1);
    showPreview(2);
    EXPECT_EQ(timeline.selection(), nullptr);
    showWhole();
    ASSERT_NE(timeline.selection(), nullptr);
    EXPECT_EQ(timeline.selection()->slice.time, selected);
}

TEST_F(Loading, ThatIsCancelledLeavesNoPreviewBehind)
{
    const TinyPieces tiny;
    required(writeDemo(scratch / "long", {.ranks = 1, .steps = 150}, progress));
    window.opener().setPreviewDelay(std::chrono::milliseconds(1));
    window.opener().open({(scratch / "long/profile").c_str()});
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.caseView() != nullptr; }, 60'000));
    ASSERT_TRUE(window.caseView()->source().hasPreviews());

    window.opener().job().cancelByUser();
    settle(window);
    WorkQueue::waitForAll();
    EXPECT_EQ(window.caseView(), nullptr);
    EXPECT_THAT(visibleText(), HasSubstr("was cancelled"));
}

} // namespace

} // namespace faultline
