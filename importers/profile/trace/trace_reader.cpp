#include "importers/profile/trace/trace_reader.h"

#include "core/base/parallel.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "importers/profile/trace/event_windows.h"
#include "importers/profile/trace/json_event.h"

#include <cmath>

namespace faultline::importers {

namespace {

constexpr int microsToNanos = 3;

std::uint64_t mixedHash(std::uint64_t seed, std::string_view text)
{
    return seed * 0x9e3779b97f4a7c15 + std::hash<std::string_view>()(text);
}

/// Ids that count up keep their order, so that flows are bound in about the order of their slices in memory.
std::uint64_t flowNumber(std::uint64_t scope, std::string_view id)
{
    const std::optional<std::uint64_t> number = parseUnsigned(id);
    return number ? scope + *number : mixedHash(scope, id);
}

/// Sorts the events of windows by their phase. For one thread.
class WindowReader {
public:
    explicit WindowReader(CaptureBuilder& builder) : m_builder(builder), m_parser(builder) {}

    RawTrace read(const EventWindow& window)
    {
        m_trace = {};
        m_lastThread = nullptr;
        for (const auto [begin, size] : window.events) {
            m_place = window.offset + begin;
            if (const JsonEvent* event = m_parser.parse(std::string_view(window.text).substr(begin, size)))
                take(*event);
            else
                skip(msg("they are not valid JSON objects"));
        }
        return std::move(m_trace);
    }

private:
    void skip(const Message& reason) { m_trace.skipped.add(reason, m_place); }

    RawThread& threadOf(const ThreadId& id)
    {
        if (!m_lastThread || m_lastThread->first != id)
            m_lastThread = &*m_trace.threads.try_emplace(id).first;
        return m_lastThread->second;
    }

    RawThread& threadOf(const JsonEvent& event) { return threadOf({event.process, event.thread}); }

    RawThread& asyncLaneOf(const JsonEvent& event)
    {
        const TraceId process = event.hasGlobalId ? TraceId{0, m_parser.intern("Global")} : event.process;
        return threadOf({process, {0, m_parser.intern(event.category)}, true});
    }

    RawSlice sliceOf(const JsonEvent& event, TimeRange time, RawThread& thread)
    {
        m_trace.lastTime = std::max(m_trace.lastTime, time.end);
        return {.time = time,
                .name = m_parser.intern(event.name),
                .category = m_parser.intern(event.category),
                .args = thread.storeArgs(event.args.bytes())};
    }

    void take(const JsonEvent& event)
    {
        if (event.phase == 'M') {
            takeMetadata(event);
            return;
        }
        const std::optional<Nanos> time = parseScaled(trimmed(event.start), microsToNanos);
        if (event.phase == 0)
            skip(msg("they have no phase (ph)"));
        else if (!time || *time < 0 || *time > latestTime)
            skip(msg("their time (ts) is missing, negative, or not in microseconds"));
        else
            takeTimed(event, *time);
    }

    void takeTimed(const JsonEvent& event, Nanos time)
    {
        using enum FlowPoint::Phase;
        switch (event.phase) {
        case 'X':
            takeComplete(event, time);
            break;
        case 'C':
            takeCounter(event, time);
            break;
        case 'B':
        case 'E':
            takeEdge(event, time, threadOf(event), 0);
            break;
        case 'b':
        case 'e':
        case 'S':
        case 'F':
            takeEdge(event, time, asyncLaneOf(event), asyncSpanOf(event));
            break;
        case 'i':
        case 'I':
        case 'R':
            takeInstant(event, time, threadOf(event));
            break;
        case 'n':
        case 'T':
        case 'p':
            takeInstant(event, time, asyncLaneOf(event));
            break;
        case 's':
            takeFlowPoint(event, time, Start);
            break;
        case 't':
            takeFlowPoint(event, time, Step);
            break;
        case 'f':
            takeFlowPoint(event, time, event.bindsToEnclosing ? Finish : FinishAtNext);
            break;
        default:
            skip(msg("their phase, such as %1, is not one that is shown").with(std::string(1, event.phase)));
            break;
        }
    }

    void takeComplete(const JsonEvent& event, Nanos time)
    {
        const std::optional<TimeRange> span = plausibleSpan(time, parseScaled(trimmed(event.duration), microsToNanos));
        if (!span) {
            skip(msg("their duration (dur) is missing or not valid"));
            return;
        }

        const std::size_t point = event.duration.find('.');
        m_trace.hasRoundedDurations |=
            point != std::string_view::npos && event.duration.size() - point > microsToNanos + 1;

        RawThread& thread = threadOf(event);
        thread.slices.push_back(sliceOf(event, *span, thread));
        takeBoundFlow(event, time, thread);
    }

    void takeInstant(const JsonEvent& event, Nanos time, RawThread& thread)
    {
        thread.slices.push_back(sliceOf(event, {time, time}, thread));
    }

    void takeEdge(const JsonEvent& event, Nanos time, RawThread& thread, std::uint64_t span)
    {
        const bool isBegin = event.phase == 'B' || event.phase == 'b' || event.phase == 'S';
        thread.edges.push_back({span, sliceOf(event, {time, time}, thread), isBegin});
        if (event.phase == 'B')
            takeBoundFlow(event, time, thread);
    }

    /// The older phases `S` and `F` do not nest, and go by their name too.
    static std::uint64_t asyncSpanOf(const JsonEvent& event)
    {
        return mixedHash(mixedHash(0, event.id), event.phase == 'S' || event.phase == 'F' ? event.name : "");
    }

    void takeFlowPoint(const JsonEvent& event, Nanos time, FlowPoint::Phase phase)
    {
        const auto scope = static_cast<std::uint64_t>(event.hasLocalId ? event.process.number : 0);
        threadOf(event).flowPoints.push_back({.flow = flowNumber(mixedHash(scope, event.category), event.id),
                                              .time = time,
                                              .category = m_parser.intern(event.category),
                                              .phase = phase});
    }

    /// A slice may carry its flow itself.
    static void takeBoundFlow(const JsonEvent& event, Nanos time, RawThread& thread)
    {
        using enum FlowPoint::Phase;
        if (event.bindId.empty() || !(event.startsFlow || event.endsFlow))
            return;

        const FlowPoint::Phase onwards = event.endsFlow ? Step : Start;
        thread.flowPoints.push_back(
            {.flow = mixedHash(1, event.bindId), .time = time, .phase = event.startsFlow ? onwards : Finish});
    }

    void takeCounter(const JsonEvent& event, Nanos time)
    {
        SeriesId series{event.process, m_parser.intern(event.name)};
        if (!event.id.empty())
            series.instance = TraceId{0, m_parser.intern(event.id)};

        m_values.clear();
        for (ByteReader in(event.args.bytes()); !in.atEnd();) {
            const StoredArg arg = ArgList::readNext(in);
            const std::optional<double> value = numberOf(arg.value);
            if (arg.key == m_acceleratorKey && std::holds_alternative<std::int64_t>(arg.value))
                series.instance = TraceId{std::get<std::int64_t>(arg.value)};
            else if (value)
                m_values.emplace_back(arg.key, *value);
        }

        if (m_values.empty())
            skip(msg("they are counters without a number"));
        for (const auto& [key, value] : m_values) {
            series.key = key;
            m_trace.counters[series].push_back({time, value});
        }
    }

    std::optional<double> numberOf(const StoredValue& value) const
    {
        if (const auto* integer = std::get_if<std::int64_t>(&value))
            return static_cast<double>(*integer);
        if (const auto* real = std::get_if<double>(&value))
            return *real;

        const std::optional<double> written = parseReal(m_builder.strings().text(std::get<StringId>(value)));
        return written && std::isfinite(*written) ? written : std::nullopt;
    }

    /// Each kind has one argument.
    void takeMetadata(const JsonEvent& event)
    {
        if (event.args.bytes().empty())
            return;

        ByteReader in(event.args.bytes());
        const StoredValue value = ArgList::readNext(in).value;
        const auto* number = std::get_if<std::int64_t>(&value);
        const auto index = number ? std::optional(*number) : std::nullopt;
        const auto* given = std::get_if<StringId>(&value);
        StringId text = StringId::Empty;
        if (given)
            text = *given;
        else if (number)
            text = m_parser.intern(std::to_string(*number));

        if (event.name == "process_name")
            m_trace.processes[event.process].name = text;
        else if (event.name == "process_labels")
            m_trace.processes[event.process].label = text;
        else if (event.name == "process_sort_index")
            m_trace.processes[event.process].sortIndex = index;
        else if (event.name == "thread_name")
            threadOf(event).name = text;
        else if (event.name == "thread_sort_index")
            threadOf(event).sortIndex = index;
    }

    CaptureBuilder& m_builder;
    JsonEventParser m_parser;
    ArgKey m_acceleratorKey = m_builder.key("acc_id");
    RawTrace m_trace;
    std::pair<const ThreadId, RawThread>* m_lastThread = nullptr;
    std::int64_t m_place = 0;
    std::vector<std::pair<ArgKey, double>> m_values;
};

/// Hands windows to the threads that parse them, and joins their results in the order of the file.
class ParallelReader {
public:
    ParallelReader(InputFile& file, CaptureBuilder& builder, RawTrace& trace)
        : m_windows(file), m_builder(builder), m_trace(trace)
    {}

    const EventWindows& run(std::size_t threads)
    {
        forEachInParallel(threads, threads, [this](std::size_t) {
            const Result<void> outcome = attempt([this] { work(); });
            if (!outcome)
                m_hasFailed = true;
            required(outcome);
        });
        return m_windows;
    }

private:
    void work()
    {
        WindowReader reader(m_builder);
        EventWindow window;
        while (const std::optional<std::size_t> number = take(window))
            join(*number, reader.read(window));
    }

    std::optional<std::size_t> take(EventWindow& window)
    {
        const std::scoped_lock lock(m_fileMutex);
        if (m_hasFailed)
            return std::nullopt;
        const bool hasMore = m_windows.next(window);
        if (!hasMore)
            return std::nullopt;
        return m_taken++;
    }

    void join(std::size_t number, RawTrace part)
    {
        const std::scoped_lock lock(m_traceMutex);
        m_waiting.emplace(number, std::move(part));
        for (; m_waiting.contains(m_joined); ++m_joined)
            m_trace.append(m_waiting.extract(m_joined).mapped());
    }

    std::mutex m_fileMutex;
    EventWindows m_windows;
    std::size_t m_taken = 0;
    std::atomic<bool> m_hasFailed = false;

    std::mutex m_traceMutex;
    CaptureBuilder& m_builder;
    RawTrace& m_trace;
    std::map<std::size_t, RawTrace> m_waiting;
    std::size_t m_joined = 0;
};

/// The value at `pointer` within a top-level field.
template<typename Value>
std::optional<Value> fieldValue(const EventWindows& windows, const std::string& key, std::string_view pointer = {})
{
    const auto field = windows.otherFields().find(key);
    if (field == windows.otherFields().end())
        return std::nullopt;

    simdjson::dom::parser parser;
    std::conditional_t<std::same_as<Value, std::string>, std::string_view, Value> value{};
    if (parser.parse(field->second).at_pointer(pointer).get(value) != simdjson::SUCCESS)
        return std::nullopt;
    return Value(value);
}

} // namespace

TraceHeader readTraceEvents(InputFile& file, CaptureBuilder& builder, std::size_t threads, RawTrace& trace,
                            ImportReport& report)
{
    ParallelReader reader(file, builder, trace);
    const EventWindows& windows = reader.run(threads);

    trace.skipped.report(file.name(), msg("events left out: %1, since %2. The first is at byte %3."), report);
    trace.skipped = {};
    if (!windows.problem().empty())
        report.push_back({Severity::Warning, file.name(), msg("%1.").with(windows.problem())});

    return {.isKineto =
                windows.otherFields().contains("schemaVersion") || windows.otherFields().contains("deviceProperties"),
            .isWhole = windows.problem().empty(),
            .baseTime = fieldValue<std::int64_t>(windows, "baseTimeNanoseconds").value_or(0),
            .rank = fieldValue<std::int64_t>(windows, "distributedInfo", "/rank"),
            .host = fieldValue<std::string>(windows, "host_name"),
            .chip = fieldValue<std::string>(windows, "deviceProperties", "/0/name")};
}

} // namespace faultline::importers
