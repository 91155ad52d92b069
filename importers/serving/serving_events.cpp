#include "importers/serving/serving_events.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <simdjson.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace faultline::importers {

namespace {

using JsonValue = simdjson::dom::element;

std::optional<double> numberInEvent(JsonValue value)
{
    constexpr double largest = 1e18;
    std::optional<double> number = value.is_string() ? parseReal(value.get_string().value_unsafe()) : std::nullopt;
    if (value.is_number())
        number = value.get_double().value_unsafe();
    return number && std::abs(*number) < largest ? number : std::nullopt;
}

std::int32_t countInEvent(JsonValue value)
{
    if (value.type() == simdjson::dom::element_type::INT64) { // Nearly all are, and this way is much quicker.
        const std::int64_t whole = value.get_int64().value_unsafe();
        return whole >= 0 && whole < INT32_MAX ? static_cast<std::int32_t>(whole) : -1;
    }
    const double number = numberInEvent(value).value_or(-1);
    return number >= 0 && number < INT32_MAX ? static_cast<std::int32_t>(number) : -1;
}

std::string_view textInEvent(JsonValue value)
{
    return value.is_string() ? value.get_string().value_unsafe() : std::string_view();
}

/// MindIE's `decode` is missing here on purpose: it turns tokens into text, and without streaming it comes last.
EventRole roleOfEventNamed(std::string_view name)
{
    using enum EventRole;
    static const std::unordered_map<std::string_view, EventRole> roles = {
        {"httpReq", Arrival},           {"httpRes", Response},
        {"detokenize", Token},          {"PrefillEnd", Token},
        {"DecodeEnd", LaterToken},      {"Enqueue", EnterSomeQueue},
        {"ReqEnQueue", EnterSomeQueue}, {"Dequeue", LeaveWaiting},
        {"ReqDeQueue", LeaveWaiting},   {"batchFrameworkProcessing", Scheduling},
        {"BatchSchedule", Scheduling},  {"batchSchedule", Scheduling},
        {"modelExec", Execution},       {"Execute", Execution},
        {"modelRunnerExec", Execution}, {"forward", Execution},
        {"PullKVCache", Transfer}};
    const auto found = roles.find(name);
    return found == roles.end() ? Remark : found->second;
}

/// The attributes of one event that bear on requests.
struct EventAttributes {
    std::optional<JsonValue> ids;
    std::optional<JsonValue> from;
    std::optional<JsonValue> to;
    std::string_view name;
    std::string queue;
    std::string batchType;
    std::optional<double> queueSize;
    std::optional<double> cacheUse;
    std::optional<double> usedBlocks;
    std::optional<double> totalBlocks;
    std::optional<double> freeBlocks;
    bool isSpan = false;
    double changeOfWaiting = 0;
    bool leavesRunning = false;
    bool isSwappedOut = false;
};

/// MindIE may give its states as numbers.
void takeStateChange(std::string_view state, double change, EventAttributes& attributes)
{
    if (state == "WAITING" || state == "0")
        attributes.changeOfWaiting = change;
    else if (state == "RUNNING" || state == "2")
        attributes.leavesRunning = change < 0;
    else if (state == "SWAPPED" || state == "RECOMPUTE" || state == "4" || state == "5")
        attributes.isSwappedOut = attributes.isSwappedOut || change > 0;
}

void takeMetric(std::string_view key, JsonValue value, EventAttributes& attributes, ServingEvent& event)
{
    if (key == "QueueSize")
        attributes.queueSize = numberInEvent(value);
    else if (key == "recvTokenSize")
        event.inputTokens = countInEvent(value);
    else if (key == "replyTokenSize")
        event.outputTokens = countInEvent(value);
    else if (key == "UsagePercent")
        attributes.cacheUse = numberInEvent(value);
    else if (key == "UsedBlocks")
        attributes.usedBlocks = numberInEvent(value);
    else if (key == "TotalBlocks")
        attributes.totalBlocks = numberInEvent(value);
    else if (key == "FreeBlocks" || key == "deviceBlock" || key == "deviceKvCache")
        attributes.freeBlocks = numberInEvent(value);
    else if (key == "hitCache" || key == "hitRate")
        event.cacheHitRate = static_cast<float>(numberInEvent(value).value_or(-1));
}

/// A gauge is `X=` and a change `X+`. The prototype of 2024 put the sign first.
void takeAttribute(std::string_view key, JsonValue value, EventAttributes& attributes, ServingEvent& event)
{
    if (key == "rid")
        attributes.ids = value;
    else if (key == "name")
        attributes.name = textInEvent(value);
    else if (key == "type")
        attributes.isSpan = countInEvent(value) == 2;
    else if (key == "scope#QueueName" || key == "status")
        attributes.queue = lowerCase(textInEvent(value));
    else if (key == "batch_type" || key == "batchType")
        attributes.batchType = lowerCase(textInEvent(value));
    else if (key == "from")
        attributes.from = value;
    else if (key == "to")
        attributes.to = value;
    else if (key.starts_with('+') || key.ends_with('+'))
        takeStateChange(key.substr(key.starts_with('+') ? 1 : 0, key.size() - 1), numberInEvent(value).value_or(0),
                        attributes);
    else if (key.starts_with('=') || key.ends_with('='))
        takeMetric(key.substr(key.starts_with('=') ? 1 : 0, key.size() - 1), value, attributes, event);
    else
        takeMetric(key, value, attributes, event);
}

EventRole roleOfEvent(std::string_view name, const EventAttributes& attributes)
{
    using enum EventRole;
    if (attributes.isSwappedOut || (attributes.leavesRunning && attributes.changeOfWaiting > 0))
        return Preemption;
    if (attributes.leavesRunning)
        return StepEnd;
    if (attributes.changeOfWaiting != 0)
        return attributes.changeOfWaiting > 0 ? EnterWaiting : LeaveWaiting;

    const EventRole role = roleOfEventNamed(name);
    if (attributes.queue.empty() || (role != EnterSomeQueue && role != LeaveWaiting))
        return role;
    if (attributes.queue == "waiting")
        return role == EnterSomeQueue ? EnterWaiting : LeaveWaiting;
    return attributes.queue == "swapped" && role == EnterSomeQueue ? Preemption : Remark;
}

RequestPhase phaseOfBatchType(const std::string& type)
{
    if (type == "prefill")
        return RequestPhase::Prefill;
    return type == "decode" ? RequestPhase::Decode : RequestPhase::Unknown;
}

} // namespace

class ServingEventReader::Parser {
public:
    explicit Parser(ServingEvents& events) : m_events(events) {}

    std::optional<simdjson::dom::object> parse(std::string_view json, std::int64_t row)
    {
        m_text.assign(json.empty() ? "{}" : json).reserve(json.size() + 2 + simdjson::SIMDJSON_PADDING);
        simdjson::dom::object object;
        if (m_json.parse(m_text.data(), m_text.size(), false).get(object) == simdjson::SUCCESS)
            return object;
        m_events.skipped.add(msg("their attributes cannot be read"), row);
        return std::nullopt;
    }

    /// The parsed trace joins the ids of a batch with commas.
    void add(std::optional<TimeRange> time, std::int64_t thread, std::string_view name, simdjson::dom::object object,
             std::int64_t row, bool hasJoinedIds)
    {
        if (!time) {
            m_events.skipped.add(msg("they have no possible time"), row);
            return;
        }
        ServingEvent event{.time = *time, .firstMember = static_cast<std::uint32_t>(m_events.members.size())};
        EventAttributes attributes;
        for (const simdjson::dom::key_value_pair field : object)
            takeAttribute(field.key, field.value, attributes, event);
        name = name.empty() ? attributes.name : name;
        event.role = roleOfEvent(name, attributes);

        addReadings(time->begin, attributes);
        if (attributes.from && attributes.to)
            addLink(*attributes.from, *attributes.to);
        if (attributes.isSpan || event.role >= EventRole::Scheduling)
            m_events.spans.push_back({.time = *time, .thread = thread, .name = std::string(name)});

        const bool hasFigures = event.inputTokens >= 0 || event.outputTokens >= 0 || event.cacheHitRate >= 0;
        if (!attributes.ids || (event.role == EventRole::Remark && !hasFigures))
            return;
        addMembers(*attributes.ids, phaseOfBatchType(attributes.batchType), hasJoinedIds);
        event.memberCount = static_cast<std::uint32_t>(m_events.members.size()) - event.firstMember;
        if (event.memberCount > 0)
            m_events.events.push_back(event);
    }

private:
    void addReadings(Nanos time, const EventAttributes& attributes)
    {
        const auto add = [&](Gauge gauge, double value) {
            m_events.readings.push_back({.time = time, .value = std::max(value, 0.0), .gauge = gauge});
        };
        if (attributes.queueSize && (attributes.queue == "waiting" || attributes.queue == "running"))
            add(attributes.queue == "waiting" ? Gauge::Waiting : Gauge::Running, *attributes.queueSize);
        if (attributes.cacheUse)
            add(Gauge::CacheUse, *attributes.cacheUse > 1 ? *attributes.cacheUse / 100 : *attributes.cacheUse);
        else if (attributes.usedBlocks && attributes.totalBlocks > 0)
            add(Gauge::CacheUse, *attributes.usedBlocks / *attributes.totalBlocks);
        else if (attributes.freeBlocks)
            add(Gauge::FreeBlocks, *attributes.freeBlocks);
    }

    /// Most events are about a request that was named just before, and need not keep its name again.
    std::optional<EventMember> memberNamed(std::string_view id)
    {
        id = plainRequestId(id);
        if (id.empty())
            return std::nullopt;
        const RequestKey key = std::hash<std::string_view>()(id);
        if (std::exchange(m_recentKeys[key % m_recentKeys.size()], key) != key)
            m_events.names.emplace_back(key, id);
        return EventMember{.key = key, .isNumber = std::ranges::all_of(id, isDigit)};
    }

    std::optional<EventMember> memberOf(JsonValue id)
    {
        if (id.is_string())
            return memberNamed(textInEvent(id));
        const std::optional<double> number = numberInEvent(id);
        return number ? memberNamed(std::to_string(std::llround(*number))) : std::nullopt;
    }

    void addLink(JsonValue from, JsonValue to)
    {
        const std::optional<EventMember> earlier = memberOf(from);
        const std::optional<EventMember> later = memberOf(to);
        if (earlier && later)
            m_events.links.emplace_back(*later, earlier->key);
    }

    /// vLLM counts `iter` from the start of the recording, so it tells the phase only where nothing else does.
    void addRecordOfMember(simdjson::dom::object record, RequestPhase ofBatch)
    {
        std::optional<EventMember> member;
        EventMember figures;
        std::int32_t type = -1;
        std::int32_t iteration = -1;
        for (const simdjson::dom::key_value_pair field : record) {
            if (field.key == "rid")
                member = memberOf(field.value);
            else if (field.key == "type")
                type = countInEvent(field.value);
            else if (field.key == "iter" || field.key == "iter_size")
                iteration = countInEvent(field.value);
            else if (field.key == "num_scheduled_tokens")
                figures.tokens = countInEvent(field.value);
            else if (field.key == "num_prompt_tokens")
                figures.promptTokens = countInEvent(field.value);
        }
        if (!member)
            return;

        const std::int32_t sign = type < 0 && ofBatch == RequestPhase::Unknown ? iteration : type;
        figures.phase = ofBatch;
        if (sign >= 0)
            figures.phase = sign == 0 ? RequestPhase::Prefill : RequestPhase::Decode;
        figures.key = member->key;
        figures.isNumber = member->isNumber;
        m_events.members.push_back(figures);
    }

    void addMembers(JsonValue ids, RequestPhase phase, bool hasJoinedIds)
    {
        const auto addPlain = [&](std::optional<EventMember> member) {
            if (member)
                m_events.members.emplace_back(*member).phase = phase;
        };
        if (simdjson::dom::array list; ids.get(list) == simdjson::SUCCESS) {
            for (const JsonValue id : list) {
                if (id.is_object())
                    addRecordOfMember(id.get_object().value_unsafe(), phase);
                else
                    addPlain(memberOf(id));
            }
        } else if (hasJoinedIds && ids.is_string()) {
            for (const std::string_view id : split(textInEvent(ids), ','))
                addPlain(memberNamed(id));
        } else {
            addPlain(memberOf(ids));
        }
    }

    ServingEvents& m_events;
    simdjson::dom::parser m_json;
    std::string m_text;
    std::vector<RequestKey> m_recentKeys = std::vector<RequestKey>(1 << 14);
};

ServingEventReader::ServingEventReader(ServingEvents& events) : m_parser(std::make_unique<Parser>(events)) {}

ServingEventReader::~ServingEventReader() = default;

void ServingEventReader::add(std::optional<TimeRange> time, std::int64_t thread, std::string_view name,
                             std::string_view attributes, std::int64_t row)
{
    if (const std::optional<simdjson::dom::object> object = m_parser->parse(attributes, row))
        m_parser->add(time, thread, name, *object, row, false);
}

void ServingEventReader::addTraceEvent(std::string_view json, std::int64_t place)
{
    const std::optional<simdjson::dom::object> event = m_parser->parse(json, place);
    simdjson::dom::object arguments;
    std::string_view name;
    if (!event || (*event)["args"].get(arguments) != simdjson::SUCCESS ||
        (*event)["name"].get(name) != simdjson::SUCCESS)
        return;

    const auto nanosIn = [&event](std::string_view key) -> std::optional<Nanos> {
        JsonValue value;
        const std::optional<double> micros =
            (*event)[key].get(value) == simdjson::SUCCESS ? numberInEvent(value) : std::nullopt;
        if (!micros || *micros < 0 || *micros * 1000 > static_cast<double>(latestTime))
            return std::nullopt;
        return static_cast<Nanos>(*micros) * 1000 + std::llround((*micros - std::floor(*micros)) * 1000);
    };
    if (nanosIn("ts"))
        m_parser->add(plausibleSpan(nanosIn("ts"), nanosIn("dur").value_or(0)), 0, name, arguments, place, true);
}

std::string_view plainRequestId(std::string_view id)
{
    id = trimmed(id);
    const bool isWholeReal =
        id.size() > 2 && id.ends_with(".0") && std::ranges::all_of(id.substr(0, id.size() - 2), isDigit);
    return isWholeReal ? id.substr(0, id.size() - 2) : id;
}

std::string jsonOfMstxMessage(std::string_view message)
{
    std::string json(trimmed(message));
    std::ranges::replace(json, '^', '"');
    if (json.starts_with('{') && json.ends_with('}'))
        return json;
    if (json.ends_with(','))
        json.pop_back();
    return '{' + json + '}';
}

std::string jsonOfPythonLiteral(std::string_view literal)
{
    static const RE2 word(R"(([:,\[] ?)(?:None|True|False|nan)\b)", RE2::Latin1);
    std::string json(literal);
    std::ranges::replace(json, '\'', '"');
    RE2::GlobalReplace(&json, word, R"(\1null)");
    return json;
}

} // namespace faultline::importers
