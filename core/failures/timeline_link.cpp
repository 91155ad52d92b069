#include "core/failures/timeline_link.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/logs/log_head.h"

#include <algorithm>
#include <ranges>

// Logs give local time without a zone, and profiles give UTC. The task that failed ties them together:
//
//   log       a fault at 18:00:01 on device 0, stream 2, task 7
//   profile   task 7 of that stream ends at 10:00:00 UTC            the logs are in UTC+8
//
// Task ids repeat, so `Linker::match` tries each zone, and looks only at the two minutes before the fault in it. It
// prefers a kernel of the fault's own process, then the last one of its stream, then the nearest in time. The first
// match fixes the zone for the later faults. A fault without a match gets earlier launches of its operator instead.

namespace faultline::failures {
namespace {

constexpr Nanos zoneStep = 15 * oneMinute;
constexpr Nanos longestReportDelay = 2 * oneMinute;
constexpr Nanos clockSlack = 2 * oneSecond;
constexpr std::size_t maxCandidates = 5;
constexpr std::size_t maxFaultsLinked = 256;

struct Match {
    Slice kernel;
    Nanos offset = 0;
    bool isSameProcess = false;
    bool isLastOnStream = false;
    Nanos delay = 0;

    /// Ranks of one job have the same task ids on every host, so the ids alone do not settle it.
    auto strength() const { return std::pair(isSameProcess, isLastOnStream); }
};

bool isStreamOf(const Track& track, const Fault& fault)
{
    return track.layer == Layer::Hardware && !track.domain &&
           track.device == fault.device.value_or(track.device.value_or(0));
}

/// The main thread of a process has its pid. torch_npu also names the folder after it: `HOST_PID_TIME_ascend_pt`.
bool isProcessOf(const Capture& capture, const Fault& fault)
{
    static const RE2 folder(R"(_(\d{1,9})_\d{14,}_ascend_pt)");
    std::int64_t pid = 0;
    if (RE2::PartialMatch(capture.label, folder, &pid) && pid == fault.pid)
        return true;
    return fault.pid && std::ranges::count(capture.tracks, fault.pid, &Track::thread) > 0;
}

bool isOtherProcessOf(const Capture& capture, const Fault& fault)
{
    const bool hasThreads =
        std::ranges::any_of(capture.tracks, [](const Track& track) { return track.thread.has_value(); });
    return fault.pid && hasThreads && !isProcessOf(capture, fault);
}

/// The profiled host that the user or the path gives for a fault. Any other name may be a second name of one of them.
std::optional<std::string> profiledHostOf(const Case& source, const Failure& diagnosed)
{
    const std::string& place =
        diagnosed.aiCore->historyHost.empty() ? diagnosed.aiCore->fault.origin : diagnosed.aiCore->historyHost;
    for (const Capture& capture : source.captures()) {
        if (capture.host && pathNamesHost(place, *capture.host))
            return capture.host;
    }
    return std::nullopt;
}

class Linker {
public:
    Linker(const Case& source, const Progress& progress) : m_case(source), m_reader(source), m_progress(progress) {}

    /// Nothing if no kernel fits, or if those of several captures fit equally well.
    std::optional<Match> match(const Failure& diagnosed, std::optional<Nanos> knownOffset)
    {
        const Fault& fault = diagnosed.aiCore->fault;
        const std::optional<Nanos> clock = parseClock(fault.time.value_or(""));
        if (!clock || !fault.stream || !fault.task)
            return std::nullopt;

        const std::optional<std::string> host = profiledHostOf(m_case, diagnosed);
        std::vector<Match> matches;
        for (const TrackId stream : m_case.tracksWhere(
                 [&](const Track& track) { return isStreamOf(track, fault) && track.stream == fault.stream; })) {
            const Capture& capture = m_case.capture(stream.capture);
            if (isOtherProcessOf(capture, fault) || (host && capture.host && capture.host != host))
                continue;
            for (Nanos offset = knownOffset.value_or(-12 * oneHour); offset <= knownOffset.value_or(14 * oneHour);
                 offset += zoneStep)
                addMatches(diagnosed, stream, *clock - offset, offset, matches);
        }
        if (matches.empty())
            return std::nullopt;

        const Match best = std::ranges::max(
            matches, {}, [](const Match& one) { return std::pair(one.strength(), -std::abs(one.delay)); });
        const auto isRival = [&](const Match& other) {
            return other.strength() == best.strength() && other.kernel.id.capture != best.kernel.id.capture;
        };
        return std::ranges::any_of(matches, isRival) ? std::nullopt : std::optional(best);
    }

    /// From the fault's own process if that was profiled, else from its device, else from any.
    std::vector<LaunchContext> candidates(const Failure& diagnosed, Nanos before)
    {
        const Fault& fault = diagnosed.aiCore->fault;
        std::vector<TrackId> streams = m_case.tracksWhere([&](const Track& track) { return isStreamOf(track, fault); });
        const auto isOwn = [&](TrackId stream) { return isProcessOf(m_case.capture(stream.capture), fault); };
        if (std::ranges::any_of(streams, isOwn))
            std::erase_if(streams, std::not_fn(isOwn));
        if (streams.empty())
            streams =
                m_case.tracksWhere([](const Track& track) { return track.layer == Layer::Hardware && !track.domain; });

        std::vector<Slice> launches;
        for (const TrackId stream : streams) {
            const std::vector<Slice>& all = launchesOf(stream, diagnosed.aiCore->op.value_or(""));
            std::ranges::copy_if(all, std::back_inserter(launches),
                                 [&](const Slice& kernel) { return kernel.time.begin <= before; });
        }

        std::ranges::sort(launches, std::greater(), [](const Slice& kernel) { return kernel.time.begin; });
        std::vector<LaunchContext> latest;
        for (const Slice& kernel : launches | std::views::take(maxCandidates))
            latest.push_back(contextOf(kernel));
        return latest;
    }

    LaunchContext contextOf(const Slice& kernel)
    {
        LaunchContext context{kernel, m_reader.name(kernel), launchersOf(m_reader, kernel.id)};
        const std::optional<Slice> op =
            context.operators.empty() ? std::nullopt : std::optional(m_reader.slice(context.operators.front().id));
        addStack(context, op);
        addRanges(context, op);

        const Nanos launched = op.value_or(kernel).time.begin;
        for (const Step& step : m_case.capture(kernel.id.capture).steps) {
            if (step.time.begin <= launched && launched < step.time.end)
                context.step = step.number;
            else if (step.time.end <= launched)
                context.afterStep = step.number;
        }
        if (context.step)
            context.afterStep.reset();
        return context;
    }

private:
    /// A profile at Level0 has no types, but the names of its kernels end in them.
    bool runsOperator(const Slice& kernel, const std::string& op)
    {
        const auto [entry, isNew] = m_runsOperator.try_emplace({kernel.id.capture, kernel.name, op});
        if (isNew) {
            const std::optional<ArgValue> type = m_reader.arg(kernel.id, argKey::opType);
            const auto* typeName = type ? std::get_if<std::string>(&*type) : nullptr;
            const std::string name = lowerCase(m_reader.name(kernel));
            entry->second = (typeName && lowerCase(*typeName) == lowerCase(op)) || name.ends_with(lowerCase(op)) ||
                            name.starts_with(lowerCase(op) + '_');
        }
        return entry->second;
    }

    const std::vector<Slice>& launchesOf(TrackId stream, const std::string& op)
    {
        const auto [entry, isNew] = m_launches.try_emplace({stream, op});
        if (isNew && !op.empty()) {
            forEachSlice(m_case, stream, TimeRange::everything(), [&, &launches = entry->second](const Slice& slice) {
                m_progress.throwIfCancelled();
                if (slice.kind == SliceKind::Kernel && runsOperator(slice, op))
                    launches.push_back(slice);
            });
        }
        return entry->second;
    }

    void addMatches(const Failure& diagnosed, TrackId stream, Nanos time, Nanos offset, std::vector<Match>& matches)
    {
        const Capture& capture = m_case.capture(stream.capture);
        const Nanos streamEnd = capture.index.tracks[stream.index].rows.front().exact().blocks.back().time.end;
        forEachSlice(m_case, stream, {time - longestReportDelay, time + clockSlack}, [&](const Slice& slice) {
            m_progress.throwIfCancelled();
            if (slice.kind != SliceKind::Kernel ||
                (diagnosed.aiCore->op && !runsOperator(slice, *diagnosed.aiCore->op)))
                return;
            if (m_reader.arg(slice.id, argKey::taskId) == ArgValue(diagnosed.aiCore->fault.task.value_or(-1)))
                matches.push_back({.kernel = slice,
                                   .offset = offset,
                                   .isSameProcess = isProcessOf(capture, diagnosed.aiCore->fault),
                                   .isLastOnStream = slice.time.end >= streamEnd,
                                   .delay = time - slice.time.end});
        });
    }

    /// Visits the slices of a capture's chosen lanes that are open at the start of `inner`, outermost first.
    template<typename IsWanted, typename Visit>
    void forEachAround(const Slice& inner, const IsWanted& isWanted, const Visit& visit)
    {
        const Capture& capture = m_case.capture(inner.id.capture);
        for (std::uint32_t lane = 0; lane < capture.tracks.size(); ++lane) {
            if (isWanted(capture.tracks[lane]))
                forEachSlice(m_case, {capture.id, lane}, {inner.time.begin, inner.time.begin}, visit);
        }
    }

    /// An operator's own call stack if it has one; else the Python frames around it.
    void addStack(LaunchContext& context, const std::optional<Slice>& op)
    {
        for (const SliceDetails::Named& outer : context.operators) {
            const std::optional<ArgValue> stack = m_reader.arg(outer.id, argKey::callStack);
            if (const auto* text = stack ? std::get_if<std::string>(&*stack) : nullptr) {
                forEachLine(*text, [&](std::string_view frame) {
                    context.stack.emplace_back(frame.substr(0, frame.rfind(";\r")));
                });
                return;
            }
        }
        if (op) {
            forEachAround(
                *op,
                [&](const Track& lane) {
                    return lane.layer == Layer::Python && lane.thread == m_case.track(op->track).thread;
                },
                [&](const Slice& frame) {
                    if (frame.kind == SliceKind::Python)
                        context.stack.insert(context.stack.begin(), m_reader.name(frame));
                });
        }
    }

    void addRanges(LaunchContext& context, const std::optional<Slice>& op)
    {
        const auto add = [&](const Slice& range) {
            const std::string name = labelOf(m_reader.name(range), range.kind);
            if (range.time.length() > 0 && std::ranges::count(context.ranges, name, &SliceDetails::Named::name) == 0)
                context.ranges.push_back({range.id, name});
        };
        if (op)
            forEachAround(
                *op,
                [&](const Track& lane) {
                    return lane.layer == Layer::Mstx && lane.thread == m_case.track(op->track).thread;
                },
                add);

        const Track& stream = m_case.track(context.kernel.track);
        forEachAround(
            context.kernel,
            [&](const Track& lane) {
                return lane.domain && lane.device == stream.device && lane.stream == stream.stream;
            },
            add);
    }

    const Case& m_case;
    SliceReader m_reader;
    const Progress& m_progress;
    std::map<std::tuple<CaptureId, StringId, std::string>, bool> m_runsOperator;
    std::map<std::pair<TrackId, std::string>, std::vector<Slice>> m_launches;
};

} // namespace

bool pathNamesHost(std::string_view path, std::string_view host)
{
    std::string folders = '/' + lowerCase(path) + '/';
    std::ranges::replace(folders, ':', '/');
    return !host.empty() && folders.find('/' + lowerCase(host) + '/') != std::string::npos;
}

Message placeOfLaunch(const Case& source, const LaunchContext& launch)
{
    std::vector<Message> parts = {source.capture(launch.kernel.id.capture).title()};
    if (launch.step || launch.afterStep)
        parts.push_back(launch.step ? msg("step #%1").with(*launch.step)
                                    : msg("after step #%1").with(launch.afterStep.value_or(0)));
    parts.push_back(
        msg("at %1").with(formatDuration(launch.kernel.time.begin - source.time().value_or(TimeRange()).begin)));
    return joined(parts, ", ");
}

Message TimelineLinks::describeOffset() const
{
    if (!utcOffset)
        return msg("No failing task is in the profile, so the time zone of the logs is not known. Give it to see them "
                   "on the timeline.");
    if (isOffsetChosen && !faults.empty() &&
        std::ranges::none_of(faults, [](const FaultLink& link) { return link.launch.has_value(); }))
        return msg("The logs are read as %1, as you chose. In that zone, no failing task is in the profile.")
            .with(formatUtcOffset(*utcOffset));
    if (isOffsetChosen)
        return msg("The logs are read as %1, as you chose.").with(formatUtcOffset(*utcOffset));
    return msg("The logs are read as %1, since a failing task is also in the profile.")
        .with(formatUtcOffset(*utcOffset));
}

TimelineLinks linkToTimeline(const Case& source, const Diagnosis& diagnosis, std::optional<Nanos> chosenOffset,
                             const Progress& progress)
{
    TimelineLinks links{.utcOffset = chosenOffset, .faults = std::vector<FaultLink>(diagnosis.faults().size())};
    links.isOffsetChosen = links.utcOffset.has_value();

    Linker linker(source, progress);
    const std::size_t linked = source.captures().empty() ? 0 : std::min(diagnosis.faults().size(), maxFaultsLinked);
    for (std::size_t i = 0; i < linked; ++i) {
        if (const std::optional<Match> match = linker.match(diagnosis.failures[i], links.utcOffset)) {
            links.utcOffset = match->offset;
            links.faults[i].launch = linker.contextOf(match->kernel);
            links.faults[i].isSameProcess = match->isSameProcess;
        }
    }

    for (std::size_t i = 0; i < diagnosis.faults().size(); ++i) {
        FaultLink& link = links.faults[i];
        if (const auto clock = parseClock(diagnosis.failures[i].aiCore->fault.time.value_or(""));
            clock && links.utcOffset)
            link.time = *clock - *links.utcOffset;
        if (!link.launch && i < linked)
            link.candidates = linker.candidates(diagnosis.failures[i], link.time.value_or(latestTime));
    }
    return links;
}

} // namespace faultline::failures
