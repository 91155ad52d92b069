#include "widgets/shell/case_markers.h"

#include "core/case/file/slice_reader.h"
#include "widgets/kit/qt_text.h"

#include <algorithm>

namespace faultline::widgets {

namespace {

constexpr std::size_t maxErrorsLookedAt = 2'000'000;
constexpr std::size_t maxLineMarkers = 20'000;
constexpr std::size_t longestMarkerText = 400;

std::optional<CaptureId> captureOfFault(const failures::FaultLink& link)
{
    if (link.launch)
        return link.launch->kernel.id.capture;
    return link.candidates.empty() ? std::nullopt : std::optional(link.candidates.front().kernel.id.capture);
}

std::vector<Marker> logMarkersOf(const Case& source, const failures::Diagnosis& diagnosis,
                                 const failures::TimelineLinks& links, const LogIndex& logs, Progress& progress)
{
    const std::optional<TimeRange> profiled = source.time();
    if (!profiled || !links.utcOffset)
        return {};

    std::vector<Marker> markers;
    const TimeRange near{profiled->begin - 24 * oneHour, profiled->end + 24 * oneHour};
    for (std::size_t fault = 0; fault < links.faults.size(); ++fault) {
        if (const std::optional<Nanos> time = links.faults[fault].time; time && near.contains({*time, *time}))
            markers.push_back({*time,
                               fault,
                               {.text = toQString(diagnosis.failures[fault].verdict.summary).toStdString()},
                               captureOfFault(links.faults[fault])});
    }
    std::vector<Marker> placed = markers;
    std::erase_if(placed, [](const Marker& marker) { return !marker.capture; });
    std::ranges::stable_sort(placed, {}, &Marker::time);

    SliceReader reader(source);
    for (const LogEntry& entry :
         selectLogLines(source, logs, {.lowestLevel = LogLevel::Error}, maxErrorsLookedAt, progress).entries) {
        const Nanos time = std::min(entry.clock, latestTime) - *links.utcOffset;
        if (markers.size() >= maxLineMarkers || !near.contains({time, time}))
            continue;
        const LogIndex::Piece& piece = logs.pieces()[entry.piece];
        const std::string_view text = reader.block<TextBlock>(piece.key).at(entry.line);
        markers.push_back(
            {time,
             std::nullopt,
             {logs.files()[piece.file], piece.firstLine + entry.line, std::string(text.substr(0, longestMarkerText))}});
    }

    for (Marker& marker : markers)
        marker.capture = marker.capture ? marker.capture : clockOfLogsAt(placed, marker.time);
    return markers;
}

} // namespace

std::optional<Location> Marker::location() const
{
    if (fault)
        return Location{.failure = fault};
    if (!test)
        return Location{.logFile = line.file, .logLine = line.line};
    if (test->chip)
        return Location{.chip = test->chip};
    return std::nullopt;
}

std::vector<Marker> markersOf(const Case& source, const failures::Diagnosis& diagnosis,
                              const failures::TimelineLinks& links, const LogIndex& logs, Progress& progress)
{
    std::vector<Marker> markers = logMarkersOf(source, diagnosis, links, logs, progress);
    for (const failures::TimedTest& test : links.tests)
        markers.push_back(
            {test.time.begin, std::nullopt, {.text = toQString(test.text).toStdString()}, test.capture, test});
    std::ranges::stable_sort(markers, {}, &Marker::time);
    return markers;
}

std::optional<CaptureId> clockOfLogsAt(std::span<const Marker> markers, Nanos time)
{
    auto nearest = std::ranges::lower_bound(markers, time, {}, &Marker::time);
    if (nearest != markers.begin() && (nearest == markers.end() || time - nearest[-1].time < nearest->time - time))
        --nearest;
    return markers.empty() ? std::nullopt : nearest->capture;
}

} // namespace faultline::widgets
