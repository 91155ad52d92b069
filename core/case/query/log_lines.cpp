#include "core/case/query/log_lines.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <re2/re2.h>

#include <algorithm>

namespace faultline::inline cases {
namespace {

constexpr std::size_t piecesPerRound = 64;
constexpr std::size_t maxChoices = 2000;

struct PieceSelection {
    std::vector<LogEntry> entries;
    Nanos firstClock = LogEntry::noClock;
    Nanos lastClock = LogEntry::noClock;
    std::set<std::string, std::less<>> modules;
    std::set<std::int64_t> pids;
};

bool passes(const LogHead& head, const LogFilter& filter)
{
    return head.level >= filter.lowestLevel && (filter.module.empty() || head.module == filter.module) &&
           (!filter.pid || head.pid == filter.pid);
}

PieceSelection selectInPiece(const Case& source, const LogIndex& logs, std::uint32_t number, const LogFilter& filter,
                             const RE2& pattern)
{
    const LogIndex::Piece& piece = logs.pieces()[number];
    PieceSelection found;
    if (filter.lowestLevel == LogLevel::Error && !piece.hasErrors)
        return found;

    const auto text = source.uncachedBlock<TextBlock>(piece.key);
    LogHead record; // A line without a head continues the CANN record above it.
    for (std::uint32_t line = 0; line < piece.lineCount; ++line) {
        const LogHead head = parseLogHead(text.at(line), logs.year());
        if (head.length > 0 || record.length == 0) {
            record = head;
            found.lastClock = head.clock.value_or(found.lastClock);
            found.firstClock = found.firstClock == LogEntry::noClock ? found.lastClock : found.firstClock;
        }
        if (!head.module.empty() && !found.modules.contains(head.module))
            found.modules.emplace(head.module);
        if (head.pid > 0)
            found.pids.insert(*head.pid);
        if (passes(record, filter) && (filter.pattern.empty() || RE2::PartialMatch(text.at(line), pattern)))
            found.entries.push_back({found.lastClock, number, line});
    }
    return found;
}

} // namespace

LogIndex::LogIndex(const std::vector<Bundle>& bundles)
{
    for (const Bundle& bundle : bundles) {
        for (const BundleFile& file : bundle.files) {
            m_year = std::max(m_year, file.year);
            std::int64_t line = 1;
            for (const TextPiece& piece : file.pieces) {
                m_pieces.push_back({{bundle.source, Part::Lines, piece.block},
                                    static_cast<std::uint32_t>(m_files.size()),
                                    line,
                                    piece.lineCount,
                                    piece.hasErrors});
                line += piece.lineCount - (piece.endsInsideLine ? 1 : 0);
            }
            if (!file.pieces.empty())
                m_files.push_back(file.name);
        }
    }
}

LogSelection selectLogLines(const Case& source, const LogIndex& logs, const LogFilter& filter, std::size_t limit,
                            Progress& progress)
{
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(false);
    const RE2 pattern(filter.pattern, options);
    if (!pattern.ok())
        throw Error(msg("The pattern is not a valid regular expression: %1").with(pattern.error()));

    const std::vector<LogIndex::Piece>& pieces = logs.pieces();
    progress.expect(pieces.size());
    LogSelection selection;
    Nanos carried = LogEntry::noClock;
    for (std::size_t first = 0; first < pieces.size() && !selection.isCut; first += piecesPerRound) {
        std::vector<PieceSelection> round(std::min(piecesPerRound, pieces.size() - first));
        forEachInParallel(round.size(), availableThreads(), [&](std::size_t i) {
            round[i] = selectInPiece(source, logs, static_cast<std::uint32_t>(first + i), filter, pattern);
            progress.advance(1);
        });

        for (std::size_t number = first; PieceSelection & found : round) {
            carried = pieces[number++].firstLine == 1 ? found.firstClock : carried;
            for (LogEntry& entry : found.entries)
                entry.clock = entry.clock == LogEntry::noClock ? carried : entry.clock;
            carried = found.lastClock == LogEntry::noClock ? carried : found.lastClock;

            const std::size_t kept = std::min(found.entries.size(), limit - selection.entries.size());
            selection.isCut |= kept < found.entries.size();
            selection.entries.insert(selection.entries.end(), found.entries.begin(),
                                     found.entries.begin() + static_cast<std::ptrdiff_t>(kept));
            if (selection.modules.size() + selection.pids.size() < maxChoices) {
                selection.modules.insert(found.modules.begin(), found.modules.end());
                selection.pids.merge(found.pids);
            }
        }
    }

    std::ranges::stable_sort(selection.entries, {}, &LogEntry::clock);
    return selection;
}

std::optional<std::size_t> findLogLine(const LogIndex& logs, const LogSelection& selection, const std::string& file,
                                       std::int64_t line)
{
    const auto holdsIt = [&](const LogIndex::Piece& piece) {
        return line >= piece.firstLine && line < piece.firstLine + piece.lineCount && logs.files()[piece.file] == file;
    };
    const auto piece = std::ranges::find_if(logs.pieces(), holdsIt);
    if (piece == logs.pieces().end())
        return std::nullopt;

    const auto isIt = [&](const LogEntry& entry) {
        return entry.piece == piece - logs.pieces().begin() && entry.line == line - piece->firstLine;
    };
    const auto entry = std::ranges::find_if(selection.entries, isIt);
    return entry == selection.entries.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(entry - selection.entries.begin()));
}

} // namespace faultline::inline cases
