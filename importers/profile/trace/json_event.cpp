#include "importers/profile/trace/json_event.h"

#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/base/text.h"

#include <QString>

#include <cmath>

namespace faultline::importers {

namespace {

constexpr std::size_t maxCachedStrings = 200'000;
constexpr std::size_t maxArgKeys = 100'000;

std::string_view tokenOf(simdjson::ondemand::value& value)
{
    std::string_view token = value.raw_json_token();
    while (token.size() > 1 && static_cast<unsigned char>(token.back()) <= ' ')
        token.remove_suffix(1);
    return token;
}

/// The content of a string, or a number as it is written; empty for anything else.
std::string_view scalarText(simdjson::ondemand::value value)
{
    const std::string_view token = tokenOf(value);
    if (token.front() == '"')
        return contains(token, "\\") ? value.get_string().value() : token.substr(1, token.size() - 2);
    return isDigit(token.front()) || token.front() == '-' ? token : std::string_view();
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
    m_event.args.clear();
    m_event = {.args = std::move(m_event.args)};

    simdjson::ondemand::document document;
    simdjson::ondemand::object object;
    if (const auto error = m_parser.iterate(text, text.size() + simdjson::SIMDJSON_PADDING).get(document))
        return error;
    if (const auto error = document.get_object().get(object))
        return error;

    try {
        for (simdjson::ondemand::field field : object) {
            const char* key = field.key().raw();
            readField({key, std::strchr(key, '"')}, field.value());
        }
    } catch (const simdjson::simdjson_error& error) {
        return error.error();
    }
    return simdjson::SUCCESS;
}

void JsonEventParser::readField(std::string_view key, Value value)
{
    if (key == "ph") {
        const std::string_view phase = scalarText(value);
        m_event.phase = phase.size() == 1 ? phase.front() : '\0';
    } else if (key == "name") {
        m_event.name = scalarText(value);
    } else if (key == "pid") {
        m_event.process = traceIdOf(value);
    } else if (key == "tid") {
        m_event.thread = traceIdOf(value);
    } else if (key == "ts") {
        m_event.start = scalarText(value);
    } else if (key == "dur") {
        m_event.duration = scalarText(value);
    } else if (key == "args") {
        readArgs(value);
    } else if (key == "cat") {
        m_event.category = scalarText(value);
    } else if (key == "id") {
        m_event.id = scalarText(value);
    } else if (key == "bp") {
        m_event.bindsToEnclosing = scalarText(value) == "e";
    } else if (key == "id2") {
        readScopedId(value);
    } else if (key == "bind_id") {
        m_event.bindId = scalarText(value);
    } else if (key == "flow_out") {
        m_event.startsFlow = tokenOf(value) == "true";
    } else if (key == "flow_in") {
        m_event.endsFlow = tokenOf(value) == "true";
    }
}

void JsonEventParser::readArgs(Value value)
{
    if (tokenOf(value).front() != '{')
        return;

    for (simdjson::ondemand::field field : value.get_object()) {
        const ArgKey key = keyOf(field.unescaped_key().value());
        readArg(key, field.value());
    }
}

/// `null` is left out. What fits no number, such as Python's `NaN` or an id above 2^63, stays text.
void JsonEventParser::readArg(ArgKey key, Value value)
{
    const std::string_view token = tokenOf(value);
    if (token.front() == '"') {
        addText(key, value.get_string().value());
    } else if (token.front() == '{' || token.front() == '[') {
        addText(key, minified(simdjson::to_json_string(value).value()));
    } else if (const std::optional<std::int64_t> integer = parseInteger(token)) {
        m_event.args.add(key, *integer);
    } else {
        const std::optional<double> real = parseReal(token);
        if (real && std::isfinite(*real) && !std::ranges::all_of(token, isDigit))
            m_event.args.addFigure(key, *real);
        else if (token != "null")
            m_event.args.add(key, intern(token));
    }
}

void JsonEventParser::addText(ArgKey key, std::string_view text)
{
    const bool isSecret = m_secretKeys.contains(key) && isSecretValue(m_builder.keyName(key), text);
    m_event.args.add(key, intern(isSecret ? maskedValue : text));
}

void JsonEventParser::readScopedId(Value value)
{
    for (simdjson::ondemand::field field : value.get_object()) {
        m_event.hasLocalId = field.key() == "local";
        m_event.hasGlobalId = !m_event.hasLocalId;
        m_event.id = scalarText(field.value());
    }
}

TraceId JsonEventParser::traceIdOf(Value value)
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

ArgKey JsonEventParser::keyOf(std::string_view name)
{
    if (const auto known = m_keys.find(name); known != m_keys.end())
        return known->second;

    const ArgKey key = m_builder.key(name);
    if (static_cast<std::size_t>(key) > maxArgKeys)
        throw Error(msg("its arguments have more than %1 different names, which is the limit").with(maxArgKeys));
    m_keys.emplace(m_builder.keyName(key), key);
    if (isSecretKey(name))
        m_secretKeys.insert(key);
    return key;
}

} // namespace faultline::importers
