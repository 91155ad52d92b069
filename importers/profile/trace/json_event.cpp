#include "importers/profile/trace/json_event.h"

#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "importers/profile/trace/event_windows.h"

#include <QString>
#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace faultline::importers {

namespace {

constexpr std::size_t maxCachedStrings = 50'000;
constexpr std::size_t maxArgKeys = 100'000;

[[gnu::always_inline]] inline std::string_view tokenOf(simdjson::ondemand::value& value)
{
    std::string_view token = value.raw_json_token();
    while (token.size() > 1 && static_cast<unsigned char>(token.back()) <= ' ')
        token.remove_suffix(1);
    return token;
}

/// Most texts are so short that a call of `memchr` costs more than the search. It may also see one
/// in the few bytes after the text, which only costs time.
[[gnu::always_inline]] inline bool hasBackslash(std::string_view token)
{
    constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
    std::uint64_t found = 0;
    for (std::uint64_t at = 0, word = 0; at < token.size(); at += sizeof word) {
        std::memcpy(&word, token.data() + at, sizeof word);
        word ^= eachByte * '\\';
        found |= (word - eachByte) & ~word;
    }
    return (found & eachByte * 0x80) != 0;
}

/// By value, as the other rare cases take it, so that the usual ones can keep it in registers.
std::string_view unescaped(simdjson::ondemand::value value)
{
    return value.get_string().value();
}

bool opensContainer(std::string_view token)
{
    return token.front() == '{' || token.front() == '[';
}

/// `key` points behind its opening quote. The padding after a text allows reading a short name's length.
[[gnu::always_inline]] inline bool isKey(const char* key, std::string_view name)
{
    return std::memcmp(key, name.data(), name.size()) == 0 && key[name.size()] == '"';
}

std::string minified(std::string_view json)
{
    std::string text(json.size(), '\0');
    std::size_t size = 0;
    if (simdjson::minify(json.data(), json.size(), text.data(), size) != simdjson::SUCCESS)
        return std::string(json);
    text.resize(size);
    return text;
}

} // namespace

const JsonEvent* JsonEventParser::parse(std::string_view text)
{
    simdjson::error_code error = tryToParse(text);
    if (error == simdjson::UTF8_ERROR) { // An MSTX message that lost a piece.
        m_mended =
            QString::fromUtf8(text.data(), std::ssize(text)).toStdString().append(simdjson::SIMDJSON_PADDING, ' ');
        error = tryToParse({m_mended.data(), m_mended.size() - simdjson::SIMDJSON_PADDING});
    }
    return error == simdjson::SUCCESS ? &m_event : nullptr;
}

simdjson::error_code JsonEventParser::tryToParse(std::string_view text)
{
    simdjson::ondemand::document document;
    simdjson::ondemand::object object;
    if (const auto error = m_parser.iterate(text, text.size() + simdjson::SIMDJSON_PADDING).get(document))
        return error;
    if (const auto error = document.get_object().get(object))
        return error;

    try {
        readEvent(object);
    } catch (const simdjson::simdjson_error& error) {
        return error.error();
    }
    return simdjson::SUCCESS;
}

bool JsonEventParser::parseList(std::string_view text,
                                const std::function<void(const JsonEvent&, std::size_t place)>& take)
{
    m_mayBeTooDeep = false;
    try {
        simdjson::ondemand::document document = m_parser.iterate(text, text.size() + simdjson::SIMDJSON_PADDING);
        for (Value item : document.get_array()) {
            const auto place = static_cast<std::size_t>(item.raw_json_token().data() - text.data());
            readEvent(item.get_object());
            take(m_event, place);
        }
        const bool isAtEnd = document.current_location().error() == simdjson::OUT_OF_BOUNDS;
        return isAtEnd && !m_mayBeTooDeep;
    } catch (const simdjson::simdjson_error&) {
        return false;
    }
}

void JsonEventParser::readEvent(simdjson::ondemand::object object)
{
    static_cast<JsonEventFields&>(m_event) = {};
    m_event.args.clear();
    for (simdjson::ondemand::field field : object)
        readField(field.key().raw(), field.value());
}

[[gnu::always_inline]] inline void JsonEventParser::readField(const char* key, Value& value)
{
    if (isKey(key, "ph")) {
        const std::string_view phase = scalarText(value);
        m_event.phase = phase.size() == 1 ? phase.front() : '\0';
    } else if (isKey(key, "name")) {
        m_event.name = scalarText(value);
    } else if (isKey(key, "pid")) {
        m_event.process = traceIdOf(value);
    } else if (isKey(key, "tid")) {
        m_event.thread = traceIdOf(value);
    } else if (isKey(key, "ts")) {
        m_event.start = scalarText(value);
    } else if (isKey(key, "dur")) {
        m_event.duration = scalarText(value);
    } else if (isKey(key, "args")) {
        readArgs(value);
    } else if (isKey(key, "cat")) {
        m_event.category = scalarText(value);
    } else if (isKey(key, "id")) {
        m_event.id = scalarText(value);
    } else if (isKey(key, "bp")) {
        m_event.bindsToEnclosing = scalarText(value) == "e";
    } else {
        readRareField(key, value);
    }
}

void JsonEventParser::readRareField(const char* key, Value value)
{
    m_mayBeTooDeep |= opensContainer(tokenOf(value));
    if (isKey(key, "id2"))
        readScopedId(value);
    else if (isKey(key, "bind_id"))
        m_event.bindId = scalarText(value);
    else if (isKey(key, "flow_out"))
        m_event.startsFlow = tokenOf(value) == "true";
    else if (isKey(key, "flow_in"))
        m_event.endsFlow = tokenOf(value) == "true";
}

/// Events of one kind have the same names in the same order, so each name is guessed before it is looked up.
void JsonEventParser::readArgs(Value value)
{
    if (const std::string_view token = tokenOf(value); token.front() != '{') {
        m_mayBeTooDeep |= opensContainer(token);
        return;
    }

    KnownKey* previous = &m_startOfArgs;
    for (simdjson::ondemand::field field : value.get_object()) {
        const char* name = field.key().raw();
        const auto room = static_cast<std::size_t>(field.value().raw_json_token().data() - name);
        const KnownKey* guess = previous->next;
        if (!guess || !guess->isPlain || guess->name.size() >= room || !isKey(name, guess->name))
            previous->next = &keyNamed(simdjson::ondemand::field(field).unescaped_key().value());
        previous = previous->next;
        readArg(*previous, field.value());
    }
}

/// `null` is left out. What fits no number, such as Python's `NaN` or an id above 2^63, stays text.
[[gnu::always_inline]] inline void JsonEventParser::readArg(const KnownKey& key, Value& value)
{
    const std::string_view token = tokenOf(value);
    if (token.front() == '"') {
        addText(key, scalarText(value));
    } else if (opensContainer(token)) {
        Value copy = value;
        const std::string text = minified(simdjson::to_json_string(copy).value());
        m_mayBeTooDeep |=
            std::ranges::count(text, '[') + std::ranges::count(text, '{') + 2 > EventWindows::deepestEvent;
        addText(key, text);
    } else if (const std::optional<std::int64_t> integer = parseInteger(token)) {
        m_event.args.add(key.key, *integer);
    } else {
        const std::optional<double> real = parseReal(token);
        if (real && std::isfinite(*real) && !std::ranges::all_of(token, isDigit))
            m_event.args.addFigure(key.key, *real);
        else if (token != "null")
            m_event.args.add(key.key, intern(token));
    }
}

void JsonEventParser::addText(const KnownKey& key, std::string_view text)
{
    const bool isSecret = key.isSecret && isSecretValue(key.name, text);
    m_event.args.add(key.key, intern(isSecret ? maskedValue : text));
}

void JsonEventParser::readScopedId(Value value)
{
    for (simdjson::ondemand::field field : value.get_object()) {
        m_event.hasLocalId = field.key() == "local";
        m_event.hasGlobalId = !m_event.hasLocalId;
        m_event.id = scalarText(field.value());
    }
}

/// The content of a string, or a number as it is written; empty for anything else.
[[gnu::always_inline]] inline std::string_view JsonEventParser::scalarText(Value& value)
{
    const std::string_view token = tokenOf(value);
    if (token.front() == '"')
        return hasBackslash(token) ? unescaped(value) : token.substr(1, token.size() - 2);
    m_mayBeTooDeep |= opensContainer(token);
    return isDigit(token.front()) || token.front() == '-' ? token : std::string_view();
}

[[gnu::always_inline]] inline TraceId JsonEventParser::traceIdOf(Value& value)
{
    const std::string_view text = scalarText(value);
    const std::optional<std::int64_t> number = parseInteger(text);
    return number ? TraceId{*number} : TraceId{0, intern(text)};
}

StringId JsonEventParser::intern(std::string_view text)
{
    if (text.empty())
        return StringId::Empty;
    if (const auto known = m_strings.find(text); known != m_strings.end())
        return known->second;

    if (m_strings.size() == maxCachedStrings)
        m_strings.clear();
    const StringId id = m_builder.strings().intern(text);
    m_strings.emplace(m_builder.strings().text(id), id);
    return id;
}

JsonEventParser::KnownKey& JsonEventParser::keyNamed(std::string_view name)
{
    if (const auto known = m_keys.find(name); known != m_keys.end())
        return known->second;

    const ArgKey key = m_builder.key(name);
    if (static_cast<std::size_t>(key) > maxArgKeys)
        throw Error(msg("its arguments have more than %1 different names, which is the limit").with(maxArgKeys));
    const std::string_view kept = m_builder.keyName(key);
    return m_keys[kept] = {.key = key,
                           .name = kept,
                           .isSecret = isSecretKey(name),
                           .isPlain = name.find_first_of("\"\\") == std::string_view::npos};
}

std::size_t JsonEventParser::TextHash::operator()(std::string_view text) const
{
    return XXH3_64bits(text.data(), text.size());
}

} // namespace faultline::importers
