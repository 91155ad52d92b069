#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::inline cases {

/// What torch_npu or its MSTX plugin means by a range; `User` for all others.
enum class RangeRole : std::uint8_t { User, Communication, Dataloader, Forward, Step, Checkpoint, Flops };

std::string_view roleName(RangeRole role);

struct MstxMessage {
    RangeRole role = RangeRole::User;
    std::string label; ///< Short enough for a slice: "HcclAllreduce" in place of its payload.
    std::optional<std::int64_t> step;
    std::vector<std::pair<std::string, std::string>> fields; ///< `opName`, `groupName`, `dataType`, `count`, ...
};

/// Recognises the built-in messages, among them all four spellings of the communication payload.
MstxMessage parseMstxMessage(std::string_view message, std::string_view domain);

} // namespace faultline::inline cases
