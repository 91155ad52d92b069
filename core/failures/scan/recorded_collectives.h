#pragma once

#include "core/failures/logs/log_record.h"

namespace faultline::failures {

// Both give `RankState` clues of the form `collectives`:
//
//   one for the rank         `group`, `sequence`, `operation`, `call`, `frame` and `isPointToPoint` of the oldest
//                            operation that it has not finished; none of them if it has finished all
//   one for each group       `memberOf`, perhaps `members`, and `next`: its first collective there that is not finished

/// `text` is the digest that the import has made of the dump.
void readFlightRecorder(const std::string& file, std::string_view text, LogContent& content);
void readHcclStatus(const std::string& file, std::string_view text, LogContent& content);

/// The digits at the end of a name such as `hccl_trace_rank_12` or `rank12.json`.
std::optional<std::int64_t> rankAtEndOfName(const std::string& file);

} // namespace faultline::failures
