#include "core/document/redactor.h"

#include "core/base/platform/system.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <ranges>

namespace faultline::document {

namespace {

using NameKind = Redactor::Kind;

constexpr std::size_t longestName = 255;
constexpr std::string_view ellipsis = "…";

/// Replaces the first group of each match. `replace` gets that group and the text before it.
std::string replaced(const std::string& text, const re2::RE2& pattern,
                     const std::function<std::string(std::string_view, std::string_view)>& replace)
{
    std::string result;
    std::size_t done = 0;
    for (std::array<re2::StringPiece, 2> match;
         pattern.Match(text, done, text.size(), RE2::UNANCHORED, match.data(), match.size());) {
        const auto start = static_cast<std::size_t>(match[1].data() - text.data());
        result.append(text, done, start - done);
        result += replace({match[1].data(), match[1].size()}, std::string_view(text).substr(0, start));
        done = start + match[1].size();
    }
    return result.append(text, done);
}

/// A, B, ... Z, AA, AB, ... Real hosts are often numbered, and an alias should not pass for one.
std::string lettersOf(std::size_t number)
{
    constexpr std::size_t letters = 26;
    return (number < letters ? "" : lettersOf(number / letters - 1)) + static_cast<char>('A' + number % letters);
}

const char* aliasPrefixOf(NameKind kind)
{
    switch (kind) {
    case NameKind::Host:
        return "host-";
    case NameKind::User:
        return "user-";
    case NameKind::Address:
        return "ip-";
    case NameKind::Serial:
        return "serial-";
    case NameKind::Word:
        break;
    }
    return "name-";
}

/// It names nobody, and is a word that logs and notes need.
bool isGenericName(const std::string& name)
{
    static const RE2 generic(R"(.?|[\d.]+|root|localhost|\(?none\)?|null|unknown|host|user|rank[_-]?\d*)", RE2::Latin1);
    return RE2::FullMatch(name, generic);
}

bool isWorthHiding(NameKind kind, const std::string& name)
{
    if (name.empty() || name.size() > longestName)
        return false;
    if (kind == NameKind::Serial)
        return std::ranges::any_of(name, isDigit);
    return kind == NameKind::Word || !isGenericName(name);
}

/// A place in which a text gives a name away. The name is the first group.
struct NamePattern {
    NameKind kind;
    RE2 pattern;

    NamePattern(NameKind nameKind, const std::string& expression) : kind(nameKind), pattern(expression, RE2::Latin1) {}
};

const std::array<NamePattern, 17>& namePatterns()
{
    static const std::string is = R"(["']? *(?: is |[=:|\[]) *["'\[]?)";
    static const std::string name = R"(([A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?))";
    static const std::array<NamePattern, 17> all = {{
        {NameKind::Host, R"((?i)(?:\b|_)(?:host_?name|master_addr|pod_?name))" + is + name},
        {NameKind::Host, R"((?:\b|_)NODE_?NAME)" + is + name}, // In lower case it names a node of a graph.
        {NameKind::Host, "主机名(?:是|为|：|:| )+" + name},
        {NameKind::User, "用户名(?:是|为|：|:| )+" + name},
        {NameKind::Serial, "序列号(?:是|为|：|:| )+([0-9A-Za-z][0-9A-Za-z-]{7,})"},
        {NameKind::Host, R"((?m)(?:^|[ \]])host  +: +)" + name}, // torchrun's summary of a failure
        {NameKind::Host, R"((?:\b(?:JOB|STEP) [\d.]+ ON |\bslurmstepd-|with PID \d+ on node ))" + name},
        {NameKind::Host, R"(\bsrun: error: )" + name + ": task"},
        {NameKind::Host, R"((?m)^[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d )" + name + ' '}, // syslog
        {NameKind::Host, R"((?m)^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+) )" + name + R"( [\w./-]+(?:\[\d+\])?: )"},
        {NameKind::Host, R"((?:^|[/ ]))" + name + R"(_\d+_\d{14,17}_ascend_(?:pt|ms))"}, // a profiler's folder
        {NameKind::Host, R"((?:\b(?:tcp|ssh)://|\bssh +(?:-\S+ +)*[\w.-]+@))" + name},
        {NameKind::Host, R"(\b[a-z_][\w.-]*@)" + name + R"((?::[~/]| [^\s\]]+\][#$]))"}, // a prompt, or scp
        {NameKind::User, R"(\b([a-z_][\w.-]*)@[\w.-]+(?::[~/]| [^\s\]]+\][#$]))"},
        {NameKind::User, R"(\bssh +(?:-\S+ +)*([\w.-]+)@)"},
        {NameKind::User, R"((?:\b(?i:user_?name)|\b(?:SUDO_)?USER|\bLOGNAME))" + is + name},
        // The runtime also calls its short count of errors a serial number.
        {NameKind::Serial, R"((?i)\b(?:serial(?:[ _]?(?:number|num|no\.?))?|s/?n|[vn]?die(?:[ _]?id)?|uuid|host_?uid))"
                           R"(["']? *(?: is |[=:|\[ ]) *["']?((?:[0-9a-f]{8} ){4}[0-9a-f]{8}|[0-9a-z][0-9a-z-]{7,}))"},
    }};
    return all;
}

bool isAddress(std::string_view text)
{
    static const RE2 hardware("(?i)[0-9a-f]{2}(?:[:-][0-9a-f]{2}){5}");

    if (contains(text, "."))
        return ipVersionOf(text) == 4 && text != "0.0.0.0" && text != "127.0.0.1";

    // `c10::add` would be one too.
    return RE2::FullMatch(text, hardware) ||
           (ipVersionOf(text) == 6 && (text.find(':') == 4 || std::ranges::count(text, ':') > 2));
}

/// The word before it does not suffice: "Spark driver 10.77.1.3".
bool isVersion(std::string_view found, std::string_view before)
{
    constexpr std::size_t reach = 24;
    static const RE2 word(R"((?i)(?:\.so\.|\bv|(?:version|firmware|driver|cann|toolkit)[-_ =:/|"'\[]*)$)", RE2::Latin1);
    static const RE2 smallNumbers(R"((?:\d|1[1-9]|2\d)\.\d\.[0-3]\.\d+)");
    return RE2::FullMatch(found, smallNumbers) &&
           RE2::PartialMatch(before.substr(before.size() - std::min(before.size(), reach)), word);
}

std::unique_ptr<re2::RE2> patternOfAny(const std::set<std::string>& names, const char* before, const char* after)
{
    std::vector<std::string> choices;
    for (const std::string& name : std::views::reverse(names)) // A longer name goes before its own start.
        choices.push_back(RE2::QuoteMeta(name));

    RE2::Options options(RE2::Latin1);
    options.set_max_mem(std::int64_t{256} << 20);
    auto pattern = std::make_unique<re2::RE2>(fmt::format("{}{}{}", before, fmt::join(choices, "|"), after), options);
    if (!pattern->ok())
        throw Error(msg("There are too many names to hide: %1.").with(names.size()));
    return pattern;
}

} // namespace

Redactor::Redactor() = default;
Redactor::~Redactor() = default;

const std::string& Redactor::aliasOf(Kind kind, std::string_view name)
{

    const auto [entry, isNew] = m_aliases.try_emplace(lowerCase(name));
    if (isNew)
        entry->second = aliasPrefixOf(kind) + lettersOf(m_counts[kind]++);
    return entry->second;
}

void Redactor::hide(Kind kind, std::string_view name)
{
    const std::string lower = lowerCase(trimmed(name));
    std::set<std::string>& hidden = kind == Kind::Word ? m_words : m_names;
    if (!isWorthHiding(kind, lower) || !hidden.insert(lower).second)
        return;

    m_anyName.reset();
    m_anyNumberedHost.reset();
    m_anyWord.reset();
    const std::string& alias = aliasOf(kind, lower);
    if (const std::string first = lower.substr(0, lower.find('.')); kind == Kind::Host && !isGenericName(first)) {
        m_names.insert(first);
        m_aliases.try_emplace(first, alias);
        if (constexpr std::size_t shortestTelling = 5;
            first.size() >= shortestTelling && std::ranges::any_of(first, isDigit))
            m_numberedHosts.insert(first);
    }
}

void Redactor::spare(std::string_view version)
{
    m_versions.emplace(version);
}

void Redactor::learnFrom(std::string_view text)
{
    for (const NamePattern& place : namePatterns()) {
        re2::StringPiece rest = pieceOf(text);
        for (std::string name; RE2::FindAndConsume(&rest, place.pattern, &name);)
            hide(place.kind, name);
    }
    withoutAddresses(withoutHomes(std::string(text)));
}

std::string Redactor::redacted(std::string text)
{
    if (text == "root") // An author; elsewhere it is a word.
        return aliasOf(Kind::User, text);

    learnFrom(text);
    text = withoutAddresses(withoutHomes(withoutMailAddresses(withoutCutNames(std::move(text)))));
    return withoutWords(withoutNumberedHosts(withoutNames(text)));
}

/// `Node@launch` is none, nor is `aten@layer.Weight`.
std::string Redactor::withoutMailAddresses(const std::string& text)
{
    static const RE2 mail(R"(\b([\w.+-]+@(?:[a-z0-9-]+\.)+[a-z]{2,})(?:$|[^\w:]))", RE2::Latin1);
    return replaced(text, mail,
                    [this](std::string_view found, std::string_view) { return aliasOf(Kind::User, found); });
}

/// The user's own words go from inside longer ones too.
std::string Redactor::withoutWords(const std::string& text)
{
    if (m_words.empty())
        return text;
    if (!m_anyWord)
        m_anyWord = patternOfAny(m_words, "(?i)(", ")");
    return replaced(text, *m_anyWord,
                    [this](std::string_view word, std::string_view) { return aliasOf(Kind::Word, word); });
}

std::string Redactor::withoutHomes(const std::string& text)
{
    static const RE2 home(R"((?:/home\d*/|/Users/|\\Users\\+)([^/\\\s"'`:;,()<>\[\]]*[^/\\\s"'`:;,()<>\[\].]))",
                          RE2::Latin1);
    static const RE2 rootHome(R"((?:^|[^\w./-])(/root)(?:$|[^\w.-]))", RE2::Latin1);
    static const RE2 homeWithBlanks(R"(\b[A-Za-z]:[/\\]+Users[/\\]+([^/\\\s:]+(?: [^/\\\s:]+){1,3})[/\\])",
                                    RE2::Latin1);
    const std::string joined = replaced(text, homeWithBlanks, [](std::string_view user, std::string_view) {
        return fmt::to_string(fmt::join(split(user, ' '), "_"));
    });
    const std::string others = replaced(joined, home, [this](std::string_view user, std::string_view) {
        if (contains(user, ellipsis))
            return std::string(ellipsis);
        hide(Kind::User, user);
        return aliasOf(Kind::User, user);
    });
    return replaced(others, rootHome,
                    [this](std::string_view, std::string_view) { return "/home/" + aliasOf(Kind::User, "root"); });
}

std::string Redactor::withoutAddresses(const std::string& text)
{
    static const RE2 dotted(R"((\d+(?:\.\d+){3,}))");
    static const RE2 withColons(
        R"((?i)(?:^|[^0-9a-z])([0-9a-f]{2,4}(?::[0-9a-f]{0,4}){1,6}:[0-9a-f]{1,4})(?:$|[^0-9a-z]))", RE2::Latin1);
    const auto replace = [this](std::string_view found, std::string_view before) {
        const bool isHidden = isAddress(found) && !m_versions.contains(found) && !isVersion(found, before);
        return isHidden ? aliasOf(Kind::Address, found) : std::string(found);
    };
    // It takes a letter to tell one from a date with a time.
    static const RE2 withDashes(R"((?i)(?:^|[^0-9a-z-])([0-9a-f]{2}(?:-[0-9a-f]{2}){5})(?:$|[^0-9a-z-]))", RE2::Latin1);
    const auto replaceUnlessDate = [&](std::string_view found, std::string_view before) {
        return found.find_first_not_of("0123456789-") == std::string_view::npos ? std::string(found)
                                                                                : replace(found, before);
    };
    // A private address also tells itself in a file name, or with a port after a dot: `ip-10-1-2-3`, `10.1.2.3.29500`.
    static const RE2 privateAddress(
        R"((?:^|[^\d._-]|(?:^|\D)[._-])((?:10[._-]\d{1,3}|172[._-](?:1[6-9]|2\d|3[01])|192[._-]168)[._-]\d{1,3}[._-]\d{1,3})(?:$|\D))",
        RE2::Latin1);
    const auto replaceAsDotted = [&](std::string_view found, std::string_view before) {
        const char separator = found[found.find_first_of("._-")];
        std::string address(found);
        std::ranges::replace(address, separator, '.');
        const std::string alias = replace(address, before);
        return alias == address ? std::string(found) : alias;
    };

    std::string result = replaced(text, dotted, replace);
    result = replaced(result, privateAddress, replaceAsDotted);
    result = replaced(result, withColons, replace);
    return replaced(result, withDashes, replaceUnlessDate);
}

std::string Redactor::withoutNames(const std::string& text)
{
    if (m_names.empty())
        return text;

    if (!m_anyName)
        m_anyName = patternOfAny(m_names, "(?i)(?:^|[^a-z0-9])(", ")(?:$|[^a-z0-9])");
    return replaced(text, *m_anyName, [this](std::string_view name, std::string_view) {
        const auto known = m_aliases.find(lowerCase(name));
        return known == m_aliases.end() ? std::string(name) : known->second;
    });
}

/// As in the file name `plognode17rank0.log`.
std::string Redactor::withoutNumberedHosts(const std::string& text)
{
    if (m_numberedHosts.empty())
        return text;
    if (!m_anyNumberedHost)
        m_anyNumberedHost = patternOfAny(m_numberedHosts, "(?i)(", ")(?:$|[^0-9])");
    return replaced(text, *m_anyNumberedHost,
                    [this](std::string_view name, std::string_view) { return aliasOf(Kind::Host, name); });
}

/// A chart shortens a long label, and the cut may go through a name or an address.
std::string Redactor::withoutCutNames(std::string text) const
{
    constexpr std::size_t shortestTelling = 3;
    const std::size_t cut = text.find(ellipsis);
    if (cut == std::string::npos)
        return text;

    const std::string before = lowerCase(text.substr(0, cut));
    const std::string after = lowerCase(text.substr(cut + ellipsis.size()));
    std::size_t head = 0;
    std::size_t tail = 0;
    for (const auto& [name, alias] : m_aliases) {
        for (std::size_t length = shortestTelling; length < name.size(); ++length) {
            if (before.ends_with(name.substr(0, length)))
                head = std::max(head, length);
            if (after.starts_with(name.substr(name.size() - length)))
                tail = std::max(tail, length);
        }
    }
    return text.replace(cut - head, head + ellipsis.size() + tail, ellipsis);
}

} // namespace faultline::document
