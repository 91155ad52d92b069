#include "app/opening/moved_notes.h"

#include "core/base/path.h"
#include "core/case/blocks/blocks.h"
#include "core/case/file/note_store.h"

#include <fmt/format.h>

#include <algorithm>

namespace faultline::app {

namespace {

namespace fs = std::filesystem;

/// A member of an archive is there as long as the archive is.
bool hasVanished(const std::string& name)
{
    std::error_code error;
    Path path = name;
    if (!path.is_absolute() || fs::exists(path, error))
        return false;
    while (!fs::exists(path, error) && path.has_relative_path())
        path = path.parent_path();
    return !fs::is_regular_file(path, error);
}

const StoredSource& sourceOfCapture(const Case& source, const Capture& capture)
{
    return *std::ranges::lower_bound(source.sources(), capture.id, {}, &StoredSource::id);
}

std::string contentOfCapture(const Capture& capture)
{
    const TimeRange time = capture.time.value_or(TimeRange());
    return fmt::format("{} {} {} {}", capture.rank.value_or(-1), time.begin, time.end, capture.sliceCount);
}

struct StoredLog {
    std::string name;
    BlockKey firstBlock;
    std::uint32_t linesInFirstBlock = 0;
    std::int64_t lines = 0;
};

std::vector<StoredLog> storedLogsOf(const Case& source)
{
    std::vector<StoredLog> logs;
    for (const Bundle& bundle : source.bundles()) {
        for (const BundleFile& file : bundle.files) {
            if (!file.pieces.empty())
                logs.push_back({file.name,
                                {bundle.source, Part::Lines, file.pieces.front().block},
                                file.pieces.front().lineCount,
                                file.lineCount()});
        }
    }
    return logs;
}

/// Finds what an earlier case held in the current one.
class MovedInputs {
public:
    MovedInputs(const Case& current, const Progress& progress) : m_current(current), m_progress(progress) {}

    /// The new name of each capture's origin and each log. Empty unless most of the earlier case has moved here.
    std::map<std::string, std::string> newNamesFor(const Case& earlier)
    {
        std::map<std::string, std::string> names;
        std::int64_t all = 0;
        std::int64_t moved = 0;
        for (const Capture& capture : earlier.captures()) {
            const StoredSource& stored = sourceOfCapture(earlier, capture);
            const auto same = std::ranges::find(m_current.captures(), contentOfCapture(capture), contentOfCapture);
            all += capture.sliceCount;
            if (same != m_current.captures().end() && hasVanished(stored.path)) {
                names[stored.origin] = sourceOfCapture(m_current, *same).origin;
                moved += capture.sliceCount;
            }
        }
        for (const StoredLog& log : storedLogsOf(earlier)) {
            m_progress.throwIfCancelled();
            all += log.lines;
            if (const StoredLog* same = hasVanished(log.name) ? findLog(earlier, log) : nullptr) {
                names[log.name] = same->name;
                moved += log.lines;
            }
        }
        if (moved * 2 <= all)
            names.clear();
        return names;
    }

private:
    /// The log may have grown since.
    const StoredLog* findLog(const Case& earlier, const StoredLog& log)
    {
        if (!m_logsByFirstLine) {
            m_logsByFirstLine.emplace();
            for (const StoredLog& own : storedLogsOf(m_current))
                m_logsByFirstLine->emplace(m_current.uncachedBlock<TextBlock>(own.firstBlock).at(0), own);
        }

        const auto lines = earlier.uncachedBlock<TextBlock>(log.firstBlock);
        const auto [first, last] = m_logsByFirstLine->equal_range(std::string(lines.at(0)));
        for (auto entry = first; entry != last; ++entry) {
            const StoredLog& own = entry->second;
            if (own.lines < log.lines || own.linesInFirstBlock < log.linesInFirstBlock)
                continue;

            const auto ownLines = m_current.uncachedBlock<TextBlock>(own.firstBlock);
            std::uint32_t line = 0;
            while (line < log.linesInFirstBlock && ownLines.at(line).starts_with(lines.at(line)))
                ++line;
            if (line == log.linesInFirstBlock)
                return &own;
        }
        return nullptr;
    }

    const Case& m_current;
    const Progress& m_progress;
    std::optional<std::multimap<std::string, StoredLog>> m_logsByFirstLine;
};

void adoptNotesOf(const Path& earlierCase, const Case& current, MovedInputs& moved)
{
    Annotations theirs = NoteStore(earlierCase).read();
    if (theirs.isEmpty())
        return;
    const std::map<std::string, std::string> names = moved.newNamesFor(*required(Case::open(earlierCase)));
    if (names.empty())
        return;

    for (Note& note : theirs.notes) {
        if (names.contains(note.anchor.capture))
            note.anchor.capture = names.at(note.anchor.capture);
        if (note.anchor.kind == NoteKind::LogLine && names.contains(note.anchor.key))
            note.anchor.key = names.at(note.anchor.key);
    }
    NoteStore own(current.path());
    if (own.read().report)
        theirs.report.reset();
    own.write(theirs);
}

} // namespace

void adoptMovedNotes(const Case& current, fs::file_time_type since, const Progress& progress)
{
    MovedInputs moved(current, progress);
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(current.path().parent_path(), error)) {
        if (entry.path().extension() == ".faultline" && entry.path() != current.path() &&
            entry.last_write_time(error) >= since)
            std::ignore = attempt([&] { adoptNotesOf(entry, current, moved); });
        progress.throwIfCancelled();
    }
}

} // namespace faultline::app
