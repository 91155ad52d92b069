#pragma once

#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/hosts/devices/device_reader.h"
#include "core/hosts/recording/recorder.h"

namespace faultline::hosts {

/// While this lives, it records the chips' sensors every two seconds, on their host's clock. A reading that fails
/// leaves a gap.
class ReadingsRecorder {
public:
    /// While a profiler runs, the driver gives 0 for the AI Cores' load, which is then left out.
    ReadingsRecorder(DeviceReader reader, bool isProfiled, Recorder& recorder);
    ~ReadingsRecorder();

private:
    Progress m_progress;
    StoppableTask m_task;
};

} // namespace faultline::hosts
