#pragma once

#include "core/base/files/input_file.h"

#include <map>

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

/// Cuts a Chrome trace, an array of events or an object with `traceEvents`, into windows. It follows only strings
/// and brackets, so that a trace of any size passes through a small buffer.
class EventWindows {
public:
    static constexpr int deepestEvent = 256;
    static constexpr std::size_t largestEvent = std::size_t{64} << 20;

    explicit EventWindows(InputFile& file) : m_file(file) {}

    /// False once there are no more.
    bool next(EventWindow& window);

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

    InputFile& m_file;
    State m_state = State::Start;
    bool m_isInObject = false;
    bool m_hasEvents = false;
    std::int64_t m_offset = 0;
    std::map<std::string, std::string> m_otherFields;
    Message m_problem;
};

} // namespace faultline::importers
