#include "importers/profile/trace/event_windows.h"

#include "core/base/result.h"
#include "core/base/units.h"

#include <simdjson.h>

namespace faultline::importers {

// A trace may have many gigabytes, and a JSON parser wants a whole value in memory. So the text is cut between events,
// by counting brackets outside strings:
//
//     {"schemaVersion": 1, "traceEvents": [ {...}, {...}, {...}, {"na
//                                           |--- a window ---|   the next one starts here
//
// `m_state` says where in the document the cut stands.

namespace {

constexpr std::size_t maxOtherFields = 256;
constexpr std::size_t largestKeptField = std::size_t{1} << 20;

bool separatesItems(char character)
{
    return character == ',' || character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

bool standsBetweenObjects(std::string_view text, std::size_t comma)
{
    constexpr std::string_view blanks = " \n\r\t";
    const std::size_t before = text.substr(0, comma).find_last_not_of(blanks);
    const std::size_t after = text.find_first_not_of(blanks, comma + 1);
    return before != std::string_view::npos && text[before] == '}' && after != std::string_view::npos &&
           text[after] == '{';
}

/// The position of the quote that closes the string which opens at `at`, or `npos`.
std::size_t closingQuote(std::string_view text, std::size_t at)
{
    for (at = text.find('"', at + 1); at != std::string_view::npos; at = text.find('"', at + 1)) {
        std::size_t backslashes = 0;
        while (text[at - 1 - backslashes] == '\\')
            ++backslashes;
        if (backslashes % 2 == 0)
            break;
    }
    return at;
}

/// The length of the JSON value that the text starts with, or 0 if the text ends within it.
std::size_t valueLength(std::string_view text)
{
    if (text.front() != '{' && text.front() != '[' && text.front() != '"') {
        const std::size_t end = text.find_first_of(",]}{", 1);
        return end == std::string_view::npos ? 0 : end;
    }

    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            at = closingQuote(text, at);
            if (at == std::string_view::npos)
                return 0;
        } else if (character == '{' || character == '[') {
            ++depth;
            if (depth > EventWindows::deepestEvent)
                throw Error(
                    msg("values are nested more than %1 deep, which is the limit").with(EventWindows::deepestEvent));
        } else if (character == '}' || character == ']') {
            --depth;
        }
        if (depth == 0)
            return at + 1;
    }
    return 0;
}

} // namespace

std::size_t firstLikelyCut(std::string_view text)
{
    std::size_t comma = text.find(',');
    while (comma != std::string_view::npos && !standsBetweenObjects(text, comma))
        comma = text.find(',', comma + 1);
    return comma;
}

std::size_t lastLikelyCut(std::string_view text)
{
    std::size_t comma = text.rfind(',');
    while (comma != std::string_view::npos && !standsBetweenObjects(text, comma))
        comma = text.substr(0, comma).rfind(',');
    return comma;
}

EventWindows EventWindows::amongEvents(std::int64_t offset)
{
    EventWindows windows;
    windows.m_state = State::Events;
    windows.m_offset = offset;
    return windows;
}

void EventWindows::feed(std::string_view text, bool isLast, EventWindow& window)
{
    window.events.clear();
    if (hasStopped())
        return;
    m_rest += text;
    if (m_rest.size() < m_nextScanSize && !isLast)
        return;

    const std::size_t used = scan(m_rest, window);
    window.text.assign(m_rest, 0, used).append(simdjson::SIMDJSON_PADDING, ' ');
    window.offset = m_offset;
    m_offset += static_cast<std::int64_t>(used);
    m_rest.erase(0, used);
    m_nextScanSize = std::min(2 * m_rest.size(), largestEvent);

    if (m_rest.size() >= largestEvent) {
        stop(msg("the value at byte %1 is longer than the limit of %2 MiB, or lacks its end. The events before it were "
                 "read")
                 .with(formatCount(m_offset), largestEvent >> 20));
    } else if (isLast && m_state == State::Closed) {
        stop(m_hasEvents ? Message() : msg("it is JSON, but no trace: it has no list of traceEvents"));
    } else if (isLast) {
        stop(msg("it is cut off after %1 bytes, as when a job or its export is killed. The events before the cut were "
                 "read")
                 .with(formatCount(m_offset + std::ssize(m_rest))));
    }
}

std::size_t EventWindows::scan(std::string_view text, EventWindow& window)
{
    std::size_t at = 0;
    const Result<void> outcome = attempt([&] {
        while (at < text.size()) {
            std::size_t used = 0;
            if (separatesItems(text[at]))
                used = 1;
            else if (m_state == State::Events)
                used = takeEvent(text, at, window);
            else if (m_state == State::Fields)
                used = takeField(text.substr(at));
            else if (m_state == State::Start)
                used = takeStart(text.substr(at));
            else
                throw Error(msg("more text follows the end of the trace"));
            if (used == 0)
                break;
            at += used;
        }
    });

    if (!outcome)
        stop(msg("reading stopped at byte %1: %2")
                 .with(formatCount(m_offset + static_cast<std::int64_t>(at)), outcome.error().message()));
    return at;
}

std::size_t EventWindows::takeStart(std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(byteOrderMark))
        return byteOrderMark.size();
    if (text.front() != '[' && text.front() != '{')
        throw Error(msg("it is not JSON in UTF-8"));

    m_isInObject = text.front() == '{';
    m_hasEvents = !m_isInObject;
    m_state = m_isInObject ? State::Fields : State::Events;
    return 1;
}

std::size_t EventWindows::takeField(std::string_view text)
{
    if (text.front() == '}') {
        m_state = State::Closed;
        return 1;
    }
    if (text.front() != '"')
        throw Error(msg("it is not valid JSON"));

    const std::size_t keyLength = valueLength(text);
    const std::size_t start = text.find_first_not_of(": \n\r\t", keyLength);
    if (keyLength == 0 || start == std::string_view::npos)
        return 0;

    const std::string_view key = text.substr(1, keyLength - 2);
    if (key == "traceEvents" && text[start] == '[') {
        m_state = State::Events;
        m_hasEvents = true;
        return start + 1;
    }

    const std::size_t length = valueLength(text.substr(start));
    if (length > 0 && length <= largestKeptField && m_otherFields.size() < maxOtherFields)
        m_otherFields.emplace(key, text.substr(start, length));
    return length == 0 ? 0 : start + length;
}

/// Whatever stands in the list is passed on, so that the parser counts what is no event.
std::size_t EventWindows::takeEvent(std::string_view text, std::size_t at, EventWindow& window)
{
    if (text[at] == ']') {
        m_state = m_isInObject ? State::Fields : State::Closed;
        return 1;
    }

    const std::size_t length = valueLength(text.substr(at, largestEvent));
    if (length > 0)
        window.events.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(length)});
    return length;
}

void EventWindows::stop(Message problem)
{
    if (m_state == State::Stopped)
        return;
    m_state = State::Stopped;
    m_problem = std::move(problem);
}

void forEachWindow(InputFile& file, const std::function<void(const EventWindow&)>& visit)
{
    constexpr std::size_t pieceSize = std::size_t{512} << 10;
    EventWindows windows;
    EventWindow window;
    while (!windows.hasStopped()) {
        const std::string_view text = file.read(pieceSize);
        windows.feed(text, text.size() < pieceSize, window);
        visit(window);
    }
}

} // namespace faultline::importers
