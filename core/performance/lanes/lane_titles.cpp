#include "core/performance/lanes/lane_titles.h"

#include "core/base/re2.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/device/parallel_groups.h"

namespace faultline::performance {

namespace {

constexpr int slicesLookedAt = 32;
constexpr std::string_view pythonStackSuffix = " (Python stack)";

std::vector<Slice> firstSlicesOfRow(const Case& source, TrackId track, std::uint32_t depth)
{
    std::vector<Slice> slices;
    SliceWalk walk(source, track);
    walk.atDepth(depth);
    for (std::optional<Slice> slice = walk.next(); slice && std::ssize(slices) < slicesLookedAt; slice = walk.next())
        slices.push_back(*slice);
    return slices;
}

/// Empty if the names do not tell.
Message roleOfThread(SliceReader& reader, TrackId track)
{
    Message role;
    for (const Slice& slice : firstSlicesOfRow(reader.source(), track, 0)) {
        const std::string name = reader.name(slice);
        // The main thread can run a backward pass too.
        if (profilerStepNumber(name))
            return msg("main");
        if (name.starts_with("Dequeue@"))
            role = msg("task queue");
        else if (name.starts_with("autograd::engine::") && role.empty())
            role = msg("autograd");
    }
    return role;
}

/// The profiler writes a frame as `multiprocessing/spawn.py(116): spawn_main`.
bool isLauncherFrame(const std::string& name)
{
    static const RE2 launcher(
        R"(: <module>$|^<(string|frozen |built-in )|(^|/)(runpy|threading)\.py\()"
        R"(|(^|/)(multiprocessing|concurrent/futures|asyncio|torch/distributed/elastic|ray|hydra|click|fire)/)");
    return RE2::PartialMatch(name, launcher);
}

/// 0 if all rows are the launcher's.
std::uint32_t firstUserRowOf(SliceReader& reader, TrackId track)
{
    const std::size_t rowCount = reader.source().capture(track.capture).index.tracks[track.index].rows.size();
    for (std::uint32_t depth = 0; depth < rowCount; ++depth) {
        const std::vector<Slice> slices = firstSlicesOfRow(reader.source(), track, depth);
        const auto longest =
            std::ranges::max_element(slices, {}, [](const Slice& slice) { return slice.time.length(); });
        if (longest != slices.end() && !isLauncherFrame(reader.name(*longest)))
            return depth;
    }
    return 0;
}

/// The files call a group by its name, by the hash of that, or by the last digits of the hash.
void addGroupTitles(CaptureLaneTitles& titles, const Capture& capture)
{
    constexpr std::size_t digitsKept = 3;
    std::map<std::string, std::set<std::string>> candidates;
    for (const ParallelGroup& group : parallelGroupsOf(capture)) {
        const std::string hash = hashOfGroup(group.name);
        const std::string lastDigits = hash.substr(hash.size() - std::min(hash.size(), digitsKept));
        for (const std::string& name : {group.name, hash, "…" + lastDigits})
            candidates["Group " + name].insert(performance::titleOfGroup(group.role, group.ranks));
    }
    for (const Track& track : capture.tracks) {
        const auto found = candidates.find(track.group);
        if (track.layer == Layer::Communication && found != candidates.end() && found->second.size() == 1)
            titles.groups[track.group] = *found->second.begin();
    }
}

CaptureLaneTitles titlesOfCapture(const Case& source, const Capture& capture)
{
    CaptureLaneTitles titles;
    addGroupTitles(titles, capture);

    SliceReader reader(source);
    for (std::uint32_t index = 0; index < capture.tracks.size(); ++index) {
        const Track& track = capture.tracks[index];
        if (track.layer != Layer::Python || track.type != TrackType::Slices || !track.thread)
            continue;
        if (track.name.ends_with(pythonStackSuffix))
            titles.firstUserRows[index] = firstUserRowOf(reader, {capture.id, index});
        else if (const Message role = roleOfThread(reader, {capture.id, index}); !role.empty())
            titles.threads[*track.thread] = role;
    }
    return titles;
}

} // namespace

Message CaptureLaneTitles::titleOfLane(const Track& track) const
{
    if (track.layer == Layer::Overlap && track.name == "Computing")
        return msg("Computing");
    if (track.layer == Layer::Overlap && track.name == "Communication")
        return msg("Communication");
    if (track.layer == Layer::Overlap && track.name == "Communication(Not Overlapped)")
        return msg("Exposed communication");
    if (track.layer == Layer::Overlap && track.name == "Free")
        return msg("Idle");
    if (groups.contains(track.group) && track.name == track.group + " Communication")
        return verbatim(groups.at(track.group));
    if (!track.thread || !threads.contains(*track.thread))
        return verbatim(track.name);

    const std::string prefix = "Thread " + std::to_string(*track.thread);
    if (!track.name.starts_with(prefix))
        return verbatim(track.name);
    return joined({threads.at(*track.thread), verbatim(track.name.substr(prefix.size()))}, "");
}

std::string CaptureLaneTitles::titleOfGroup(const Track& track) const
{
    return groups.contains(track.group) ? groups.at(track.group) : track.group;
}

const LaneTitles& laneTitlesOf(const OpenCase& openCase, const Progress& progress)
{
    return openCase.shared<LaneTitles>(progress, [&] {
        LaneTitles titles;
        for (const Capture& capture : openCase.source().captures()) {
            progress.throwIfCancelled();
            titles[capture.id] = titlesOfCapture(openCase.source(), capture);
        }
        return titles;
    });
}

} // namespace faultline::performance
