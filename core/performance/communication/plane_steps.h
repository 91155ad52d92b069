#pragma once

#include "core/performance/communication/collectives.h"

namespace faultline::performance {

/// One HCCL task of a collective.
struct PlaneStep {
    enum Role : std::uint8_t { Other, Wait, Copy, Payload };

    TimeRange time;
    std::int64_t bytes = 0;
    std::uint32_t collective = 0;
    std::int32_t plane = 0;
    std::int32_t source = -1; ///< Ranks within the group; negative if not recorded.
    std::int32_t target = -1;
    Role role = Other; ///< A `Copy` leaves the chip over SDMA; a `Payload` is sent over RDMA.
    Transport transport = Transport::Sdma;
    bool isMaster = false;
};

/// Sets the split and traffic of a collective from its steps, which are sorted by plane and start.
/// `onTransfer` gets each transfer with its first step.
void measureCollective(Collective& collective, std::span<const PlaneStep> steps,
                       const std::function<void(const PlaneStep&, const Traffic&)>& onTransfer);

} // namespace faultline::performance
