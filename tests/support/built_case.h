#pragma once

#include "core/base/path.h"
#include "core/case/building/capture_builder.h"
#include "core/case/file/case_writer.h"
#include "tests/support/rooms.h"

namespace faultline {

/// Adds a capture to a case. Its label serves as its origin.
inline void putCapture(const Path& path, CaptureBuilder& builder, const CaptureInfo& info)
{
    CaseWriter(path).put({{sourceKind::profile, info.label, info.label, "1"}, builder.seal(info, {1, Progress()})});
}

/// A rank whose clock is ahead by `skew`. It takes part in twenty collectives of each group, which end 10 ms apart.
struct CollectingRank {
    std::int64_t rank = 0;
    std::optional<std::string> host;
    Nanos skew = 0;
    std::vector<std::string> groups = {"world"};
    std::string operation = "allReduce";
    Nanos period = 10'000'000;

    void putInto(const Path& path) const
    {
        CaptureBuilder builder;
        for (const std::string& group : groups) {
            LaneDraft& lane = builder.lane({.layer = Layer::Communication, .group = group, .name = group});
            for (Nanos index = 0; index < 20; ++index) {
                const Nanos noise = index == 5 ? rank * 900'000 : (index * rank % 3 - 1) * 2000;
                const Nanos end = 1000 * oneSecond + index * period + skew + noise;
                lane.add({end - 1'000'000 * (rank % 5 + 1), end},
                         builder.strings().intern("hcom_" + operation + "_" + std::to_string(index)),
                         SliceKind::Collective);
            }
        }
        putCapture(path, builder,
                   {.label = std::to_string(rank) + '+' + std::to_string(skew), .host = host, .rank = rank});
    }
};

} // namespace faultline
