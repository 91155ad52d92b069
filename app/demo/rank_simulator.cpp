#include "app/demo/rank_simulator.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace faultline::app {
namespace {

// Current releases keep these ids clear of those of CANN calls.
constexpr std::int64_t queueIdBase = 5LL << 28;
constexpr std::int64_t autogradIdBase = 6LL << 28;
constexpr std::int64_t taskIdCount = 1 << 16;

std::int64_t bytesOfShape(std::string_view shape)
{
    std::int64_t bytes = 2;
    for (const std::string_view extent : split(shape, ','))
        bytes *= parseInteger(extent).value_or(1);
    return std::max<std::int64_t>(bytes, 512);
}

TimeRange shrunk(TimeRange time, Nanos margin)
{
    return {time.begin + margin, time.end - margin};
}

} // namespace

RankSimulator::RankSimulator(const DemoJob& job, int rank, DemoRecorder& recorder)
    : m_job(job), m_rank(rank), m_recorder(recorder), m_random(static_cast<unsigned>(rank) * 7919 + 1)
{
    m_host += about(300);
}

/// Within 4 % either way. The distributions of the standard library differ between implementations, so none is used.
Nanos RankSimulator::about(double micros)
{
    return static_cast<Nanos>(micros * (960 + static_cast<double>(m_random() % 80'000) / 1000));
}

void RankSimulator::perform(const DemoAction& action)
{
    m_host += about(6);
    switch (action.type) {
    case DemoAction::BeginStep:
        m_stepStart = m_host;
        break;
    case DemoAction::EndStep:
        endStep();
        break;
    case DemoAction::LoadBatch:
        loadBatch();
        break;
    case DemoAction::BeginPhase:
        beginPhase(action.name);
        break;
    case DemoAction::EndPhase:
        endPhase(action.name);
        break;
    case DemoAction::EnterModule:
        m_moduleStart = m_host;
        break;
    case DemoAction::LeaveModule:
        m_recorder.hostCall(
            {DemoHostCall::Python, DemoThread::Main, {m_moduleStart, m_host}, std::string(action.name)});
        break;
    case DemoAction::Run:
        run(*action.op);
        break;
    case DemoAction::AllReduce:
        launchAllReduce(action.elements);
        break;
    case DemoAction::AwaitGradients:
        awaitGradients();
        break;
    case DemoAction::Synchronize:
        synchronize();
        break;
    }
}

/// Records an operator with the calls that take it through the task queue to its launch.
RankSimulator::Launch RankSimulator::dispatch(const DemoHostCall& outer, std::string_view api)
{
    const std::int64_t launchId = m_nextConnection;
    m_nextConnection += 3;

    const TimeRange inner = shrunk(outer.time, outer.time.length() / 5);
    const TimeRange enqueue = {inner.end - about(14), inner.end - about(3)};
    m_recorder.hostCall(outer);
    m_recorder.hostCall({.type = DemoHostCall::Operator,
                         .thread = m_thread,
                         .time = inner,
                         .name = std::string(api),
                         .connection = launchId,
                         .op = outer.op});
    m_recorder.hostCall(
        {DemoHostCall::Queue, m_thread, enqueue, fmt::format("Enqueue@{}", api), queueIdBase + launchId});

    const Nanos taken = std::max(m_queue, enqueue.end) + about(12);
    const TimeRange dequeue = {taken, taken + about(70)};
    m_queue = dequeue.end;
    m_recorder.hostCall(
        {DemoHostCall::Queue, DemoThread::Queue, dequeue, fmt::format("Dequeue@{}", api), queueIdBase + launchId});
    m_recorder.hostCall(
        {DemoHostCall::Acl, DemoThread::Queue, shrunk(dequeue, about(4)), std::string(api), launchId + 1});
    m_recorder.hostCall({DemoHostCall::Node, DemoThread::Queue, shrunk(dequeue, about(18)), "launch", launchId});
    m_recorder.hostCall(
        {DemoHostCall::Runtime, DemoThread::Queue, shrunk(dequeue, about(25)), "KernelLaunchWithHandle", launchId + 2});
    return {launchId, dequeue};
}

std::int64_t RankSimulator::nextTaskId()
{
    const std::int64_t id = m_nextTask % taskIdCount;
    ++m_nextTask;
    return id;
}

DemoTask RankSimulator::occupy(Nanos& stream, Nanos earliest, Nanos duration, std::int64_t connection)
{
    const Nanos start = std::max(stream + about(2), earliest);
    stream = start + duration;
    return {.time = {start, stream}, .task = nextTaskId(), .connection = connection};
}

void RankSimulator::run(const DemoOperator& op)
{
    DemoHostCall outer{.type = DemoHostCall::Operator,
                       .thread = m_thread,
                       .time = {m_host, m_host + about(210)},
                       .name = std::string(op.name),
                       .op = &op};
    m_host = outer.time.end;

    if (m_phase == "forward") {
        outer.sequence = m_nextSequence++;
        const Activation activation{{op.name, bytesOfShape(op.outputShape), outer.time}, *outer.sequence};
        m_allocatedBytes += activation.block.bytes;
        m_recorder.allocated(outer.time.begin, m_allocatedBytes);
        m_activations[op.name].push_back(activation);
    } else if (std::vector<Activation>& waiting = m_activations[op.backwardOf]; !waiting.empty()) {
        outer.sequence = waiting.back().sequence;
        release(waiting.back());
        waiting.pop_back();
    }
    if (outer.sequence)
        outer.connection = autogradIdBase + *outer.sequence;

    const Launch launch = dispatch(outer, op.api);
    m_lastKernel = occupy(m_compute, launch.dequeue.end, about(op.micros), launch.connection);
    m_phaseDeviceStart = m_phaseDeviceStart.value_or(m_lastKernel.time.begin - 1000);
    m_recorder.kernel(m_lastKernel, op);
    m_host += about(45);
}

void RankSimulator::release(Activation activation)
{
    activation.block.life.end = m_host;
    m_recorder.released(activation.block);
    m_allocatedBytes -= activation.block.bytes;
    m_recorder.allocated(m_host, m_allocatedBytes);
}

void RankSimulator::loadBatch()
{
    const bool isLate = m_rank == m_job.lateRank() && m_job.size.ranks > 1;
    const TimeRange load = {m_host, m_host + about(isLate ? 31'000 : 3200)};
    m_recorder.range({DemoThread::Main, load, "dataloader"});
    m_recorder.hostCall(
        {DemoHostCall::Python, DemoThread::Main, load, "torch/utils/data/dataloader.py(701): __next__"});
    m_recorder.hostCall({DemoHostCall::Operator, DemoThread::Main, shrunk(load, about(20)),
                         "enumerate(DataLoader)#_MultiProcessingDataLoaderIter.__next__"});

    const TimeRange copy = {load.end + about(10), load.end + about(160)};
    m_host = copy.end;
    m_recorder.hostCall({DemoHostCall::Operator, DemoThread::Main, copy, "aten::copy_"});
    m_recorder.hostCall(
        {DemoHostCall::Acl, DemoThread::Main, shrunk(copy, about(30)), "aclrtMemcpyAsync", m_nextConnection});
    m_recorder.control(occupy(m_compute, copy.end, about(25), m_nextConnection++), "MEMCPY_ASYNC");
}

void RankSimulator::launchAllReduce(std::int64_t elements)
{
    const DemoHostCall outer{DemoHostCall::Operator, m_thread, {m_host, m_host + about(260)}, "c10d::allreduce_"};
    m_host = outer.time.end;
    const Launch launch = dispatch(outer, "HcclAllreduce");

    m_collective = {occupy(m_communication, std::max(m_compute, launch.dequeue.end) + about(5), 0, launch.connection),
                    m_collective.index + 1, elements};
    m_collective.whole.stream = DemoJob::communicationStream;
    const std::string payload = fmt::format(
        R"({{\"opName\": \"HcclAllreduce\",\"groupName\": \"{}\",\"dataType\": \"bfp16\",\"count\": \"{}\",\"streamId\": \"{}\"}})",
        DemoJob::group, elements, DemoJob::communicationStream);
    m_collectiveRange = {DemoThread::Queue, shrunk(launch.dequeue, 1000), payload, "communication"};
}

void RankSimulator::finishAllReduce(Nanos lastArrival)
{
    constexpr Nanos bytesPerNano = 19;
    m_collective.transferStart = lastArrival + 4000;
    m_communication = m_collective.transferStart + m_collective.elements * 2 / bytesPerNano + about(10);
    m_collective.whole.time.end = m_communication;
    m_recorder.collective(m_collective);

    m_collectiveRange.onDevice =
        DemoTask{shrunk(m_collective.whole.time, -500), DemoJob::communicationStream, nextTaskId()};
    m_recorder.range(m_collectiveRange);
}

void RankSimulator::beginPhase(std::string_view name)
{
    m_phase = name;
    m_phaseStart = m_host;
    m_phaseDeviceStart.reset();
    m_thread = name == "backward" ? DemoThread::Autograd : DemoThread::Main;
}

void RankSimulator::endPhase(std::string_view name)
{
    const DemoTask onDevice{
        {m_phaseDeviceStart.value_or(m_compute), m_compute + 500}, DemoJob::computeStream, nextTaskId()};
    m_recorder.range({DemoThread::Main, {m_phaseStart, m_host}, std::string(name), "train", onDevice});
    m_recorder.hostCall(
        {DemoHostCall::Python, DemoThread::Main, {m_phaseStart, m_host}, fmt::format("train.py(84): {}", name)});
    m_thread = DemoThread::Main;
    m_phase = {};
}

void RankSimulator::awaitGradients()
{
    const TimeRange call = {m_host, m_host + about(20)};
    m_host = call.end;
    m_recorder.hostCall({DemoHostCall::Acl, DemoThread::Main, call, "aclrtStreamWaitEvent", m_nextConnection});

    const Nanos start = std::max(m_compute, call.end);
    m_recorder.control(occupy(m_compute, call.end, std::max<Nanos>(m_communication - start, 1000), m_nextConnection++),
                       "EVENT_WAIT");
}

void RankSimulator::synchronize()
{
    const TimeRange wait = {m_host, std::max(m_host, m_compute) + about(60)};
    m_host = wait.end;
    m_recorder.hostCall({DemoHostCall::Operator, DemoThread::Main, wait, "aten::item"});
    m_recorder.hostCall(
        {DemoHostCall::Acl, DemoThread::Main, shrunk(wait, about(15)), "aclrtSynchronizeStream", m_nextConnection++});
    m_recorder.range({DemoThread::Main, {m_host, m_host}, "loss_logged", "train"});
}

void RankSimulator::endStep()
{
    for (auto& [op, activations] : m_activations) {
        for (const Activation& activation : activations)
            release(activation);
        activations.clear();
    }

    m_host += about(150);
    const TimeRange time = {m_stepStart, m_host};
    m_recorder.hostCall({DemoHostCall::Operator, DemoThread::Main, time, fmt::format("ProfilerStep#{}", m_step)});
    m_recorder.hostCall({DemoHostCall::Python, DemoThread::Main, time, "train.py(112): train_step"});
    m_recorder.step(m_step, time);
    ++m_step;
}

} // namespace faultline::app
