#include "core/case/file/note_store.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/window_test.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/work_queue.h"

#include <future>
#include <memory>

namespace faultline {

TEST(BackgroundWork, WritesOutliveTheirOwnerAndKeepTheirOrder)
{
    std::promise<void> release;
    const std::shared_future<void> isReleased = release.get_future();
    std::vector<int> written;
    auto job = std::make_unique<BackgroundJob>(nullptr);
    for (int number = 1; number <= 3; ++number) {
        const auto write = [&written, number, isReleased](Progress& progress) {
            isReleased.wait();
            progress.throwIfCancelled();
            written.push_back(number);
            return true;
        };
        job->enqueue(write, [](bool) { ADD_FAILURE() << "a result reached an owner that is gone"; });
    }

    job.reset(); // It would never return if it waited.
    release.set_value();
    WorkQueue::waitForAll();
    QCoreApplication::processEvents();

    EXPECT_THAT(written, ElementsAre(1, 2, 3));
}

using ClosingWindow = WindowTest;

TEST_F(ClosingWindow, CancelsSlowWorkWithoutWaitingForIt)
{
    open(writeProfile(scratch / "p.db"), "timeline");
    std::promise<void> started;
    std::promise<void> release;
    bool wasCancelled = false;
    const auto slowRead = [&](Progress& progress) {
        started.set_value();
        release.get_future().wait();
        wasCancelled = progress.isCancelled();
        return true;
    };
    (new BackgroundJob(window.caseView()))->start(slowRead, [](bool) {});
    started.get_future().wait();

    window.currentCase().close(); // It would never return if it waited.
    release.set_value();
    WorkQueue::waitForAll();

    EXPECT_TRUE(wasCancelled);
}

TEST_F(ClosingWindow, KeepsANoteThatIsNotWrittenYet)
{
    open(writeProfile(scratch / "p.db"));
    const Path path = window.caseView()->source().path();
    auto& notebook = find<Notebook>();
    for (const char* text : {"first", "last"}) {
        Note note = notebook.draft({});
        note.text = text;
        notebook.save(note);
    }

    window.currentCase().close();
    WorkQueue::waitForAll();

    EXPECT_THAT(NoteStore(path).notes(),
                ElementsAre(testing::Field(&Note::text, "first"), testing::Field(&Note::text, "last")));
}

} // namespace faultline
