#include "core/workspace/export/chrome_trace.h"

#include "core/case/file/slice_reader.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <unordered_map>

namespace faultline::workspace {

namespace {

std::string jsonString(std::string_view text)
{
    const auto isPlain = [](char character) {
        return character >= ' ' && character <= '~' && character != '"' && character != '\\';
    };
    if (std::ranges::all_of(text, isPlain))
        return fmt::format("\"{}\"", text);
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonValue(const ArgValue& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return jsonString(*text);
    if (const auto* real = std::get_if<double>(&value))
        return std::isfinite(*real) ? fmt::to_string(*real) : "null";
    return fmt::to_string(std::get<std::int64_t>(value));
}

std::string microsText(Nanos time)
{
    return fmt::format(FMT_COMPILE("{}.{:03}"), time / 1000, time % 1000);
}

/// A layer of a capture is a process, and a lane a thread.
class ChromeTraceWriter {
public:
    ChromeTraceWriter(const Case& source, const TraceSelection& selection, const TextSink& sink, Progress& progress)
        : m_case(source), m_selection(selection), m_sink(sink), m_progress(progress)
    {}

    std::int64_t write()
    {
        for (const CaptureId id : m_selection.captures)
            m_progress.expect(static_cast<std::uint64_t>(m_case.capture(id).sliceCount));

        m_text = fmt::format(R"({{"displayTimeUnit":"ns","baseTimeNanoseconds":{},{}"traceEvents":[)", m_base,
                             m_case.isSynthetic() ? R"("otherData":{"data":"synthetic"},)" : "");
        for (const Capture& capture : m_case.captures()) {
            if (m_selection.captures.contains(capture.id))
                writeCapture(capture);
        }
        m_sink(m_text + "\n]}\n");
        return m_slices;
    }

private:
    /// Counters may start before the first slice.
    Nanos earliestTime() const
    {
        Nanos earliest = latestTime;
        for (const Capture& capture : m_case.captures()) {
            for (const TrackIndex& track : capture.index.tracks)
                earliest = std::min(earliest, track.rows.front().exact().blocks.front().time.begin);
        }
        return earliest;
    }

    template<typename... Values>
    void event(fmt::format_string<Values...> fields, Values&&... values)
    {
        constexpr std::size_t pieceSize = 256 << 10;
        m_text += std::exchange(m_hasEvents, true) ? ",\n{" : "\n{";
        m_text += fmt::format(fields, std::forward<Values>(values)...);
        m_text += '}';
        if (m_text.size() > pieceSize) {
            m_progress.throwIfCancelled();
            m_sink(m_text);
            m_text.clear();
        }
    }

    void writeCapture(const Capture& capture)
    {
        m_processOfTrack.clear();
        m_threads.clear();
        m_overflowRoots.clear();

        for (std::uint32_t number = 0; number < capture.tracks.size(); ++number) {
            const Track& track = capture.tracks[number];
            if (number == 0 || capture.tracks[number - 1].layerKey() != track.layerKey())
                openProcess(capture, track);
            m_processOfTrack.push_back(m_process);

            if (track.type == TrackType::Counter)
                writeCounter(capture, number);
            else
                forEachSlice(m_case, {capture.id, number}, m_selection.range,
                             [this](const Slice& slice) { writeSlice(slice); });
        }

        for (std::uint32_t number = 0; number < capture.tracks.size(); ++number)
            forEachSlice(m_case, {capture.id, number}, m_selection.range,
                         [this](const Slice& slice) { writeFlows(slice); });
    }

    void openProcess(const Capture& capture, const Track& track)
    {
        m_process = ++m_lastId;
        const std::string device = track.device ? fmt::format(" (device {})", *track.device) : "";
        event(R"("ph":"M","name":"process_name","pid":{},"args":{{"name":{}}})", m_process,
              jsonString(fmt::format("{}: {}{}", capture.title().english(), track.layerName(), device)));
        event(R"("ph":"M","name":"process_sort_index","pid":{0},"args":{{"sort_index":{0}}})", m_process);
    }

    /// The slices of a thread must nest. One that overlaps another, and so lies lower than its parent would put it,
    /// goes on a further thread with all that it holds. Returns the depth at which that thread starts.
    std::uint32_t rootDepthOf(const Slice& slice)
    {
        const std::optional<SliceId> parent = m_reader.parent(slice.id);
        const auto& places = m_case.capture(slice.id.capture).index.slicePlaces;
        if (slice.depth != (parent ? places[parent->index / blockCapacity].depth + 1 : 0))
            return slice.depth;

        const auto inherited = parent ? m_overflowRoots.find(parent->index) : m_overflowRoots.end();
        return inherited == m_overflowRoots.end() ? 0 : inherited->second;
    }

    int threadOf(const Slice& slice)
    {
        const std::uint32_t root = rootDepthOf(slice);
        if (root > 0)
            m_overflowRoots[slice.id.index] = root;

        const auto [entry, isNew] = m_threads.try_emplace({slice.track.index, root}, m_lastId + 1);
        if (isNew) {
            const Track& track = m_case.track(slice.track);
            const std::string name = fullNameOf(track) + (root > 0 ? " (overlapping)" : "");
            event(R"("ph":"M","name":"thread_name","pid":{},"tid":{},"args":{{"name":{}}})", m_process, ++m_lastId,
                  jsonString(name));
            event(R"("ph":"M","name":"thread_sort_index","pid":{0},"tid":{1},"args":{{"sort_index":{1}}})", m_process,
                  m_lastId);
        }
        return entry->second;
    }

    static std::string fullNameOf(const Track& track)
    {
        return track.name.starts_with(track.group) ? track.name : fmt::format("{}: {}", track.group, track.name);
    }

    void writeSlice(const Slice& slice)
    {
        std::string args;
        for (const Arg& arg : m_reader.args(slice.id))
            args.append(args.empty() ? "" : ",").append(jsonString(arg.key)).append(":").append(jsonValue(arg.value));

        const int thread = threadOf(slice);
        event(R"("ph":"X","cat":"{}","name":{},"pid":{},"tid":{},"ts":{},"dur":{},"args":{{{}}})", kindName(slice.kind),
              jsonString(m_reader.name(slice)), m_process, thread, microsText(slice.time.begin - m_base),
              microsText(slice.time.length()), args);
        ++m_slices;
        m_progress.advance(1);
    }

    void writeFlows(const Slice& from)
    {
        for (const Link& link : m_reader.links(from.id)) {
            const Slice to = m_reader.slice(link.other);
            if (!link.isOutgoing || !m_selection.range.touches(to.time))
                continue;

            ++m_lastFlow;
            for (const auto& [phase, end] : {std::pair('s', &from), {'f', &to}})
                event(R"("ph":"{0}","bp":"e","cat":"flow","name":"{1}","id":{2},"pid":{3},"tid":{4},"ts":{5})", phase,
                      kindName(link.kind), m_lastFlow, m_processOfTrack[end->track.index], threadOf(*end),
                      microsText(end->time.begin - m_base));
        }
    }

    /// With the reading that holds at the start of the range.
    void writeCounter(const Capture& capture, std::uint32_t number)
    {
        const Track& track = capture.tracks[number];
        const std::string name = jsonString(fullNameOf(track));
        const std::string key = jsonString(track.unit.empty() ? "value" : track.unit);

        for (const BlockSpan& span : capture.index.tracks[number].rows.front().exact().blocksIn(m_selection.range)) {
            const auto block = m_case.uncachedBlock<ReadingBlock>({capture.id, Part::Samples, span.number});
            auto reading = std::ranges::lower_bound(block.readings, m_selection.range.begin, {}, &Reading::time);
            if (reading != block.readings.begin())
                --reading;
            for (; reading != block.readings.end() && reading->time <= m_selection.range.end; ++reading)
                event(R"("ph":"C","name":{},"pid":{},"ts":{},"args":{{{}:{}}})", name, m_process,
                      microsText(reading->time - m_base), key, jsonValue(reading->value));
        }
    }

    const Case& m_case;
    const TraceSelection& m_selection;
    const TextSink& m_sink;
    Progress& m_progress;
    SliceReader m_reader{m_case};
    Nanos m_base = earliestTime();

    std::string m_text;
    bool m_hasEvents = false;
    std::int64_t m_slices = 0;
    std::int64_t m_lastFlow = 0;
    int m_lastId = 0; ///< Processes and threads share their numbers, as on Linux.
    int m_process = 0;

    std::vector<int> m_processOfTrack;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> m_threads; ///< By track and root depth.
    std::unordered_map<std::uint32_t, std::uint32_t> m_overflowRoots;
};

} // namespace

std::int64_t writeChromeTrace(const Case& source, const TraceSelection& selection, const TextSink& sink,
                              Progress& progress)
{
    return ChromeTraceWriter(source, selection, sink, progress).write();
}

} // namespace faultline::workspace
