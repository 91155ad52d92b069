#pragma once

#include <string>
#include <vector>

namespace faultline {

struct RecordedCall {
    std::string group = "0";
    int sequence = 1; ///< Below 256.
    std::string operation = "all_reduce";
    bool isPending = true;
};

/// A flight recorder's dump as torch_npu writes it: a pickle, whose entries name their operation by a frame alone.
std::string recorderPickle(const std::vector<RecordedCall>& calls);

} // namespace faultline
