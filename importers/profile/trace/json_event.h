#pragma once

#include "core/case/blocks/capture_builder.h"
#include "importers/profile/trace/raw_trace.h"

#include <simdjson.h>

#include <set>
#include <unordered_map>

namespace faultline::importers {

/// The fields of one event. Texts are valid until the next event is parsed.
struct JsonEvent {
    char phase = 0;
    std::string_view name;
    std::string_view category;
    TraceId process;
    TraceId thread;
    std::string_view start; ///< Numbers stay text, which a double could not hold.
    std::string_view duration;
    std::string_view id;
    std::string_view bindId;
    bool hasLocalId = false;
    bool hasGlobalId = false;
    bool bindsToEnclosing = false;
    bool startsFlow = false;
    bool endsFlow = false;
    ArgList args;
};

/// Parses single events with simdjson. For one thread.
class JsonEventParser {
public:
    explicit JsonEventParser(CaptureBuilder& builder) : m_builder(builder) {}

    /// Null if the text is no JSON object. It must be followed by simdjson's padding.
    const JsonEvent* parse(std::string_view text);

    /// As the builder does it, but without its lock for what was seen before.
    StringId intern(std::string_view text);

private:
    using Value = simdjson::ondemand::value;

    simdjson::error_code tryToParse(std::string_view text);
    void readField(std::string_view key, Value value);
    void readArgs(Value value);
    void readArg(ArgKey key, Value value);
    void addText(ArgKey key, std::string_view text);
    void readScopedId(Value value);
    TraceId traceIdOf(Value value);
    ArgKey keyOf(std::string_view name);

    CaptureBuilder& m_builder;
    simdjson::ondemand::parser m_parser;
    JsonEvent m_event;
    std::string m_mended;
    std::unordered_map<std::string_view, StringId> m_strings;
    std::unordered_map<std::string_view, ArgKey> m_keys;
    std::set<ArgKey> m_secretKeys;
};

} // namespace faultline::importers
