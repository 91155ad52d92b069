#include "core/failures/catalogue/signature_matcher.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/failures/logs/error_forms.h"

namespace faultline::failures {

namespace {

/// Adds the named groups that `facts` lacks. Returns where the match starts.
std::optional<std::size_t> readNamedGroups(const re2::RE2& pattern, std::string_view line, LoggedFacts& facts)
{
    std::vector<re2::StringPiece> groups(static_cast<std::size_t>(pattern.NumberOfCapturingGroups()) + 1);
    if (!pattern.Match(pieceOf(line), 0, line.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size())))
        return std::nullopt;

    for (const auto& [name, index] : pattern.NamedCapturingGroups()) {
        const re2::StringPiece value = groups[static_cast<std::size_t>(index)];
        if (!value.empty())
            facts.try_emplace(name, quoteOfError({value.data(), value.size()}));
    }
    return static_cast<std::size_t>(groups.front().data() - line.data());
}

/// Below the level ERROR, CANN lists codes that have not occurred, and calls that it tries again. A user's entry may be
/// meant for a warning.
bool isMereMention(std::string_view line, const Signature& signature)
{
    const std::optional<LogHead> head = parseCannHead(line);
    if (!head)
        return mentionsErrorInPassing(line);
    return head->level <= LogLevel::Info || (head->level == LogLevel::Warning && !signature.isUsers);
}

/// In a long line, the words that match must be in the quote.
std::string quoteAround(std::string_view line, std::size_t match)
{
    constexpr std::size_t longestLead = 350;
    constexpr std::size_t longestRest = 1700;
    const auto isInsideCharacter = [&](std::size_t at) {
        return at < line.size() && (static_cast<unsigned char>(line[at]) & 0xc0) == 0x80;
    };

    std::size_t begin = match - std::min(match, longestLead);
    while (isInsideCharacter(begin))
        ++begin;
    std::size_t end = std::min(line.find("[FUNC:", match + 1), match + longestRest);
    while (isInsideCharacter(end))
        ++end;
    return std::string(trimmed(line.substr(begin, end - begin)));
}

/// A launcher or the kernel tells of another process, so groups of these names count for more than the line's head.
void takeOriginFromFacts(Clue& clue)
{
    if (clue.fields.contains("host"))
        clue.host = clue.field("host");
    if (clue.integer("rank"))
        clue.rank = clue.integer("rank");
    if (clue.integer("pid"))
        clue.pid = clue.integer("pid");
}

Clue clueOfSignature(const Signature& signature, const JoinedRecord& record, const JoinedRecord::Line& line)
{
    Clue clue{.kind = ClueKind::Signature,
              .pid = line.origin.pid,
              .time = line.origin.time,
              .host = line.origin.host,
              .rank = line.origin.rank};
    clue.fields = {{"signature", signature.id}, {"kind", signature.kind}};
    if (signature.isEcho)
        clue.fields["isEcho"] = "1";
    if (!trimmed(line.headline).empty())
        clue.fields["headline"] = quoteOfError(line.headline);
    if (line.origin.syslogPid)
        clue.fields["syslogPid"] = std::to_string(*line.origin.syslogPid);

    std::size_t match = line.text.size();
    for (const Pattern& pattern : signature.patterns)
        match = std::min(match, readNamedGroups(*pattern, line.text, clue.fields).value_or(match));
    clue.line = {.line = line.number, .text = quoteAround(line.text, match)};

    // The line itself goes first, and then the record from its end, where a traceback has its innermost frame.
    for (const Pattern& detail : signature.details) {
        if (readNamedGroups(*detail, line.text, clue.fields))
            continue;
        for (std::size_t remaining = record.lines.size(); remaining > 0; --remaining) {
            if (readNamedGroups(*detail, record.lines[remaining - 1].text, clue.fields))
                break;
        }
    }
    takeOriginFromFacts(clue);
    return clue;
}

} // namespace

std::vector<Clue> matchSignatures(const Catalogue& catalogue, const JoinedRecord& record, const std::string& file,
                                  const std::string& origin)
{
    std::vector<Clue> clues;
    for (const JoinedRecord::Line& line : record.lines) {
        if (!line.isWanted)
            continue;
        for (const Signature* signature : catalogue.signaturesIn(line.text)) {
            if (!signature->readsDialect(line.origin.dialect) || isMereMention(line.text, *signature))
                continue;
            Clue& clue = clues.emplace_back(clueOfSignature(*signature, record, line));
            clue.line.file = file;
            clue.origin = origin;
        }
    }
    return clues;
}

} // namespace faultline::failures
