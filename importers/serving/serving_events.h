#pragma once

#include "core/base/time.h"
#include "importers/lanes/skip_counter.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace faultline::importers {

/// A hash of a request's id.
using RequestKey = std::uint64_t;

enum class RequestPhase : std::uint8_t { Unknown, Prefill, Decode };

/// One request that an event is about.
struct EventMember {
    RequestKey key = 0;
    std::int32_t tokens = -1; ///< In this batch. Here and below, -1 is unknown.
    std::int32_t promptTokens = -1;
    RequestPhase phase = RequestPhase::Unknown;
    bool isNumber = false; ///< MindIE's numbers repeat between its instances.
};

/// What an event means, whichever server has named it.
enum class EventRole : std::uint8_t {
    Remark,
    Arrival,
    Response,
    Token,      ///< The request has got one.
    LaterToken, ///< Likewise, but it need not be the first.
    StepEnd,    ///< Likewise, and its batch has ended.
    EnterWaiting,
    EnterSomeQueue,
    LeaveWaiting,
    Preemption,
    Scheduling,
    Execution,
    Transfer,
};

struct ServingEvent {
    TimeRange time;
    std::uint32_t firstMember = 0;
    std::uint32_t memberCount = 0;
    std::int32_t inputTokens = -1;
    std::int32_t outputTokens = -1;
    float cacheHitRate = -1;
    EventRole role = EventRole::Remark;
};

enum class Gauge : std::uint8_t { Waiting, Running, CacheUse, FreeBlocks };

struct GaugeReading {
    Nanos time = 0;
    double value = 0;
    Gauge gauge = Gauge::Waiting;
};

/// For the timeline.
struct ServingSpan {
    TimeRange time;
    std::int64_t thread = 0;
    std::string name;
};

/// The events of one process, or of a part of its file.
struct ServingEvents {
    std::string host;
    std::int64_t pid = 0;
    std::optional<std::int64_t> parentPid;

    std::vector<ServingEvent> events;
    std::vector<EventMember> members;
    std::vector<std::pair<RequestKey, std::string>> names; ///< A key may come more than once.
    std::vector<std::pair<EventMember, RequestKey>> links; ///< A request's later id, and its earlier one.
    std::vector<GaugeReading> readings;
    std::vector<ServingSpan> spans;
    SkipCounter skipped;
};

/// A number is the same id as its text, also with `.0`.
std::string_view plainRequestId(std::string_view id);

/// Turns the attributes of msServiceProfiler's events into `ServingEvents`.
class ServingEventReader {
public:
    explicit ServingEventReader(ServingEvents& events);
    ~ServingEventReader();
    ServingEventReader(const ServingEventReader&) = delete;
    ServingEventReader& operator=(const ServingEventReader&) = delete;

    /// `attributes` is a JSON object, or empty. Without a name, the event has it among them. `row` is for the report.
    void add(std::optional<TimeRange> time, std::int64_t thread, std::string_view name, std::string_view attributes,
             std::int64_t row);

    /// An event of `chrome_tracing.json`.
    void addTraceEvent(std::string_view json, std::int64_t place);

private:
    class Parser;

    std::unique_ptr<Parser> m_parser;
};

/// The JSON of a text in which `^` stands for a quote, and which may lack its braces.
std::string jsonOfMstxMessage(std::string_view message);

/// The JSON of a list or a dict as Python prints it.
std::string jsonOfPythonLiteral(std::string_view literal);

} // namespace faultline::importers
