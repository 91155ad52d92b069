#pragma once

#include "core/base/files/input_file.h"
#include "core/base/message.h"

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::importers {

/// Whole events of a trace, which can be parsed apart from the rest.
struct EventWindow {
    struct Place {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
    };

    std::string text; ///< With simdjson's padding at its end.
    std::vector<Place> events;
    std::int64_t offset = 0; ///< Of the text in the file.
};

/// Where a list of events can probably be cut: at the first or the last comma that stands between `}` and `{`. It may
/// lie inside a text or a nested list. `npos` if there is none.
std::size_t firstLikelyCut(std::string_view text);
std::size_t lastLikelyCut(std::string_view text);

/// Finds the events in a Chrome trace, an array of events or an object with `traceEvents`. It follows only strings
/// and brackets, and takes the text piece by piece.
class EventWindows {
public:
    static constexpr int deepestEvent = 256;
    static constexpr std::size_t largestEvent = std::size_t{64} << 20;

    /// For text that starts between two events, at this place in its file.
    static EventWindows amongEvents(std::int64_t offset);

    /// Gives the events that the text completes. With `isLast`, the file ends there.
    void feed(std::string_view text, bool isLast, EventWindow& window);

    /// Whether the text so far ends between two events. Whole events that follow can then be passed over.
    bool isBetweenEvents() const { return m_state == State::Events && m_rest.empty(); }

    void passOver(std::size_t size) { m_offset += static_cast<std::int64_t>(size); }

    bool hasStopped() const { return m_state == State::Stopped; }

    /// The text of the top-level object's other fields, by key. Complete after the last window.
    const std::map<std::string, std::string>& otherFields() const { return m_otherFields; }

    /// Why reading ended before the file did, or the file before the trace; empty if neither did.
    const Message& problem() const { return m_problem; }

private:
    enum class State : std::uint8_t { Start, Fields, Events, Closed, Stopped };

    /// Each returns how much it consumed: 0 if the text ends within the next item.
    std::size_t scan(std::string_view text, EventWindow& window);
    std::size_t takeStart(std::string_view text);
    std::size_t takeField(std::string_view text);
    std::size_t takeEvent(std::string_view text, std::size_t at, EventWindow& window);

    void stop(Message problem);

    std::string m_rest;             ///< The start of an item that is not complete yet.
    std::size_t m_nextScanSize = 0; ///< A long item is scanned again only when its text has doubled.
    State m_state = State::Start;
    bool m_isInObject = false;
    bool m_hasEvents = false;
    std::int64_t m_offset = 0;
    std::map<std::string, std::string> m_otherFields;
    Message m_problem;
};

/// Goes through a whole file on this thread.
void forEachWindow(InputFile& file, const std::function<void(const EventWindow&)>& visit);

} // namespace faultline::importers
