#include "core/case/query/log_lines.h"

#include "core/base/parallel.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/line_owner.h"
#include "core/case/logs/line_prefixes.h"

#include <algorithm>

namespace faultline::inline cases {
namespace {

constexpr std::size_t piecesPerRound = 64;
constexpr std::size_t maxChoices = 2000;
constexpr std::size_t maxOwners = 20'000;

struct PieceSelection {
    std::vector<LogEntry> entries;
    Nanos firstClock = LogEntry::noClock;
    Nanos lastClock = LogEntry::noClock;
    std::set<std::string, std::less<>> modules;
    std::set<std::int64_t> pids;
    std::set<std::string, std::less<>> hosts;
    std::set<std::int64_t> ranks;
};

/// Tells the host and the rank of each line of a piece.
class LineOwners {
public:
    LineOwners(const LogIndex& logs, const LogIndex::Piece& piece, const TextBlock& text, const LogFilter& filter)
        : m_hostOfFile(logs.hostsOfFiles()[piece.file]),
          m_rankOfFile(rankInPath(logs.files()[piece.file])),
          m_ranksOfPids(filter.ranksOfPids)
    {
        // Taking prefixes off is slow, so it is done only where the first lines have any.
        constexpr std::uint32_t linesSampled = 20;
        std::string sample;
        for (std::uint32_t line = 0; line < std::min(piece.lineCount, linesSampled); ++line)
            sample.append(text.at(line)).push_back('\n');
        const LinePrefixes prefixes(sample);
        forEachLine(sample, [&](std::string_view line) {
            if (!m_prefixes && !parseCannHead(line) && hostInSyslog(line).empty() && !prefixes.strip(line).host.empty())
                m_prefixes = prefixes;
        });
    }

    /// Valid until the next call.
    std::string_view hostOf(std::string_view line)
    {
        if (!m_hostOfFile.empty())
            return m_hostOfFile;
        if (!m_prefixes)
            return hostInSyslog(line);
        m_host = m_prefixes->strip(line).host;
        return m_host;
    }

    std::optional<std::int64_t> rankOf(std::string_view line, const LogHead& record) const
    {
        if (const std::optional<std::int64_t> rank = rankInLine(line))
            return rank;
        const auto known = record.pid ? m_ranksOfPids.find(*record.pid) : m_ranksOfPids.end();
        return known == m_ranksOfPids.end() ? m_rankOfFile : known->second;
    }

private:
    const std::string& m_hostOfFile;
    std::optional<std::int64_t> m_rankOfFile;
    const std::map<std::int64_t, std::int64_t>& m_ranksOfPids;
    std::optional<LinePrefixes> m_prefixes;
    std::string m_host;
};

void noteChoices(PieceSelection& found, const LogHead& head, std::string_view host, std::optional<std::int64_t> rank)
{
    if (!head.module.empty() && !found.modules.contains(head.module))
        found.modules.emplace(head.module);
    if (head.pid > 0)
        found.pids.insert(*head.pid);
    if (!host.empty() && !found.hosts.contains(host))
        found.hosts.emplace(host);
    if (rank)
        found.ranks.insert(*rank);
}

bool isOfChosenWriter(const LogFilter& filter, const LogHead& record, std::string_view host,
                      std::optional<std::int64_t> rank)
{
    return (filter.module.empty() || record.module == filter.module) && (!filter.pid || record.pid == filter.pid) &&
           (filter.host.empty() || host == filter.host) && (!filter.rank || rank == filter.rank);
}

bool mayHoldChosenLines(const LogIndex& logs, const LogIndex::Piece& piece, const LogFilter& filter)
{
    if (!filter.file.empty() && logs.files()[piece.file] != filter.file)
        return false;
    return filter.lowestLevel != LogLevel::Error || piece.hasErrors || filter.keepsCrashes;
}

PieceSelection selectInPiece(const Case& source, const LogIndex& logs, std::uint32_t number, const LogFilter& filter,
                             const RE2& pattern)
{
    const LogIndex::Piece& piece = logs.pieces()[number];
    PieceSelection found;
    if (!mayHoldChosenLines(logs, piece, filter))
        return found;

    const auto text = source.uncachedBlock<TextBlock>(piece.key);
    const bool looksForCrashes = filter.keepsCrashes && filter.lowestLevel != LogLevel::Unknown;
    LineOwners owners(logs, piece, text, filter);
    CrashLines crashes;
    LogHead record; // A line without a head continues the CANN record above it.
    for (std::uint32_t index = 0; index < piece.lineCount; ++index) {
        const std::string_view line = text.at(index);
        const LogHead head = parseLogHead(line, logs.year());
        const bool isCannRecord = head.length > 0;
        if (isCannRecord || record.length == 0) {
            record = head;
            found.lastClock = head.clock.value_or(found.lastClock);
            if (found.firstClock == LogEntry::noClock)
                found.firstClock = found.lastClock;
        }

        const std::string_view host = owners.hostOf(line);
        const std::optional<std::int64_t> rank = owners.rankOf(line, record);
        noteChoices(found, head, host, rank);

        const bool isCrash = looksForCrashes && !isCannRecord && crashes.takes(line);
        const bool hasLevel = isCrash || std::max(record.level, head.level) >= filter.lowestLevel;
        if (hasLevel && isOfChosenWriter(filter, record, host, rank) &&
            (filter.pattern.empty() || RE2::PartialMatch(line, pattern)))
            found.entries.push_back({found.lastClock, number, index});
    }
    return found;
}

void addChoices(LogSelection& selection, PieceSelection& found)
{
    if (selection.modules.size() + selection.pids.size() < maxChoices) {
        selection.modules.insert(found.modules.begin(), found.modules.end());
        selection.pids.merge(found.pids);
    }
    if (selection.hosts.size() + selection.ranks.size() < maxOwners) {
        selection.hosts.insert(found.hosts.begin(), found.hosts.end());
        selection.ranks.merge(found.ranks);
    }
}

/// The part of the path in which the folders of the hosts begin to differ. Empty if there is only one folder.
std::string hostOfOrigin(const Path& origin, const std::set<Path>& origins)
{
    const Path& first = *origins.begin();
    const auto common = std::distance(first.begin(), std::ranges::mismatch(first, *origins.rbegin()).in1);
    if (origins.size() < 2 || common >= std::distance(origin.begin(), origin.end()))
        return {};
    const std::string folder = std::next(origin.begin(), common)->string();
    return folder.starts_with("asys_output") ? std::string() : folder;
}

} // namespace

LogIndex::LogIndex(const std::vector<Bundle>& bundles)
{
    std::set<Path> origins;
    for (const Bundle& bundle : bundles) {
        for (const BundleFile& file : bundle.files)
            origins.insert(file.origin);
    }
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
            if (!file.pieces.empty()) {
                m_files.push_back(file.name);
                m_hostsOfFiles.push_back(hostOfOrigin(file.origin, origins));
            }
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
            addChoices(selection, found);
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
