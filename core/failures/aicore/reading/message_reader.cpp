#include "core/failures/aicore/reading/message_reader.h"

#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/aicore/reading/message_forms.h"
#include "core/failures/logs/record_joiner.h"

#include <fmt/format.h>

// A terminal may break a message anywhere, so messages are sought in the tight text of a passage, which has neither
// blanks nor line breaks:
//
//   [rank3]: Aicore kernel execute fai
//   [rank3]: led, device_id=0, stream_id=2        Aicorekernelexecutefailed,device_id=0,stream_id=2
//
// One pattern finds all anchors in a single pass. An anchor is the opening of a message form, a mark that tells the
// pid or the time, or the `[FUNC:` that ends a message. A message runs up to the next anchor, and the rules of its
// form pick the fields from that stretch. It gets the speaker that the marks and prefixes before it have named.
// Quotes, and fields with blanks in them, are taken from the spaced text again.

namespace faultline::failures {
namespace {

/// In tight characters. The runtime cuts its records near 1,024 bytes.
constexpr std::size_t longestMessage = 1500;

/// Where a message or a note on its speaker starts. `form` is null for the latter, and for a message's end mark.
struct Anchor {
    std::size_t begin = 0;
    std::size_t end = 0;
    const MessageForm* form = nullptr;
};

std::string logHeadPattern()
{
    return fmt::format(
        R"(\[(?:DEBUG|INFO|WARNING|ERROR|EVENT|TRACE)\]\w+\((-?\d+),[^)]*\):({})(?:\[[^\]]*\](?:\[tid:|\[)?(\d+))?)",
        logTimePattern);
}

const RE2& anchorPattern()
{
    static const RE2 pattern = [] {
        std::vector<std::string> choices = {
            logHeadPattern(), fmt::format(R"(\[PID:\d+\](?:{0})?|E[A-Z0-9](?:9999|8888):{0})", logTimePattern),
            R"(\(PID:\d+,|\[FUNC:)"};
        for (const MessageForm& form : messageForms())
            choices.push_back(form.opening->pattern());
        RE2::Options options(RE2::Latin1);
        options.set_max_mem(64 << 20); // Room for the automaton, without which matching is far slower.
        return RE2(fmt::format("(?:{})", fmt::join(choices, ")|(?:")), options);
    }();
    return pattern;
}

bool isInsideMessage(const MessageForm& form, std::size_t begin, const Anchor& previous)
{
    const bool followsCore =
        previous.form && (previous.form->kind == ClueKind::CoreReport || previous.form->kind == form.kind);
    const bool repeatsFragment = previous.form == &form;
    return form.reach > 0 && followsCore && !repeatsFragment && begin - previous.end < form.reach;
}

std::vector<Anchor> anchorsIn(const std::string& tight)
{
    static const RE2 logHead(logHeadPattern(), RE2::Latin1);
    std::vector<Anchor> anchors;
    re2::StringPiece match;
    std::size_t from = 0;
    while (anchorPattern().Match(tight, from, tight.size(), RE2::UNANCHORED, &match, 1)) {
        const auto begin = static_cast<std::size_t>(match.data() - tight.data());
        from = begin + match.size();

        const auto& forms = messageForms();
        const auto opens = [&](const MessageForm& one) { return RE2::FullMatch(match, *one.opening); };
        const auto form =
            match == "[FUNC:" || RE2::FullMatch(match, logHead) ? forms.end() : std::ranges::find_if(forms, opens);
        if (form != forms.end() && !anchors.empty() && isInsideMessage(*form, begin, anchors.back()))
            continue;
        anchors.push_back({begin, from, form == forms.end() ? nullptr : &*form});
    }
    return anchors;
}

/// Without blanks, `result = 507015` and the start of a longer number look alike.
bool continuesNumber(const Passage& passage, std::size_t end)
{
    const std::string& tight = passage.tight();
    return end < passage.endOfLineAt(end - 1) && isDigit(tight[end - 1]) && isDigit(tight[end]) &&
           passage.spaced(end - 1, end + 1).size() == 2;
}

/// Who the prefixes say is speaking, with those of the job itself: `[rank3]`, `(Worker pid=17)`.
std::string launcherTag(const Passage::Line& line)
{
    static const RE2 pattern(R"((\([^()]*pid=\d+[^()]*\)|\[(?:rank|default)\d+\]|^ *\d{1,5}:\[))", RE2::Latin1);
    constexpr std::size_t longestPrefix = 200;
    std::string tag;
    if (!parseCannHead(line.text))
        RE2::PartialMatch(std::string_view(line.text).substr(0, longestPrefix), pattern, &tag);
    return line.speaker + tag;
}

} // namespace

MessageReader::MessageReader(std::string file, std::string origin)
    : m_file(std::move(file)), m_origin(std::move(origin)), m_hostPid(hostPidOfDeviceLog(m_file))
{}

void MessageReader::read(const Passage& passage, std::vector<LogRecord>& records)
{
    const std::string& tight = passage.tight();
    const std::vector<Anchor> anchors = anchorsIn(tight);
    m_nextLine = 0;
    m_taggedLine.reset();

    for (std::size_t i = 0; i < anchors.size(); ++i) {
        const Anchor& anchor = anchors[i];
        followTags(passage, passage.lineIndexAt(anchor.begin));
        const std::size_t end =
            std::min(i + 1 < anchors.size() ? anchors[i + 1].begin : tight.size(), anchor.begin + longestMessage);
        if (!anchor.form)
            followContext(std::string_view(tight).substr(anchor.begin, anchor.end - anchor.begin));
        else if (!continuesNumber(passage, anchor.end))
            records.push_back({readClue(*anchor.form, passage, anchor.begin, end), m_speaker, m_hasLogHead});
    }
}

/// A line without a tag goes on with the last speaker.
void MessageReader::followTags(const Passage& passage, std::size_t upToLine)
{
    m_currentLine = upToLine;
    for (; m_nextLine <= upToLine; ++m_nextLine) {
        const std::string tag = launcherTag(passage.lines()[m_nextLine]);
        if (tag.empty())
            continue;

        m_taggedLine = m_nextLine;
        if (tag != m_speaker.tag) {
            m_speaker = m_speakersByTag.try_emplace(tag, Speaker{.tag = tag}).first->second;
            m_time.clear();
            m_hasLogHead = false;
        }
    }
}

void MessageReader::followContext(std::string_view mark)
{
    static const RE2 logHead(logHeadPattern(), RE2::Latin1);
    static const RE2 consolePid(R"(PID:(\d+))", RE2::Latin1);
    static const RE2 anyTime(fmt::format("({})", logTimePattern), RE2::Latin1);
    if (mark == "[FUNC:")
        return;

    std::string pid;
    std::string thread;
    m_time.clear();
    m_hasLogHead = RE2::FullMatch(mark, logHead, &pid, &m_time, &thread);
    if (!m_hasLogHead) {
        RE2::PartialMatch(mark, anyTime, &m_time);
        if (!RE2::PartialMatch(mark, consolePid, &pid))
            return;
    }

    const bool isFrameworksNote = mark.starts_with("(PID");
    const bool isOnTaggedLine = m_taggedLine == m_currentLine;
    m_speaker = {.pid = pid == "-1" ? std::nullopt : parseInteger(pid),
                 .thread = parseInteger(thread),
                 .tag = isOnTaggedLine ? m_speaker.tag : "",
                 .isPidCertain = !isFrameworksNote};

    if (m_hostPid)
        m_speaker.pid = m_hostPid;
    if (isOnTaggedLine)
        m_speakersByTag[m_speaker.tag] = m_speaker;
}

Clue MessageReader::readClue(const MessageForm& form, const Passage& passage, std::size_t begin, std::size_t end) const
{
    const std::string_view message = std::string_view(passage.tight()).substr(begin, end - begin);
    const auto endOfLine = [&](std::size_t position) { return std::min(end, passage.endOfLineAt(position)); };

    Clue clue{.kind = form.kind, .fields = form.givenFields, .origin = m_origin, .pid = m_speaker.pid, .time = m_time};
    std::size_t quoteEnd = endOfLine(begin);
    for (const FieldRule& rule : form.fields) {
        re2::StringPiece value;
        if (clue.fields.contains(rule.name) || !RE2::PartialMatch(message, *rule.pattern, &value) || value.empty())
            continue;

        const std::size_t valueBegin = begin + static_cast<std::size_t>(value.data() - message.data());
        const std::size_t valueEnd =
            rule.mode == FieldRule::RestOfLine ? endOfLine(valueBegin) : valueBegin + value.size();
        clue.fields[rule.name] =
            rule.mode == FieldRule::Tight ? std::string(value) : passage.spaced(valueBegin, valueEnd);
        quoteEnd = std::max(quoteEnd, endOfLine(valueEnd - 1));
    }

    const Passage::Line& line = passage.lines()[passage.lineIndexAt(begin)];
    clue.line = {m_file, line.number, passage.spaced(begin, quoteEnd)};
    clue.host = line.host;
    clue.rank = rankInPrefix(m_speaker.tag);
    return clue;
}

} // namespace faultline::failures
