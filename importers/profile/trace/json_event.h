#pragma once

#include "core/case/building/capture_builder.h"
#include "importers/profile/trace/raw_trace.h"

#include <simdjson.h>
#include <tsl/robin_map.h>

#include <functional>
#include <unordered_map>

namespace faultline::importers {

/// The fields of one event. Texts are valid until the next event is parsed.
struct JsonEventFields {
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
};

struct JsonEvent : JsonEventFields {
    ArgList args;
};

/// Parses single events with simdjson. For one thread.
class JsonEventParser {
public:
    explicit JsonEventParser(CaptureBuilder& builder) : m_builder(builder) {}

    /// Null if the text is no JSON object. It must be followed by simdjson's padding.
    const JsonEvent* parse(std::string_view text);

    /// The same for a whole array of events, which is quicker. `take` gets each with its place in the text. False if
    /// there is anything else in it, or anything odd; the events that were taken are then void.
    bool parseList(std::string_view text, const std::function<void(const JsonEvent&, std::size_t place)>& take);

    /// As the builder does it, but without its lock for what was seen before.
    StringId intern(std::string_view text);

private:
    using Value = simdjson::ondemand::value;

    /// What is known of the name of an argument.
    struct KnownKey {
        ArgKey key{};
        std::string_view name;
        bool isSecret = false;
        bool isPlain = false;     ///< JSON writes it as it is.
        KnownKey* next = nullptr; ///< The one that came after it last time.
    };

    struct TextHash {
        std::size_t operator()(std::string_view text) const;
    };

    simdjson::error_code tryToParse(std::string_view text);
    void readEvent(simdjson::ondemand::object object);
    void readField(const char* key, Value& value);
    void readRareField(const char* key, Value value);
    void readArgs(Value value);
    void readArg(const KnownKey& key, Value& value);
    void addText(const KnownKey& key, std::string_view text);
    void readScopedId(Value value);
    std::string_view scalarText(Value& value);
    TraceId traceIdOf(Value& value);
    KnownKey& keyNamed(std::string_view name);

    CaptureBuilder& m_builder;
    simdjson::ondemand::parser m_parser;
    JsonEvent m_event;
    std::string m_mended;
    bool m_mayBeTooDeep = false;
    tsl::robin_map<std::string_view, StringId, TextHash, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, StringId>>, true>
        m_strings;
    std::unordered_map<std::string_view, KnownKey, TextHash> m_keys;
    KnownKey m_startOfArgs;
};

} // namespace faultline::importers
