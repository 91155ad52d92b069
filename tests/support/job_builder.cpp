#include "tests/support/job_builder.h"

#include "core/base/path.h"
#include "tests/support/built_case.h"

#include <fmt/core.h>

#include <cmath>

namespace faultline {

namespace {

Track hostLane(Layer layer)
{
    return {.layer = layer,
            .thread = 1,
            .domain = layer == Layer::Mstx ? std::optional("default") : std::nullopt,
            .name = "Thread 1"};
}

Track streamLane(std::int64_t stream)
{
    return {.layer = Layer::Hardware, .device = 0, .stream = stream, .name = fmt::format("Stream {}", stream)};
}

void addAllReduce(RankBuilder& rank, const StepPlan& plan, int turn)
{
    const std::string name = fmt::format("hcom_allReduce__612_{}_1", plan.step * 3 + turn);
    const Nanos end = turn == 2 ? plan.lastCollectiveEnd : 30_ms * (turn + 1);
    const auto transferTime = [&](double bandwidth) {
        return std::llround(static_cast<double>(plan.bytes) / bandwidth);
    };
    const Nanos start = end - transferTime(std::ranges::min(plan.bandwidths)) - 10_us;
    rank.collective(name, {start - (turn == 0 ? plan.waiting : 0), end},
                    {{"count", plan.bytes}, {"data_type", "FP32"}, {"rank size", plan.groupSize}});

    for (int peer = 0; peer < 4; ++peer) {
        if (peer == plan.rank)
            continue;
        const Nanos sent = start + transferTime(plan.bandwidths.at(static_cast<std::size_t>(peer)));
        rank.planeStep(name, peer, plan.isRdma ? "RDMASend" : "Memcpy", {start, sent},
                       {{"src rank", plan.rank},
                        {"dst rank", peer},
                        {"size(Byte)", plan.bytes},
                        {"transport type", plan.isRdma ? "RDMA" : "SDMA"},
                        {"link type", plan.isRdma ? "ROCE" : "HCCS"}});
        for (Nanos notice = 0; plan.isRdma && notice < 4; ++notice)
            rank.planeStep(name, peer, "Notify_Wait", {sent + notice * 100, sent + notice * 100 + 100});
    }
}

} // namespace

RankBuilder::RankBuilder(std::int64_t rank) : info{.label = fmt::format("rank{}", rank), .host = "node", .rank = rank}
{}

SliceRef RankBuilder::add(const Track& track, SliceKind kind, const std::string& name, TimeRange time, const Args& args)
{
    ArgList list;
    for (const auto& [key, value] : args) {
        if (const auto* text = std::get_if<std::string>(&value))
            list.add(builder.key(key), builder.strings().intern(*text));
        else if (const auto* real = std::get_if<double>(&value))
            list.add(builder.key(key), *real);
        else
            list.add(builder.key(key), std::get<std::int64_t>(value));
    }
    return builder.lane(track).add({origin + time.begin, origin + time.end}, builder.strings().intern(name), kind,
                                   list);
}

SliceRef RankBuilder::op(const std::string& name, TimeRange time)
{
    return add(hostLane(Layer::Python), SliceKind::Op, name, time);
}

SliceRef RankBuilder::api(const std::string& name, TimeRange time)
{
    return add(hostLane(Layer::Cann), SliceKind::Api, name, time);
}

SliceRef RankBuilder::range(const std::string& name, TimeRange time)
{
    return add(hostLane(Layer::Mstx), SliceKind::Mstx, name, time);
}

SliceRef RankBuilder::task(const std::string& name, TimeRange time, std::int64_t stream)
{
    return add(streamLane(stream), SliceKind::Task, name, time);
}

SliceRef RankBuilder::kernel(const std::string& type, TimeRange time, const Args& args, std::int64_t stream)
{
    Args all = args;
    all.emplace_back("Type", type);
    return add(streamLane(stream), SliceKind::Kernel, "aclnn_" + type, time, all);
}

SliceRef RankBuilder::collective(const std::string& name, TimeRange time, const Args& args)
{
    return add(
        {.layer = Layer::Communication, .device = 0, .group = "Group group_name_0", .order = -2, .name = "Collectives"},
        SliceKind::Collective, name, time, args);
}

SliceRef RankBuilder::planeStep(const std::string& collective, int plane, const std::string& name, TimeRange time,
                                Args args)
{
    args.emplace_back("collective", collective);
    return add({.layer = Layer::Communication,
                .device = 0,
                .group = "Group group_name_0",
                .order = plane,
                .name = fmt::format("Plane {}", plane)},
               SliceKind::CommTask, name, time, args);
}

void RankBuilder::counter(Track track, const std::vector<Sample>& samples)
{
    std::vector<Sample> moved;
    for (const Sample& sample : samples)
        moved.push_back({origin + sample.time, sample.value});
    builder.addCounter(std::move(track), moved);
}

void RankBuilder::step(std::int64_t number, TimeRange time)
{
    op(fmt::format("ProfilerStep#{}", number), time);
    info.steps.push_back({number, {origin + time.begin, origin + time.end}});
}

void RankBuilder::launch(SliceRef task, Nanos start, const std::string& op)
{
    builder.link(FlowKind::AsyncNpu, this->op(op, {start, start + 50_us}), task);
    builder.link(FlowKind::HostToDevice, api("Node@launch", {start + 20_us, start + 40_us}), task);
}

void RankBuilder::putInto(const Path& path)
{
    putCapture(path, builder, info);
}

CasePointer buildJob(const Path& path, const Planter& plant, Nanos stepLength)
{
    for (std::int64_t number = 0; number < 4; ++number) {
        RankBuilder rank(number);
        rank.info.properties = {
            {"ai_core_num", "24"}, {"aiv_num", "48"}, {"aic_frequency", "1800"}, {"ASCEND_LAUNCH_BLOCKING", ""}};
        std::vector<Sample> clock;
        for (std::int64_t step = 0; step < 4; ++step, rank.origin += stepLength) {
            StepPlan plan{number, step};
            plant(plan, rank);
            rank.step(step, {0, stepLength});
            rank.range("dataloader", {0, 10_us});
            rank.add({.layer = Layer::Python, .thread = 1, .order = 2, .name = "Thread 1 (Python GC)"},
                     SliceKind::Other, "GC", {0, 10_us});
            rank.launch(rank.kernel(plan.type, plan.kernel,
                                    {{"Accelerator Core", plan.core},
                                     {"Block Num", plan.blocks},
                                     {"OP State", "static"},
                                     {"Output Shapes", "8,8"},
                                     {"aic_mac_ratio", plan.cubeRatio}}),
                        plan.kernel.begin - 80_us);
            for (int turn = 0; turn < 3; ++turn)
                addAllReduce(rank, plan, turn);
            clock.push_back({rank.origin, plan.megahertz});
        }
        rank.builder.addCounter({.layer = Layer::Frequency, .device = 0, .name = "AI Core Freq", .unit = "MHz"}, clock);
        rank.putInto(path);
    }
    return required(Case::open(path));
}

Lines linesOf(const Table& table, const std::vector<std::string>& keys)
{
    Table narrow;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        narrow.rows.emplace_back();
        for (const std::string& key : keys)
            narrow.rows.back().cells.push_back(table.at(row, key));
    }
    return linesOf(narrow);
}

} // namespace faultline
