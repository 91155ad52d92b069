#pragma once

#include "app/demo/demo.h"
#include "core/base/time.h"

#include <string_view>
#include <vector>

namespace faultline::app {

/// The story: a data-parallel transformer whose one rank loads its batches slowly, until another reads a bad token id.
struct DemoJob {
    static constexpr Nanos start = 1'772'416'800'000'000'000; ///< 2026-03-02 10:00 in the hosts' zone.
    static constexpr Nanos zoneOffset = 8LL * 3600 * 1'000'000'000;
    static constexpr int devicesPerHost = 8;
    static constexpr int firstStep = 1200;
    static constexpr int computeStream = 2;
    static constexpr int communicationStream = 6;
    static constexpr std::int64_t vocabulary = 151'936;
    static constexpr std::int64_t badToken = 152'064;
    static constexpr std::string_view group = "group_name_0";

    DemoSize size;

    int lateRank() const { return size.ranks * 5 / 8; }

    int faultyRank() const { return size.ranks * 3 / 8; }

    static int deviceOf(int rank) { return rank % devicesPerHost; }

    static int pidOf(int rank) { return 41'200 + 40 * deviceOf(rank); }

    static std::string hostOf(int rank) { return "demo-node" + std::to_string(rank / devicesPerHost); }
};

enum class DemoCore : std::uint8_t { Cube, Vector, Mixed };

/// A framework operator and the kernel that it launches.
struct DemoOperator {
    std::string_view name;
    std::string_view api;
    std::string_view kernelType;
    DemoCore core = DemoCore::Vector;
    int micros = 0;
    std::string_view inputShapes;
    std::string_view outputShape;
    std::string_view frame; ///< The line of the model that calls it.
    std::string_view backwardOf;
};

/// What the training script does next.
struct DemoAction {
    enum Type : std::uint8_t {
        BeginStep,
        EndStep,
        LoadBatch,
        BeginPhase,
        EndPhase,
        EnterModule,
        LeaveModule,
        Run,
        AllReduce,
        AwaitGradients,
        Synchronize
    };

    Type type = Run;
    std::string_view name; ///< Of the phase or module.
    const DemoOperator* op = nullptr;
    std::int64_t elements = 0; ///< Of an all-reduce.
};

std::vector<DemoAction> demoStepScript();

} // namespace faultline::app
