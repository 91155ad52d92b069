#pragma once

#include "app/opening/workspace.h"
#include "core/base/path.h"
#include "core/chips/history/fault_history.h"
#include "core/failures/diagnosis.h"
#include "core/hosts/recording/run_capture.h"

namespace faultline::app {

hosts::CaptureServices standardCaptureServices(const Workspace& workspace);

/// Under `captures` in the data folder. It is not made yet.
Path newCaptureFolder(const Workspace& workspace, const hosts::CaptureRequest& request);

/// Also if the job died before anything was recorded, but its output may name the cause.
bool isWorthOpening(const hosts::CaptureOutcome& outcome);

/// A request that collects the host's fault bundle into the same folder, if the job has died with an AI Core error, or
/// with output that we do not see.
std::optional<hosts::CaptureRequest> collectionAfter(const hosts::CaptureRequest& request,
                                                     const hosts::CaptureOutcome& outcome,
                                                     const failures::Diagnosis& diagnosis);

/// The host that wrote the logs of a capture; none if there are several.
chips::NamedHost soleHostOf(const hosts::CaptureRequest& request);

} // namespace faultline::app
