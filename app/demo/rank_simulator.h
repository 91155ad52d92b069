#pragma once

#include "app/demo/demo_recorder.h"

#include <map>
#include <random>

namespace faultline::app {

/// Plays the training script on one rank: a host that runs ahead, a task queue, and two streams.
class RankSimulator {
public:
    RankSimulator(const DemoJob& job, int rank, DemoRecorder& recorder);

    /// For an all-reduce, this only launches it; `finishAllReduce` must follow.
    void perform(const DemoAction& action);

    /// When this rank's device reached the all-reduce that was launched last.
    Nanos allReduceArrival() const { return m_collective.whole.time.begin; }

    void finishAllReduce(Nanos lastArrival);

    const DemoTask& lastKernel() const { return m_lastKernel; }

private:
    struct Launch {
        std::int64_t connection = 0;
        TimeRange dequeue;
    };

    struct Activation {
        DemoBlock block;
        std::int64_t sequence = 0;
    };

    Nanos about(double micros);
    std::int64_t nextTaskId();
    Launch dispatch(const DemoHostCall& outer, std::string_view api);
    DemoTask occupy(Nanos& stream, Nanos earliest, Nanos duration, std::int64_t connection);
    void run(const DemoOperator& op);
    void loadBatch();
    void launchAllReduce(std::int64_t elements);
    void beginPhase(std::string_view name);
    void endPhase(std::string_view name);
    void awaitGradients();
    void synchronize();
    void endStep();
    void release(Activation activation);

    const DemoJob& m_job;
    int m_rank;
    DemoRecorder& m_recorder;
    std::minstd_rand m_random;

    // Until when each resource is taken.
    Nanos m_host = DemoJob::start;
    Nanos m_queue = DemoJob::start;
    Nanos m_compute = DemoJob::start;
    Nanos m_communication = DemoJob::start;

    DemoThread m_thread = DemoThread::Main;
    int m_step = DemoJob::firstStep;
    Nanos m_stepStart = 0;
    Nanos m_moduleStart = 0;
    Nanos m_phaseStart = 0;
    std::optional<Nanos> m_phaseDeviceStart;
    std::string_view m_phase;
    std::int64_t m_nextConnection = 1;
    std::int64_t m_nextTask = 0;
    std::int64_t m_nextSequence = 0;
    std::int64_t m_allocatedBytes = std::int64_t{9} << 30;
    std::map<std::string_view, std::vector<Activation>> m_activations; ///< By operator, awaiting its backward pass.
    DemoCollective m_collective{.index = -1};
    DemoRange m_collectiveRange;
    DemoTask m_lastKernel;
};

} // namespace faultline::app
