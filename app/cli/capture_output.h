#pragma once

#include "app/cli/command.h"
#include "core/hosts/recording/capture_request.h"

namespace faultline::app {

struct CaptureOptions : FormatOptions {
    hosts::CaptureRequest request;
    bool isDryRun = false;
    bool collectsOnFault = false;
    bool opensWindow = false;
};

/// Shows the commands, the state and the job's output on standard error, and then what the capture holds.
ExitStatus captureAndPrint(const CaptureOptions& options);

ExitStatus printAttachableJobs(const CaptureOptions& options);

} // namespace faultline::app
