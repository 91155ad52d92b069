#include "core/failures/catalogue/catalogue_file.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/failures/catalogue/pattern_hints.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <set>

namespace faultline::failures {

namespace {

constexpr std::array layers = {msgid("ai_cpu"), msgid("communication"), msgid("compiler"), msgid("dma"),
                               msgid("driver"), msgid("framework"),     msgid("hardware"), msgid("host"),
                               msgid("memory"), msgid("operator"),      msgid("runtime"),  msgid("unknown")};

/// The words that tell a status of CANN from any other number.
constexpr const char* beforeStatus =
    R"((?i:err(?:or)?[ _]?code(?: is)?|errno|result|failed|return|ret|error) *[:=\[(]? *)";

struct Mistake {
    toml::source_index line = 0;
    Message text;
};

[[noreturn]] void refuse(const toml::node& where, Message text)
{
    throw Mistake{where.source().begin.line, std::move(text)};
}

void allowOnlyKeys(const toml::table& table, std::initializer_list<std::string_view> known)
{
    for (const auto& [key, value] : table) {
        if (std::ranges::count(known, key.str()) == 0)
            refuse(value, msg("the key %1 is not known. The keys here are %2.")
                              .with(key.str(), fmt::to_string(fmt::join(known, ", "))));
    }
}

/// A single value counts as a list of one.
std::vector<const toml::node*> itemsOf(const toml::table& table, std::string_view key)
{
    std::vector<const toml::node*> items;
    const toml::node* value = table.get(key);
    if (value && value->is_array()) {
        for (const toml::node& item : *value->as_array())
            items.push_back(&item);
    } else if (value) {
        items.push_back(value);
    }
    return items;
}

std::string textOfItem(const toml::node& item)
{
    if (!item.is_string() || item.as_string()->get().empty())
        refuse(item, msg("a text in quotes is expected here, and it must not be empty."));
    return item.as_string()->get();
}

std::vector<std::string> textsOf(const toml::table& table, std::string_view key)
{
    std::vector<std::string> texts;
    for (const toml::node* item : itemsOf(table, key))
        texts.push_back(textOfItem(*item));
    return texts;
}

/// Empty if the key is not there.
template<typename Choices>
std::string choiceOf(const toml::table& table, std::string_view key, const Choices& choices)
{
    const toml::node* value = table.get(key);
    if (!value)
        return {};
    std::string text = textOfItem(*value);
    if (std::ranges::count(choices, text) == 0)
        refuse(*value, msg("%1 must be one of %2.").with(key, fmt::to_string(fmt::join(choices, ", "))));
    return text;
}

std::string nameOfItem(const toml::node& item)
{
    std::string name = textOfItem(item);
    static const RE2 plainName("[a-z][a-z0-9_]*");
    if (!RE2::FullMatch(name, plainName))
        refuse(item, msg("%1 must start with a letter, and hold only lower-case letters, digits and _.").with(name));
    return name;
}

/// Logs are not always valid UTF-8, so patterns match bytes.
Pattern compiled(const toml::node& where, const std::string& text)
{
    RE2::Options options(RE2::Latin1);
    options.set_log_errors(false);
    auto pattern = std::make_shared<const RE2>(text, options);
    if (!pattern->ok())
        refuse(where, msg("the pattern is not a valid regular expression: %1").with(pattern->error()));
    for (const char* own : {"signature", "kind", "headline"}) {
        if (pattern->NamedCapturingGroups().contains(own))
            refuse(where, msg("a group cannot be called %1, since Faultline uses that name.").with(own));
    }
    return pattern;
}

/// Deriving hints takes time at each start, so a test does it for the files that come with the program.
std::vector<Pattern> linePatternsOf(const toml::table& entry, const CatalogueFile& file)
{
    std::vector<Pattern> patterns;
    for (const toml::node* item : itemsOf(entry, "patterns")) {
        patterns.push_back(compiled(*item, textOfItem(*item)));
        if (file.isUsers && hintsOfPattern(patterns.back()->pattern()).empty())
            refuse(*item, msg("each alternative of a pattern needs at least four plain characters in a row."));
    }

    for (const toml::node* item : itemsOf(entry, "statuses")) {
        if (!item->is_integer() || item->as_integer()->get() < 1000)
            refuse(*item, msg("a status is a number of at least four digits, without quotes."));
        patterns.push_back(
            compiled(*item, fmt::format(R"({}(?P<status>{})(?:\D|$))", beforeStatus, item->as_integer()->get())));
    }

    if (patterns.empty())
        refuse(entry, msg("the entry has no patterns."));
    return patterns;
}

Examples examplesOf(const toml::table& entry)
{
    return {.matching = textsOf(entry, "matches"), .others = textsOf(entry, "does_not_match")};
}

/// Reads the sentences of one entry, and notes their translations.
class SentenceReader {
public:
    SentenceReader(const toml::table& entry, const Signature& signature)
        : m_entry(entry), m_chinese(entry["zh"].as_table())
    {
        for (const auto* list : {&signature.patterns, &signature.details}) {
            for (const Pattern& pattern : *list) {
                for (const auto& [name, index] : pattern->NamedCapturingGroups())
                    m_knownFacts.insert(name);
            }
        }
        if (entry.contains("zh") && !m_chinese)
            refuse(*entry.get("zh"), msg("the Chinese texts must start with a line [signature.zh]."));
        if (m_chinese)
            allowOnlyKeys(*m_chinese, {"title", "summary", "advice", "against"});
    }

    /// Without the key, `texts` stay as they are.
    void read(std::string_view key, std::vector<CatalogueText>& texts)
    {
        if (!m_entry.contains(key))
            return;
        texts.clear();
        for (const toml::node* item : itemsOf(m_entry, key))
            texts.push_back(withPlaces(*item, {}));

        if (!m_chinese || !m_chinese->contains(key))
            return;
        const std::vector<const toml::node*> translated = itemsOf(*m_chinese, key);
        if (translated.size() != texts.size())
            refuse(*m_chinese->get(key), msg("the translation needs as many texts as %1 has.").with(key));
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const CatalogueText text = withPlaces(*translated[index], texts[index].facts);
            if (text.facts != texts[index].facts)
                refuse(*translated[index], msg("the translation names a group that its English text does not."));
            translations[texts[index].pattern] = text.pattern;
        }
    }

    std::map<std::string, std::string> translations;

private:
    /// The facts are numbered after those that are given.
    CatalogueText withPlaces(const toml::node& item, std::vector<std::string> facts) const
    {
        constexpr std::size_t maxPlaces = 9;
        static const RE2 place(R"(\{([A-Za-z]\w*)\})");

        std::string text = textOfItem(item);
        for (std::string name; RE2::PartialMatch(text, place, &name);) {
            if (!m_knownFacts.contains(name))
                refuse(item, msg("no pattern of the entry has a group called %1.").with(name));
            if (std::ranges::count(facts, name) == 0)
                facts.push_back(name);
            if (facts.size() > maxPlaces)
                refuse(item, msg("a text can name %1 groups at most.").with(maxPlaces));
            RE2::Replace(&text, place, fmt::format("%{}", std::ranges::find(facts, name) - facts.begin() + 1));
        }
        return {.pattern = text, .facts = facts};
    }

    const toml::table& m_entry;
    const toml::table* m_chinese;
    std::set<std::string> m_knownFacts = {"headline"};
};

/// An entry of another's kind starts with that one's layer, blame and texts.
Signature startOfSignature(const toml::table& entry, const std::vector<Signature>& earlier)
{
    if (!entry.contains("id"))
        refuse(entry, msg("the entry has no %1.").with("id"));
    Signature signature{.id = nameOfItem(*entry.get("id")), .layer = "unknown"};
    if (const auto same = std::ranges::find(earlier, signature.id, &Signature::id); same != earlier.end())
        refuse(*entry.get("id"), msg("the id %1 is taken by the entry at %2.").with(signature.id, same->place));

    signature.kind = entry.contains("kind") ? nameOfItem(*entry.get("kind")) : signature.id;
    if (const auto model = std::ranges::find(earlier, signature.kind, &Signature::kind); model != earlier.end()) {
        signature.layer = model->layer;
        signature.blame = model->blame;
        signature.title = model->title;
        signature.summaries = model->summaries;
        signature.advice = model->advice;
    }
    return signature;
}

void readRole(const toml::table& entry, Signature& signature)
{
    constexpr std::array blames = {Blame::Software, Blame::Hardware, Blame::Remote, Blame::Undetermined};
    std::vector<std::string_view> blameNames;
    std::ranges::transform(blames, std::back_inserter(blameNames), blameName);

    if (entry.contains("layer"))
        signature.layer = choiceOf(entry, "layer", layers);
    if (entry.contains("blame"))
        signature.blame = *std::ranges::find(blames, choiceOf(entry, "blame", blameNames), blameName);

    signature.echoOf = textsOf(entry, "echo_of");
    signature.isEcho = choiceOf(entry, "role", std::array{"cause", "echo"}) == "echo" || !signature.echoOf.empty();

    for (const toml::node* item : itemsOf(entry, "dialect")) {
        const std::optional<Dialect> dialect = dialectNamed(textOfItem(*item));
        if (!dialect)
            refuse(*item, msg("%1 must be one of %2.").with("dialect", "cann, syslog, dmesg, python, launcher"));
        signature.dialects.push_back(*dialect);
    }
}

void readSignature(const toml::table& entry, const CatalogueFile& file, CatalogueEntries& entries)
{
    allowOnlyKeys(entry, {"id", "kind", "dialect", "patterns", "statuses", "details", "role", "echo_of", "layer",
                          "blame", "title", "summary", "advice", "against", "matches", "does_not_match", "zh"});

    Signature signature = startOfSignature(entry, entries.signatures);
    signature.place = fmt::format("{}:{}", file.name, entry.source().begin.line);
    signature.isUsers = file.isUsers;
    signature.patterns = linePatternsOf(entry, file);
    for (const toml::node* item : itemsOf(entry, "details"))
        signature.details.push_back(compiled(*item, textOfItem(*item)));
    signature.examples = examplesOf(entry);
    readRole(entry, signature);

    SentenceReader sentences(entry, signature);
    std::vector<CatalogueText> titles = {signature.title};
    sentences.read("title", titles);
    sentences.read("summary", signature.summaries);
    sentences.read("advice", signature.advice);
    sentences.read("against", signature.against);

    if (titles.size() != 1 || titles.front().pattern.empty() || !titles.front().facts.empty())
        refuse(entry, msg("the entry needs one title, which names no group."));
    if (signature.summaries.empty())
        refuse(entry, msg("the entry has no %1.").with("summary"));
    signature.title = titles.front();

    entries.chinese.merge(sentences.translations);
    entries.signatures.push_back(std::move(signature));
}

void readIgnored(const toml::table& entry, const CatalogueFile& file, CatalogueEntries& entries)
{
    allowOnlyKeys(entry, {"patterns"});
    std::ranges::move(linePatternsOf(entry, file), std::back_inserter(entries.ignored));
}

} // namespace

void readCatalogueFile(const CatalogueFile& file, CatalogueEntries& entries)
{
    const auto report = [&](toml::source_index line, const Message& text) {
        entries.mistakes.push_back({Severity::Error, fmt::format("{}:{}", file.name, line), text});
    };

    const std::string_view replacementCharacter = "\xEF\xBF\xBD";
    if (const std::size_t unreadable = file.text.find(replacementCharacter); unreadable != std::string::npos) {
        const auto linesBefore = std::ranges::count(std::string_view(file.text).substr(0, unreadable), '\n');
        report(static_cast<toml::source_index>(linesBefore + 1),
               msg("the file is not used, since this line is not UTF-8 text. Save the file as UTF-8."));
        return;
    }

    toml::table root;
    try {
        root = toml::parse(file.text);
    } catch (const toml::parse_error& error) {
        report(error.source().begin.line,
               msg("the file is not used, since it is not valid TOML: %1. Check that each text stands between straight "
                   "quotes, and each pattern between single ones.")
                   .with(error.description()));
        return;
    }

    std::set<toml::source_index> linesOutsideEntries;
    for (const auto& [section, list] : root) {
        if ((section != "signature" && section != "ignore") || !list.is_array_of_tables()) {
            linesOutsideEntries.insert(list.source().begin.line);
            continue;
        }

        for (const toml::node& entry : *list.as_array()) {
            try {
                if (section == "signature")
                    readSignature(*entry.as_table(), file, entries);
                else
                    readIgnored(*entry.as_table(), file, entries);
            } catch (const Mistake& mistake) {
                report(mistake.line, msg("the entry is not used: %1").with(mistake.text));
            }
        }
    }
    if (!linesOutsideEntries.empty())
        report(*linesOutsideEntries.begin(), msg("each entry must start with a line [[signature]] or [[ignore]]."));
}

} // namespace faultline::failures
