#include "core/performance/communication/plane_steps.h"

namespace faultline::performance {

// A collective runs on several planes side by side, each a sequence of HCCL tasks:
//
//     Notify_Wait 3 ms, Memcpy 1 ms, Notify_Wait 2 ms, Memcpy 1 ms
//
// Transfers are transit (2 ms here) and waits are wait (5 ms). The waits before the first transfer are also
// synchronization (3 ms). Traffic is summed over all planes; the split of the time is that of the main plane.

namespace {

constexpr std::int64_t largeSdmaPacket = 32'000'000;
constexpr std::int64_t largeRdmaPacket = 500'000;
constexpr std::int64_t copyAlignment = 512;

Traffic oneTransfer(Transport transport, std::int64_t bytes, Nanos transit)
{
    const std::int64_t largePacket = transport == Transport::Rdma ? largeRdmaPacket : largeSdmaPacket;
    return {.transport = transport,
            .bytes = bytes,
            .transit = transit,
            .transfers = 1,
            .largeTransfers = bytes > largePacket ? 1 : 0};
}

/// An RDMA transfer is a run of payloads and the `trailing` notifications after it.
template<typename OnTransfer>
TimeSplit walkPlane(std::span<const PlaneStep> steps, std::size_t trailing, const OnTransfer& onTransfer)
{
    TimeSplit split;
    bool hasTransferred = false;
    const auto transfer = [&](const PlaneStep& first, const Traffic& traffic) {
        split.transit += traffic.transit;
        hasTransferred = true;
        onTransfer(first, traffic);
    };

    for (std::size_t index = 0; index < steps.size(); ++index) {
        const PlaneStep& step = steps[index];
        if (step.role == PlaneStep::Copy) {
            transfer(step, oneTransfer(step.transport, step.bytes, step.time.length()));
        } else if (step.role == PlaneStep::Wait) {
            split.wait += step.time.length();
            if (!hasTransferred)
                split.synchronization += step.time.length();
        } else if (step.role == PlaneStep::Payload) {
            std::int64_t bytes = step.bytes;
            while (index + 1 < steps.size() && steps[index + 1].role == PlaneStep::Payload) {
                ++index;
                bytes += steps[index].bytes;
            }
            if (index + trailing < steps.size()) {
                index += trailing;
                transfer(step, oneTransfer(Transport::Rdma, bytes, steps[index].time.end - step.time.begin));
            }
        }
    }
    return split;
}

/// Traces and older databases do not flag it. There, the first plane that leaves the chip gives the profiler's figures.
std::int32_t mainPlaneOf(std::span<const PlaneStep> steps)
{
    auto main = std::ranges::find_if(steps, &PlaneStep::isMaster);
    if (main == steps.end())
        main = std::ranges::find_if(steps, [](const PlaneStep& step) { return step.role >= PlaneStep::Copy; });
    return main == steps.end() ? steps.front().plane : main->plane;
}

} // namespace

void measureCollective(Collective& collective, std::span<const PlaneStep> steps,
                       const std::function<void(const PlaneStep&, const Traffic&)>& onTransfer)
{
    const auto count = [&](const PlaneStep& first, const Traffic& traffic) {
        const auto known = std::ranges::find(collective.traffic, traffic.transport, &Traffic::transport);
        if (known == collective.traffic.end())
            collective.traffic.push_back(traffic);
        else
            known->add(traffic);

        if (first.role == PlaneStep::Copy && traffic.bytes > copyAlignment && traffic.bytes % copyAlignment != 0)
            collective.unalignedTime += traffic.transit;
        onTransfer(first, traffic);
    };

    const std::int32_t main = mainPlaneOf(steps);
    const std::size_t notificationsAfterPayload = collective.isPointToPoint() ? 2 : 4;
    while (!steps.empty()) {
        const auto plane = std::ranges::equal_range(steps, steps.front().plane, {}, &PlaneStep::plane);
        const TimeSplit split = walkPlane(plane, notificationsAfterPayload, count);
        collective.transferTime = std::max(collective.transferTime, split.transit);
        if (steps.front().plane == main)
            collective.split = split;
        steps = steps.subspan(plane.size());
    }
}

} // namespace faultline::performance
