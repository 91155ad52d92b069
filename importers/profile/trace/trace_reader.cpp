// Only a pass from the start can tell for sure where an event ends, and that pass would keep one thread busy. So the
// text is cut where a comma stands between `}` and `{`, and each piece is parsed as if that guess were right.
//
// The pieces then take turns. One that begins between two events and holds whole events proves that the next begins
// so too. Any other is read again in its turn, joined to what the one before it has left over.

#include "importers/profile/trace/trace_reader.h"

#include "core/base/parallel.h"
#include "core/base/spill/piece_sizes.h"
#include "importers/profile/trace/part_reader.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace faultline::importers {

namespace {

/// The buffer is longer than the text, and is used again for the next piece.
struct TracePiece {
    std::size_t number = 0;
    std::int64_t offset = 0;
    bool isLast = false;
    std::string buffer;
    std::size_t size = 0;

    std::string_view text() const { return std::string_view(buffer).substr(0, size); }
};

/// Whether the piece is a comma and then whole events. Those are then in the reader's part.
bool readAsWholeEvents(TracePiece& piece, PartReader& reader, EventWindow& window)
{
    if (piece.isLast || !piece.text().starts_with(','))
        return false;

    piece.buffer.front() = '[';
    piece.buffer[piece.size] = ']';
    std::fill_n(piece.buffer.data() + piece.size + 1, simdjson::SIMDJSON_PADDING, ' ');
    const bool isList = reader.readList({piece.buffer.data(), piece.size + 1}, piece.offset);
    piece.buffer.front() = ',';
    if (isList)
        return true;

    EventWindows windows = EventWindows::amongEvents(piece.offset);
    windows.feed(piece.text(), false, window);
    if (windows.isBetweenEvents())
        reader.read(window);
    return windows.isBetweenEvents();
}

class ParallelReader {
public:
    ParallelReader(InputFile& file, RawTrace& trace, CaptureBuilder& builder,
                   const std::function<void(const TracePart&)>& watch)
        : m_file(file), m_trace(trace), m_builder(builder), m_watch(watch)
    {}

    void run(std::size_t threads)
    {
        forEachInParallel(threads, threads, [this](std::size_t) { m_turns.guard([this] { work(); }); });
        m_trace.pieceCount += m_taken;
    }

    const EventWindows& windows() const { return m_windows; }

    const SkipCounter& skipped() const { return m_skipped; }

private:
    void work()
    {
        PartReader reader(m_builder, m_trace);
        TracePiece piece;
        EventWindow window;
        while (take(piece)) {
            const bool isWhole = readAsWholeEvents(piece, reader, window);
            m_turns.take(piece.number, [&] {
                if (isWhole && m_windows.isBetweenEvents()) {
                    m_windows.passOver(piece.size);
                } else {
                    m_windows.feed(piece.text(), piece.isLast, window);
                    reader.read(window);
                }
                m_trace.addOutline(reader.part().outline);
                m_skipped.addAll(reader.part().skipped);
                m_hasStopped = m_windows.hasStopped();
            });

            m_watch(reader.part());
            m_trace.addEvents(m_trace.pieceCount + piece.number, reader.part());
        }
    }

    bool take(TracePiece& piece)
    {
        const std::scoped_lock lock(m_fileMutex);
        if (m_hasStopped || std::exchange(m_hasEnded, true)) // It stays set if reading throws.
            return false;

        const std::size_t wanted = m_rest.size() + PieceSizes::current().textBytes;
        piece.buffer.resize(std::max(piece.buffer.size(), wanted + 1 + simdjson::SIMDJSON_PADDING));
        piece.size = m_rest.copy(piece.buffer.data(), m_rest.size());
        for (std::size_t count = 1; count > 0 && piece.size < wanted; piece.size += count)
            count = m_file.readInto(std::span(piece.buffer).subspan(piece.size, wanted - piece.size));

        piece.isLast = piece.size < wanted;
        const std::size_t cut = piece.isLast ? piece.size : std::min(lastLikelyCut(piece.text()), piece.size);
        m_rest = piece.text().substr(cut);
        piece.size = cut;
        piece.number = m_taken++;
        piece.offset = std::exchange(m_offset, m_offset + static_cast<std::int64_t>(cut));
        m_hasEnded = piece.isLast;
        return true;
    }

    InputFile& m_file;
    RawTrace& m_trace;
    CaptureBuilder& m_builder;
    const std::function<void(const TracePart&)>& m_watch;

    std::mutex m_fileMutex;
    std::string m_rest;
    std::size_t m_taken = 0;
    std::int64_t m_offset = 0;
    bool m_hasEnded = false;

    Turns m_turns;
    EventWindows m_windows;
    SkipCounter m_skipped;
    std::atomic<bool> m_hasStopped = false;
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

TraceHeader readTraceEvents(InputFile& file, RawTrace& trace, const ImportWork& work,
                            const std::function<void(const TracePart&)>& watch)
{
    ParallelReader reader(file, trace, work.builder, watch);
    reader.run(work.threads);

    const EventWindows& windows = reader.windows();
    reader.skipped().report(file.name(), msg("events left out: %1, since %2. The first is at byte %3."), work.report);
    if (!windows.problem().empty())
        work.report.push_back({Severity::Warning, file.name(), msg("%1.").with(windows.problem())});

    return {.isKineto =
                windows.otherFields().contains("schemaVersion") || windows.otherFields().contains("deviceProperties"),
            .isWhole = windows.problem().empty(),
            .baseTime = fieldValue<std::int64_t>(windows, "baseTimeNanoseconds").value_or(0),
            .rank = fieldValue<std::int64_t>(windows, "distributedInfo", "/rank"),
            .host = fieldValue<std::string>(windows, "host_name"),
            .chip = fieldValue<std::string>(windows, "deviceProperties", "/0/name")};
}

} // namespace faultline::importers
