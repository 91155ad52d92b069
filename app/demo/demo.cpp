#include "app/demo/demo.h"

#include "app/demo/demo_bundle.h"
#include "app/demo/demo_cluster.h"
#include "app/demo/demo_db_writer.h"
#include "app/demo/demo_kernel.h"
#include "app/demo/demo_server.h"
#include "app/demo/demo_sketch.h"
#include "app/demo/demo_snapshot.h"
#include "app/demo/demo_text_writer.h"
#include "app/demo/demo_training.h"
#include "app/demo/rank_simulator.h"
#include "core/base/parallel.h"
#include "importers/input/synthetic_marker.h"

#include <fmt/core.h>

#include <fstream>

namespace faultline::app {
namespace {

namespace fs = std::filesystem;

/// Raise this when the story changes, so that the copy in the data folder is written again.
constexpr int demoVersion = 1;

std::string markerText(const DemoSize& size)
{
    const char* exportType = size.asText ? "text" : "db";
    const std::string form = (size.isCluster ? "logs" : exportType) + size.plant;
    return fmt::format("Synthetic data, made up by `faultline demo`. Nothing here was measured on an NPU.\n"
                       "Story {}, {} ranks, {} steps, as {}.\n",
                       demoVersion, size.ranks, size.steps, form);
}

/// When the last rank reaches each all-reduce. The ranks wait for each other, so this takes a rehearsal in lockstep.
std::vector<Nanos> rehearse(const DemoJob& job, const std::vector<DemoAction>& script, const Progress& progress)
{
    DemoRecorder nowhere;
    std::vector<RankSimulator> ranks;
    ranks.reserve(static_cast<std::size_t>(job.size.ranks));
    for (int rank = 0; rank < job.size.ranks; ++rank)
        ranks.emplace_back(job, rank, nowhere);

    std::vector<Nanos> lastArrivals;
    for (int step = 0; step < job.size.steps; ++step) {
        progress.throwIfCancelled();
        for (const DemoAction& action : script) {
            std::ranges::for_each(ranks, [&](RankSimulator& rank) { rank.perform(action); });
            if (action.type != DemoAction::AllReduce)
                continue;
            lastArrivals.push_back(
                std::ranges::max_element(ranks, {}, &RankSimulator::allReduceArrival)->allReduceArrival());
            std::ranges::for_each(ranks, [&](RankSimulator& rank) { rank.finishAllReduce(lastArrivals.back()); });
        }
    }
    return lastArrivals;
}

class DemoWriter {
public:
    DemoWriter(Path folder, const DemoSize& size, Progress& progress)
        : m_folder(std::move(folder)), m_job{size}, m_progress(progress)
    {}

    std::int64_t write()
    {
        m_progress.setActivity(msg("Writing the demo"));
        m_progress.expect(static_cast<std::uint64_t>(m_job.size.ranks) * static_cast<std::uint64_t>(m_job.size.steps));
        m_lastArrivals = rehearse(m_job, m_script, m_progress);
        forEachInParallel(static_cast<std::size_t>(m_job.size.ranks), availableThreads(),
                          [this](std::size_t rank) { writeRank(static_cast<int>(rank)); });
        return m_events;
    }

private:
    void writeRank(int rank)
    {
        const Path capture =
            m_folder / "profile" /
            fmt::format("{}_{}_20260302100000000_ascend_pt", DemoJob::hostOf(rank), DemoJob::pidOf(rank));
        writeDemoFile(
            capture / fmt::format("profiler_info_{}.json", rank),
            fmt::format(
                R"({{"config": {{"experimental_config": {{"_profiler_level": "Level2", "_mstx": true}}}}, "rank_id": {}}})"
                "\n",
                rank));
        fs::create_directories(capture / "ASCEND_PROFILER_OUTPUT");

        const std::unique_ptr<DemoRecorder> writer = writerInto(capture / "ASCEND_PROFILER_OUTPUT", rank);
        RankSimulator simulator(m_job, rank, *writer);
        playWholeSteps(simulator);
        playLastStep(simulator, rank == m_job.faultyRank());
        m_events += writer->finish();
    }

    std::unique_ptr<DemoRecorder> writerInto(const Path& folder, int rank) const
    {
        if (m_job.size.asText)
            return std::make_unique<DemoTextWriter>(folder, m_job, rank);
        return std::make_unique<DemoDbWriter>(folder / fmt::format("ascend_pytorch_profiler_{}.db", rank), m_job, rank);
    }

    void playWholeSteps(RankSimulator& simulator)
    {
        auto lastArrival = m_lastArrivals.begin();
        for (int step = 0; step < m_job.size.steps; ++step) {
            for (const DemoAction& action : m_script) {
                simulator.perform(action);
                if (action.type == DemoAction::AllReduce) {
                    simulator.finishAllReduce(*lastArrival);
                    ++lastArrival;
                }
            }
            m_progress.advance(1);
        }
    }

    /// One rank stops at its first kernel, the embedding. The others get through their forward pass.
    void playLastStep(RankSimulator& simulator, bool isFaulty)
    {
        for (const DemoAction& action : m_script) {
            simulator.perform(action);
            if (isFaulty && action.type == DemoAction::Run) {
                // Python closes the range and the step as the exception passes through them.
                simulator.perform({DemoAction::EndPhase, "forward"});
                simulator.perform({DemoAction::EndStep});
                writeDemoBundle(m_folder / "faults", m_job, simulator.lastKernel());
                return;
            }
            if (action.type == DemoAction::EndPhase)
                return;
        }
    }

    Path m_folder;
    DemoJob m_job;
    Progress& m_progress;
    std::vector<DemoAction> m_script = demoStepScript();
    std::vector<Nanos> m_lastArrivals;
    std::atomic<std::int64_t> m_events = 0;
};

void clearForDemo(const Path& folder)
{
    if (fs::exists(folder) &&
        !(fs::is_directory(folder) && (fs::is_empty(folder) || fs::exists(folder / importers::syntheticMarker))))
        throw Error(msg("%1: exists, and is neither an empty folder nor an earlier demo.").with(folder.string()));

    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw Error(msg("%1: cannot be created: %2").with(folder.string(), error.message()));
    writeDemoFile(folder / importers::syntheticMarker, "Synthetic data, not yet complete.\n");
    fs::remove_all(folder / "profile");
    fs::remove_all(folder / "faults");
}

} // namespace

Result<std::int64_t> writeDemo(const Path& folder, const DemoSize& size, Progress& progress)
{
    return attempt([&] {
        clearForDemo(folder);
        std::int64_t events = 0;
        if (size.isCluster)
            writeDemoCluster(folder / "faults", size.ranks, progress);
        else if (size.plant == "diverged")
            writeDemoTrainings(folder / "faults");
        else if (size.plant == "out_of_memory")
            writeDemoOutOfMemory(folder / "faults");
        else if (size.plant == "kernel")
            writeDemoKernels(folder / "profile");
        else if (size.plant == "requests")
            writeDemoServerWithExperts(folder / "profile" / "0302-1000");
        else if (!size.plant.empty())
            events = writeDemoSketch(folder / "profile", size.plant);
        else
            events = DemoWriter(folder, size, progress).write();
        writeDemoFile(folder / importers::syntheticMarker, markerText(size));
        return events;
    });
}

Result<Path> prepareDemo(const Path& dataFolder, const DemoSize& size, Progress& progress)
{
    Path folder = dataFolder / (size.isCluster || !size.plant.empty() ? "demo-other" : "demo");
    std::string marker;
    std::getline(std::ifstream(folder / importers::syntheticMarker), marker, '\0');
    if (marker == markerText(size))
        return folder;
    return writeDemo(folder, size, progress).map([&](std::int64_t) { return folder; });
}

} // namespace faultline::app
