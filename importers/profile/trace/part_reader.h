#pragma once

#include "importers/profile/trace/event_windows.h"
#include "importers/profile/trace/json_event.h"

namespace faultline::importers {

/// Sorts events by their phase into a `TracePart`. For one thread.
class PartReader {
public:
    PartReader(CaptureBuilder& builder, RawTrace& trace) : m_builder(builder), m_trace(trace), m_parser(builder) {}

    /// What was read last.
    TracePart& part() { return m_part; }

    /// Event by event, so that a bad one costs no others.
    void read(const EventWindow& window);

    /// As `JsonEventParser::parseList`. `offset` is that of the text in its file.
    bool readList(std::string_view text, std::int64_t offset);

private:
    void start();

    void skip(const Message& reason) { m_part.skipped.add(reason, m_place); }

    RawThread& threadOf(const ThreadId& id);

    RawThread& threadOf(const JsonEvent& event) { return threadOf({event.process, event.thread}); }

    RawThread& asyncLaneOf(const JsonEvent& event);
    StringId categoryOf(const JsonEvent& event);
    void noteEvent(const JsonEvent& event, TimeRange time, RawThread& thread);

    void take(const JsonEvent& event);
    void takeTimed(const JsonEvent& event, Nanos time);
    void takeComplete(const JsonEvent& event, Nanos time);
    void takeSlice(const JsonEvent& event, TimeRange time, RawThread& thread);
    void takeEdge(const JsonEvent& event, Nanos time, RawThread& thread, std::uint64_t span);
    void takeFlowPoint(const JsonEvent& event, Nanos time, FlowPoint::Phase phase);
    void takeBoundFlow(const JsonEvent& event, Nanos time, const RawThread& thread);
    void takeCounter(const JsonEvent& event, Nanos time);
    void takeMetadata(const JsonEvent& event);
    std::optional<double> numberOf(const StoredValue& value) const;

    CaptureBuilder& m_builder;
    RawTrace& m_trace;
    JsonEventParser m_parser;
    ArgKey m_acceleratorKey = m_builder.key("acc_id");
    TracePart m_part;
    std::pair<const ThreadId, RawThread>* m_lastThread = nullptr;
    StringId m_lastCategory = StringId::Empty;
    std::int64_t m_place = 0;
    std::vector<std::pair<ArgKey, double>> m_values;
};

} // namespace faultline::importers
