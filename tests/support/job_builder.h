#pragma once

#include "core/base/path.h"
#include "core/case/query/open_case.h"
#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"

namespace faultline {

constexpr Nanos operator""_us(unsigned long long count)
{
    return static_cast<Nanos>(count) * 1000;
}

constexpr Nanos operator""_ms(unsigned long long count)
{
    return static_cast<Nanos>(count) * 1'000'000;
}

/// One synthetic capture, event by event. Times count from `origin`.
class RankBuilder {
public:
    using Args = std::vector<std::pair<std::string, ArgValue>>;

    explicit RankBuilder(std::int64_t rank);

    SliceRef add(const Track& track, SliceKind kind, const std::string& name, TimeRange time, const Args& args = {});
    SliceRef op(const std::string& name, TimeRange time);
    SliceRef api(const std::string& name, TimeRange time);
    SliceRef range(const std::string& name, TimeRange time);
    SliceRef task(const std::string& name, TimeRange time, std::int64_t stream = 2);
    SliceRef kernel(const std::string& type, TimeRange time, const Args& args = {}, std::int64_t stream = 2);
    SliceRef collective(const std::string& name, TimeRange time, const Args& args = {});
    SliceRef planeStep(const std::string& collective, int plane, const std::string& name, TimeRange time,
                       Args args = {});
    void counter(Track track, const std::vector<Sample>& samples);
    void step(std::int64_t number, TimeRange time);

    /// Links a task to an operator of 50 µs that starts then, and to a launch inside that.
    void launch(SliceRef task, Nanos start, const std::string& op = "aten::mm");

    void putInto(const Path& path);

    CaptureBuilder builder;
    CaptureInfo info;
    Nanos origin = 1000 * oneSecond;
};

/// What one rank does in one step of `buildJob`. As it stands, nothing is wrong with it.
struct StepPlan {
    std::int64_t rank = 0;
    std::int64_t step = 0;

    TimeRange kernel = {100_us, 99_ms};
    std::string type = "MatMulV2";
    std::string core = "AI_CORE";
    std::int64_t blocks = 24;
    double cubeRatio = 0.9;
    double megahertz = 1800;

    Nanos waiting = 0; ///< In the first collective, before its transfer.
    Nanos lastCollectiveEnd = 90_ms;
    std::int64_t groupSize = 4;
    std::int64_t bytes = 16 << 20;                       ///< To each of three peers.
    std::array<double, 4> bandwidths = {19, 19, 19, 19}; ///< GB/s, by peer.
    bool isRdma = false;
};

/// Four ranks do four steps of 100 ms: one long kernel, beside which three all-reduces run.
/// `plant` may change each step's plan, and add events with times that count from that step's start.
using Planter = std::function<void(StepPlan&, RankBuilder&)>;
CasePointer buildJob(const Path& path, const Planter& plant, Nanos stepLength = 100_ms);

/// The cells of these columns, with `|` between them.
Lines linesOf(const Table& table, const std::vector<std::string>& keys);

} // namespace faultline
