#include "core/case/logs/line_prefixes.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace faultline::inline cases {

namespace {

/// The name of a host, as pdsh writes it before each line.
const RE2& pdshPrefix()
{
    static const RE2 prefix(R"(([A-Za-z0-9][\w.-]*):(?: |$|\r))", RE2::Latin1);
    return prefix;
}

/// The forms that loggers give a time, with or without a date and a zone.
std::string timePrefixPattern()
{
    const std::string date =
        R"((?:\d{4}[-/.]?\d\d[-/.]?\d\d[T _-]|\d\d?[-/.]\d\d?(?:[-/.]\d{2,4})?[ _-]|(?:[A-Z][a-z]{2} )?[A-Z][a-z]{2} [ \d]\d ))";
    return date + R"(?\d\d:\d\d:\d\d(?:[.,:]\d+)?(?: \d{4})?(?:Z| ?[+-]\d\d:?\d\d)?)";
}

template<typename... Captures>
bool takePrefix(std::string_view& rest, const RE2& pattern, Captures*... captures)
{
    re2::StringPiece text = pieceOf(rest);
    const bool isThere = RE2::Consume(&text, pattern, captures...);
    rest = {text.data(), text.size()};
    return isThere;
}

/// Errors are written as `Name: text` too.
bool namesError(std::string_view word)
{
    static const RE2 error(
        R"(.*(?:Error|Exception|Warning|Interrupt|Exit)|[EW][A-Z0-9]\d{4}|0x.*|(?i:error|warning|info|debug|fatal|note))",
        RE2::Latin1);
    return RE2::FullMatch(word, error);
}

/// `node7`, `10.0.0.7` or `DevServer-BMS-0`, but no plain word.
bool looksLikeHost(std::string_view word)
{
    static const RE2 host(R"([a-z][a-z.-]*\d[a-z\d.-]*|[A-Za-z\d]+-[\w.-]*\d[\w.-]*|\d+(?:\.\d+){3}|localhost)",
                          RE2::Latin1);
    return RE2::FullMatch(word, host);
}

/// A pod and its container, as plain words.
const RE2& sternPrefix()
{
    static const RE2 prefix(R"(^([a-z][a-z\d]*(?:-[a-z\d]+)+) [a-z][a-z\d-]*(?: |$))", RE2::Latin1);
    return prefix;
}

bool takeTime(std::string_view& rest)
{
    static const RE2 journal(timePrefixPattern() + R"( [\w.-]+ [\w./@-]+\[\d+\]:(?: |$))", RE2::Latin1);
    static const RE2 bracketed(R"(\[)" + timePrefixPattern() + R"(\](?:: | )?)", RE2::Latin1);
    static const RE2 bare(timePrefixPattern() + R"((?: std(?:out|err) [FP](?: |$)|<std\w+>: ?|:? |$))", RE2::Latin1);
    static const RE2 ofMpirun(R"([A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \d{4})", RE2::Latin1);
    return takePrefix(rest, journal) || takePrefix(rest, bracketed) || takePrefix(rest, bare) ||
           takePrefix(rest, ofMpirun);
}

bool takeRank(std::string_view& rest, BareLine& bare)
{
    static const RE2 openMpi(R"(\[(?:[\w.-]+@)?\d+,(\d+)\](?:\[[^\]]*\])?<std\w+>: ?)", RE2::Latin1);
    static const RE2 mpich(R"(\[(\d{1,5})\](?: |$))", RE2::Latin1);
    static const RE2 slurm(R"( {0,4}(\d{1,5}):(?: |$))", RE2::Latin1);
    std::string rank;
    if (!takePrefix(rest, openMpi, &rank) && !takePrefix(rest, mpich, &rank) && !takePrefix(rest, slurm, &rank))
        return false;
    bare.speaker += '#' + rank;
    return true;
}

/// docker and structured loggers keep each line in a JSON object. Any of a logger's texts may hold the error.
std::string withoutJsonRecord(std::string_view line)
{
    const bool mayBeRecord =
        line.starts_with("{\"") &&
        (contains(line, R"("log":)") || contains(line, R"("message":)") || contains(line, R"("msg":)"));
    const nlohmann::json record = mayBeRecord ? nlohmann::json::parse(line, nullptr, false) : nlohmann::json();
    if (!record.is_object() || std::ranges::any_of(record, &nlohmann::json::is_structured))
        return std::string(line);

    std::string texts;
    for (const auto& [key, value] : record.items()) {
        const bool isAboutLine = key == "stream" || contains(key, "time") || contains(key, "level");
        if (value.is_string() && !isAboutLine)
            texts += value.get<std::string>() + '\n';
    }
    return texts.substr(0, texts.find_last_not_of("\r\n") + 1);
}

} // namespace

LinePrefixes::LinePrefixes(std::string_view sample)
{
    const RE2& named = pdshPrefix();
    constexpr std::size_t sampleSize = 16 << 10;
    std::size_t lines = 0;
    std::size_t namedLines = 0;
    std::size_t podLines = 0;
    std::string lastName;
    bool hasRepeat = false;
    forEachLine(sample.substr(0, sampleSize), [&](std::string_view line) {
        lines += trimmed(line).empty() ? 0 : 1;
        podLines += RE2::PartialMatch(line, sternPrefix()) ? 1 : 0;
        takeTime(line);
        if (std::string name; takePrefix(line, named, &name) && !namesError(name)) {
            ++namedLines;
            hasRepeat = hasRepeat || name == lastName;
            lastName = name;
        }
    });
    m_namesHosts = namedLines == lines || (hasRepeat && namedLines * 4 >= lines * 3);
    m_namesHosts = m_namesHosts && lines > 0;
    m_namesPods = podLines >= 3 && podLines * 10 >= lines * 9;
}

bool LinePrefixes::takeHost(std::string_view& rest, BareLine& bare) const
{
    static const RE2 kubectl(R"(\[pod/([\w.-]+)/[\w.-]+\] ?)", RE2::Latin1);
    static const RE2 compose(R"(([A-Za-z][\w.-]*[-_]\d+|[a-z][\w.-]*) +\|(?: |$))", RE2::Latin1);
    const RE2& pdsh = pdshPrefix();

    std::string_view after = rest;
    std::string name;
    const bool isOfStern = m_namesPods && takePrefix(after, sternPrefix(), &name);
    if (!isOfStern && !takePrefix(after, kubectl, &name) && !takePrefix(after, compose, &name)) {
        if (!takePrefix(after, pdsh, &name) || namesError(name) || !(m_namesHosts || looksLikeHost(name)))
            return false;
    }
    rest = after;
    bare.host = name;
    bare.speaker = name + bare.speaker;
    return true;
}

BareLine LinePrefixes::strip(std::string_view line) const
{
    const std::string plain = withoutDecoration(withoutJsonRecord(line));
    std::string_view rest = plain;
    BareLine bare;

    // They stack in any order. Each kind is taken once, since the line itself may start like one; a terminal may
    // add its time to that of kubectl.
    int timesLeft = 2;
    bool hasRank = false;
    while (true) {
        if (timesLeft > 0 && takeTime(rest))
            --timesLeft;
        else if (!hasRank && takeRank(rest, bare))
            hasRank = true;
        else if (!bare.host.empty() || !takeHost(rest, bare))
            break;
    }
    bare.text = rest;
    return bare;
}

std::string withoutDecoration(std::string_view line)
{
    static const RE2 colourCode(
        R"((?:\x1b|\\u001[bB]|\\x1[bB]|\\033|\^\[)\[[0-9;?]*[A-Za-z]|\[[0-9;]{1,12}m|^\xef\xbb\xbf)", RE2::Latin1);
    static const RE2 otherBlank(R"(\xc2\xa0|&nbsp;)", RE2::Latin1);

    std::string text(line);
    RE2::GlobalReplace(&text, colourCode, "");
    RE2::GlobalReplace(&text, otherBlank, " ");
    return text;
}

std::string withLineBreaks(std::string line)
{
    static const RE2 lineBreak(R"((?:\\+r)?\\+n|#012)", RE2::Latin1);
    static const RE2 tab(R"(\\+t)", RE2::Latin1);
    static const RE2 escapedMark(R"(\\+(["'/]))", RE2::Latin1);

    if (RE2::GlobalReplace(&line, lineBreak, "\n") > 0) {
        RE2::GlobalReplace(&line, tab, " ");
        RE2::GlobalReplace(&line, escapedMark, "\\1");
    }
    std::ranges::replace(line, '\r', '\n');
    return line;
}

} // namespace faultline::inline cases
