#pragma once

#include "core/hosts/recording/capture_request.h"

// What a request runs on its host.
namespace faultline::hosts {

using Words = std::vector<std::string>;

Words msprofLaunchCommand(const CaptureRequest& request);
Words msprofKernelCommand(const CaptureRequest& request);
Words msprofAttachCommand(const CaptureRequest& request, std::int64_t pid);
Words asysCommand(const CaptureRequest& request);

/// The address without a closing slash, or the `/v1` that clients are given.
std::string serverRootOf(const CaptureRequest& request);

/// Why `steps` and `serve` record nothing of a job that was started for `attach`.
Message profilingModeAdvice();

/// For the collector, each as `NAME=VALUE`.
Words collectorVariables(const CaptureRequest& request);

/// torch_npu's configuration with the request's wishes in it. Only keys that it has are set, since they reveal the
/// job's release. Throws if that cannot do what is asked.
std::string triggerConfiguration(const CaptureRequest& request, std::string_view current);

/// The same for people, to be shown before anything runs. Secrets are masked.
std::string shownCommands(const CaptureRequest& request);

} // namespace faultline::hosts
