#pragma once

#include "core/base/path.h"
#include "core/base/time.h"

namespace faultline::app {

/// A vLLM server with continuous batching. By default, a burst of requests fills its KV cache.
struct DemoServer {
    int requests = 400;
    Nanos interval = 150'000'000; ///< Between two arrivals.
    int burstFactor = 6;          ///< How much more often they come in the middle of the recording.
    int promptTokens = 500;
    int longPromptEvery = 0; ///< Each such request has twenty times as many. 0 for none.
    int outputTokens = 120;
    int cacheTokens = 24'000;
    int maxBatchSize = 256;
};

/// Writes its `ms_service_*.db` into the folder.
void writeDemoServer(const Path& folder, const DemoServer& server);

/// The default server, and the tokens of the experts of its four ranks, of which a few are in demand.
void writeDemoServerWithExperts(const Path& folder);

} // namespace faultline::app
