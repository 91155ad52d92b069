#include "core/case/query/clock_alignment.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/case/file/slice_reader.h"
#include "core/case/query/capture_runs.h"
#include "core/case/query/lane_walk.h"

#include <algorithm>
#include <set>

// Three all-reduces end at these times, in microseconds, by the clocks of two hosts:
//
//   host A   1000   2000   3000
//   host B   1500   2502   3499         B is 500 ahead, so its offset is -500
//
// Each clock gets a sample of such ends, keyed by group and name. The first clock that shares enough of them with a
// later one is the reference. A clock that has been placed adds its own ends to the known ones, so a host that
// shares no group with the reference is still reached through a third. Medians keep a few odd ends from counting.

namespace faultline::inline cases {
namespace {

constexpr Nanos largestCredibleError = 1'000'000;
constexpr Nanos clockNoise = 50'000; ///< Matched ends on one host differ by up to 20 µs.
constexpr std::size_t fewestMatches = 3;
constexpr std::size_t capturesSampled = 128; ///< Or one for each clock, if there are more clocks.
constexpr std::size_t groupsSampled = 16;
constexpr std::size_t collectivesSampled = 256;

struct CollectiveEnd {
    Nanos time = 0;
    std::optional<std::int64_t> rank;
};

/// By a hash of group and name.
using CollectiveEnds = std::unordered_map<std::size_t, CollectiveEnd>;

bool endsTogether(std::string_view name)
{
    std::string plain = lowerCase(name);
    std::erase_if(plain, [](char character) { return character == '_' || character == '-'; });
    return contains(plain, "allreduce") || contains(plain, "allgather") || contains(plain, "reducescatter");
}

/// A name that comes twice cannot be matched.
void sampleLane(SliceReader& reader, TrackId lane, CollectiveEnds& ends)
{
    const Case& source = reader.source();
    CollectiveEnds found;
    std::set<std::size_t> repeated;
    LaneWalk walk(source, lane, TimeRange::everything());
    for (std::size_t seen = 0; seen < collectivesSampled && walk.next(); ++seen) {
        const Slice slice = walk.slice();
        const std::string name = slice.kind == SliceKind::Collective ? reader.name(slice) : std::string();
        const std::size_t key = std::hash<std::string>()(source.track(lane).group + '\n' + name);
        if (endsTogether(name) && !found.try_emplace(key, slice.time.end, source.capture(lane.capture).rank).second)
            repeated.insert(key);
    }

    std::erase_if(found, [&](const auto& entry) { return repeated.contains(entry.first); });
    ends.merge(found);
}

/// The collectives of a group are on its first lane.
void sampleCapture(const Case& source, const Capture& capture, CollectiveEnds& ends)
{
    SliceReader reader(source);
    std::size_t groups = 0;
    for (std::uint32_t number = 0; number < capture.tracks.size() && groups < groupsSampled; ++number) {
        const Track& track = capture.tracks[number];
        const bool leadsGroup = number == 0 || track.group.empty() || capture.tracks[number - 1].group != track.group;
        if (track.layer == Layer::Communication && leadsGroup) {
            sampleLane(reader, {capture.id, number}, ends);
            ++groups;
        }
    }
}

std::vector<HostClock> clocksOf(const std::vector<const Capture*>& run)
{
    std::vector<HostClock> clocks;
    std::map<std::string, std::size_t> clockOfHost;
    for (const Capture* capture : run) {
        if (!capture->time)
            continue;
        const std::optional<std::string> host = hostIdentityOf(*capture);
        const std::size_t place = host ? clockOfHost.try_emplace(*host, clocks.size()).first->second : clocks.size();
        if (place == clocks.size())
            clocks.push_back({host ? verbatim(capture->host.value_or(*host)) : capture->title(), host.has_value()});
        clocks[place].captures.push_back(capture->id);
    }
    return clocks;
}

Nanos medianNanos(std::vector<Nanos>& values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Puts a clock on that of `known`, if they share enough collectives and these agree.
bool placeClock(HostClock& clock, const CollectiveEnds& own, const CollectiveEnds& known)
{
    std::vector<Nanos> differences;
    for (const auto& [key, end] : own) {
        const auto other = known.find(key);
        const bool isSameRank = other != known.end() && end.rank && other->second.rank == end.rank;
        if (other != known.end() && !isSameRank)
            differences.push_back(other->second.time - end.time);
    }
    if (differences.size() < fewestMatches)
        return false;

    const auto errorAt = [&](Nanos offset) {
        std::vector<Nanos> left = differences;
        for (Nanos& difference : left)
            difference = std::abs(difference - offset);
        return medianNanos(left);
    };
    const Nanos skew = medianNanos(differences);
    if (std::abs(skew) > largestHostSkew || errorAt(skew) > largestCredibleError)
        return false;

    // Captures that name no host may well share one, so they need clearer evidence.
    const bool isNoise =
        std::abs(skew) <= (clock.isNamedHost ? errorAt(skew) : std::max(clockNoise, 3 * errorAt(skew)));
    clock.status = isNoise ? HostClock::Status::WithinNoise : HostClock::Status::Aligned;
    clock.offset = isNoise ? 0 : skew;
    clock.error = errorAt(clock.offset);
    clock.matches = differences.size();
    return true;
}

/// Places every later clock that can be reached from the reference, through other clocks if need be.
void placeAround(std::size_t reference, std::span<HostClock> clocks, std::span<const CollectiveEnds> ends)
{
    CollectiveEnds known = ends[reference];
    bool hasGrown = !known.empty();
    while (hasGrown) {
        hasGrown = false;
        for (std::size_t i = reference + 1; i < clocks.size(); ++i) {
            if (clocks[i].status != HostClock::Status::Unmatched || !placeClock(clocks[i], ends[i], known))
                continue;
            for (const auto& [key, end] : ends[i])
                known.try_emplace(key, end.time + clocks[i].offset, end.rank);
            clocks[reference].status = HostClock::Status::Reference;
            hasGrown = true;
        }
    }
}

void alignRun(const Case& source, std::span<HostClock> clocks, const Progress& progress)
{
    std::vector<CollectiveEnds> ends(clocks.size());
    const std::size_t perClock = std::max<std::size_t>(1, capturesSampled / clocks.size());
    forEachInParallel(clocks.size(), availableThreads(), [&](std::size_t i) {
        for (std::size_t place = 0; place < std::min(perClock, clocks[i].captures.size()); ++place) {
            progress.throwIfCancelled();
            sampleCapture(source, source.capture(clocks[i].captures[place]), ends[i]);
        }
    });

    for (std::size_t i = 0; i < clocks.size(); ++i) {
        progress.throwIfCancelled();
        if (clocks[i].status == HostClock::Status::Unmatched)
            placeAround(i, clocks, ends);
    }
}

Message describeStatus(HostClock::Status status)
{
    switch (status) {
    case HostClock::Status::Reference:
        return msg("The reference");
    case HostClock::Status::Aligned:
        return msg("Aligned");
    case HostClock::Status::WithinNoise:
        return msg("Within the noise; not moved");
    case HostClock::Status::Unmatched:
        break;
    }
    return msg("Too few shared collectives; not moved");
}

} // namespace

ClockOffsets ClockAlignment::offsets() const
{
    ClockOffsets offsets;
    for (const HostClock& clock : clocks) {
        for (const CaptureId capture : clock.captures)
            offsets.add(capture, clock.offset);
    }
    return offsets;
}

std::optional<Nanos> ClockAlignment::largestError() const
{
    std::optional<Nanos> largest;
    for (const HostClock& clock : clocks) {
        if (clock.matches > 0)
            largest = std::max(clock.error, largest.value_or(0));
    }
    return largest;
}

Table ClockAlignment::table() const
{
    Table table{{{"host", msg("Host")},
                 {"captures", msg("Captures"), ColumnType::Count},
                 {"offset", msg("Offset"), ColumnType::Duration},
                 {"error", msg("Remaining Error"), ColumnType::Duration},
                 {"matches", msg("Matched Collectives"), ColumnType::Count},
                 {"status", msg("Status")}}};
    for (const HostClock& clock : clocks) {
        const bool isMatched = clock.matches > 0;
        table.rows.push_back({{clock.name, countCell(clock.captures.size()),
                               clock.status == HostClock::Status::Unmatched ? Cell() : Cell(clock.offset),
                               isMatched ? Cell(clock.error) : Cell(), isMatched ? countCell(clock.matches) : Cell(),
                               describeStatus(clock.status)}});
    }
    return table;
}

ClockAlignment alignClocks(const Case& source, const Progress& progress)
{
    ClockAlignment alignment;
    for (const std::vector<const Capture*>& run : capturesByRun(source)) {
        std::vector<HostClock> clocks = clocksOf(run);
        if (clocks.size() > 1)
            alignRun(source, clocks, progress);
        std::ranges::move(clocks, std::back_inserter(alignment.clocks));
    }
    return alignment;
}

} // namespace faultline::inline cases
