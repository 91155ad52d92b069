#include "importers/profile/trace/part_reader.h"

#include "core/base/text.h"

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

/// The older phases `S` and `F` do not nest, and go by their name too.
std::uint64_t asyncSpanOf(const JsonEvent& event)
{
    return mixedHash(mixedHash(0, event.id), event.phase == 'S' || event.phase == 'F' ? event.name : "");
}

} // namespace

void PartReader::read(const EventWindow& window)
{
    start();
    for (const auto [begin, size] : window.events) {
        m_place = window.offset + begin;
        if (const JsonEvent* event = m_parser.parse(std::string_view(window.text).substr(begin, size)))
            take(*event);
        else
            skip(msg("they are not valid JSON objects"));
    }
}

bool PartReader::readList(std::string_view text, std::int64_t offset)
{
    start();
    return m_parser.parseList(text, [&](const JsonEvent& event, std::size_t place) {
        m_place = offset + static_cast<std::int64_t>(place);
        take(event);
    });
}

void PartReader::start()
{
    m_part.clear();
    m_lastThread = nullptr;
}

RawThread& PartReader::threadOf(const ThreadId& id)
{
    if (!m_lastThread || m_lastThread->first != id) {
        const auto [entry, isNew] = m_part.outline.threads.try_emplace(id);
        if (isNew)
            entry->second.number = m_trace.numberOf(id);
        m_lastThread = &*entry;
    }
    return m_lastThread->second;
}

RawThread& PartReader::asyncLaneOf(const JsonEvent& event)
{
    const TraceId process = event.hasGlobalId ? TraceId{0, m_parser.intern("Global")} : event.process;
    return threadOf({process, {0, m_parser.intern(event.category)}, true});
}

StringId PartReader::categoryOf(const JsonEvent& event)
{
    if (m_builder.strings().text(m_lastCategory) != event.category)
        m_lastCategory = m_parser.intern(event.category);
    return m_lastCategory;
}

void PartReader::noteEvent(const JsonEvent& event, TimeRange time, RawThread& thread)
{
    m_part.outline.lastTime = std::max(m_part.outline.lastTime, time.end);
    m_part.outline.hasSlicesAtZero |= time.begin == 0;
    if (!thread.first || opensBefore(time, thread.first->time))
        thread.first = {.time = time, .category = categoryOf(event), .args = std::string(event.args.bytes())};
}

void PartReader::take(const JsonEvent& event)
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
    else if (*time == 0 && m_trace.skipsZero)
        skip(msg("their time is 0, which means that it was not recorded"));
    else
        takeTimed(event, *time);
}

void PartReader::takeTimed(const JsonEvent& event, Nanos time)
{
    using enum FlowPoint::Phase;
    m_part.outline.lastMoment = std::max(m_part.outline.lastMoment, time);
    if (time > 0)
        m_part.outline.firstAfterZero = std::min(m_part.outline.firstAfterZero, time);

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
        takeSlice(event, {time, time}, threadOf(event));
        break;
    case 'n':
    case 'T':
    case 'p':
        takeSlice(event, {time, time}, asyncLaneOf(event));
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

void PartReader::takeComplete(const JsonEvent& event, Nanos time)
{
    const std::optional<TimeRange> span = plausibleSpan(time, parseScaled(trimmed(event.duration), microsToNanos));
    if (!span) {
        skip(msg("their duration (dur) is missing or not valid"));
        return;
    }

    const std::size_t point = event.duration.find('.');
    m_part.outline.hasRoundedDurations |=
        point != std::string_view::npos && event.duration.size() - point > microsToNanos + 1;

    RawThread& thread = threadOf(event);
    takeSlice(event, *span, thread);
    takeBoundFlow(event, time, thread);
}

void PartReader::takeSlice(const JsonEvent& event, TimeRange time, RawThread& thread)
{
    noteEvent(event, time, thread);
    m_part.slices.add(
        {.time = time, .name = m_parser.intern(event.name), .category = categoryOf(event), .thread = thread.number},
        event.args.bytes());
}

void PartReader::takeEdge(const JsonEvent& event, Nanos time, RawThread& thread, std::uint64_t span)
{
    const bool isBegin = event.phase == 'B' || event.phase == 'b' || event.phase == 'S';
    m_part.outline.lastTime = std::max(m_part.outline.lastTime, time);
    if (isBegin)
        noteEvent(event, {time, time}, thread);
    m_part.edges.add({.time = time,
                      .span = span,
                      .name = m_parser.intern(event.name),
                      .category = categoryOf(event),
                      .thread = thread.number,
                      .isBegin = isBegin},
                     event.args.bytes());
    if (event.phase == 'B')
        takeBoundFlow(event, time, thread);
}

void PartReader::takeFlowPoint(const JsonEvent& event, Nanos time, FlowPoint::Phase phase)
{
    const auto scope = static_cast<std::uint64_t>(event.hasLocalId ? event.process.number : 0);
    m_part.points.add({.time = time,
                       .flow = flowNumber(mixedHash(scope, event.category), event.id),
                       .category = categoryOf(event),
                       .thread = threadOf(event).number,
                       .phase = phase});
}

/// A slice may carry its flow itself.
void PartReader::takeBoundFlow(const JsonEvent& event, Nanos time, const RawThread& thread)
{
    using enum FlowPoint::Phase;
    if (event.bindId.empty() || !(event.startsFlow || event.endsFlow))
        return;

    const FlowPoint::Phase onwards = event.endsFlow ? Step : Start;
    m_part.points.add({.time = time,
                       .flow = mixedHash(1, event.bindId),
                       .thread = thread.number,
                       .phase = event.startsFlow ? onwards : Finish});
}

void PartReader::takeCounter(const JsonEvent& event, Nanos time)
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
    else
        m_part.outline.processesWithCounters.insert(event.process);
    for (const auto& [key, value] : m_values) {
        series.key = key;
        m_part.counters[series].add({time, value});
    }
}

std::optional<double> PartReader::numberOf(const StoredValue& value) const
{
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return static_cast<double>(*integer);
    if (const auto* real = std::get_if<double>(&value))
        return *real;

    const std::optional<double> written = parseReal(m_builder.strings().text(std::get<StringId>(value)));
    return written && std::isfinite(*written) ? written : std::nullopt;
}

/// Each kind has one argument.
void PartReader::takeMetadata(const JsonEvent& event)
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
        m_part.outline.processes[event.process].name = text;
    else if (event.name == "process_labels")
        m_part.outline.processes[event.process].label = text;
    else if (event.name == "process_sort_index")
        m_part.outline.processes[event.process].sortIndex = index;
    else if (event.name == "thread_name")
        threadOf(event).name = text;
    else if (event.name == "thread_sort_index")
        threadOf(event).sortIndex = index;
}

} // namespace faultline::importers
