#include "core/case/file/case_copy.h"

#include "core/base/platform/file_facts.h"
#include "core/base/platform/part_file.h"
#include "core/case/file/case_schema.h"

#include <algorithm>
#include <fstream>
#include <set>

namespace faultline::inline cases {

namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwUnwritten(const Path& target, const std::string& cause)
{
    throw Error(msg("%1: cannot be written: %2").with(target.string(), cause));
}

void copyCompactly(const Path& casePath, const Path& copy, Progress& progress)
{
    constexpr int instructionsPerCheck = 1000;
    const Database original = openCaseFile(casePath, CaseUse::ReadNotes);
    sqlite3_progress_handler(
        original.handle(), instructionsPerCheck,
        [](void* watched) { return static_cast<Progress*>(watched)->isCancelled() ? 1 : 0; }, &progress);

    Statement vacuum = original.prepare("VACUUM INTO ?");
    if (sqlite3_step(vacuum.with(copy.string()).handle()) != SQLITE_DONE)
        throw Error(verbatim(sqlite3_errmsg(original.handle())));
}

/// Returns how many notes the case has gained.
std::size_t takeOverNotes(const std::vector<Note>& notes, const Path& casePath)
{
    NoteStore store(casePath);
    std::set<std::string> own;
    for (const Note& note : store.notes())
        own.insert(note.uid);

    store.write({notes});
    return static_cast<std::size_t>(
        std::ranges::count_if(store.notes(), [&](const Note& note) { return !own.contains(note.uid); }));
}

} // namespace

std::size_t saveCaseAs(const Path& casePath, const Annotations& unsaved, const Path& target, Progress& progress,
                       EarlierNotes earlierNotes)
{
    std::error_code error;
    if (fs::equivalent(casePath, target, error)) {
        NoteStore(target).write(unsaved);
        return 0;
    }
    const bool replacesCase = fs::exists(target) && !(fs::is_regular_file(target) && fs::is_empty(target));
    if (replacesCase)
        refuseUnlessCase(target);

    progress.setActivity(msg("Writing %1").with(target.string()));
    const Path resolved = resolvedPath(target);
    removeAbandonedParts(resolved);
    const Path copy = partPathFor(resolved);
    if (!std::ofstream(copy)) // SQLite would give a misleading cause.
        throwUnwritten(target, std::generic_category().message(errno));

    std::size_t kept = 0;
    const Result<void> saved = attempt([&] {
        copyCompactly(casePath, copy, progress);
        openCaseFile(copy, CaseUse::Write).execute("DELETE FROM source WHERE writer NOT NULL");
        NoteStore(copy).write(unsaved);
        flushToDisk(copy); // `VACUUM INTO` does not wait for the disk.

        // The lock lasts until the new file is in place, so no note is written into the old one meanwhile.
        std::optional<NoteStore> earlier;
        if (replacesCase && earlierNotes == EarlierNotes::Keep)
            kept = takeOverNotes(earlier.emplace(target).readAndLock().notes, copy);
        if (isWindows) // It replaces no file that is open, and so none that another program is writing to.
            earlier.reset();
        fs::rename(copy, resolved);
    });
    fs::remove(copy, error);
    if (!saved) {
        progress.throwIfCancelled();
        throwUnwritten(target, saved.error().what());
    }
    return kept;
}

} // namespace faultline::inline cases
