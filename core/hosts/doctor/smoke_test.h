#pragma once

#include "core/hosts/doctor/doctor.h"

#include <string>

namespace faultline::hosts {

/// Trains a tiny network with `torch_npu` or `mindspore`, and checks that its loss falls.
HostCheck runSmokeTest(const std::string& framework, const Host& host, Progress& progress);

} // namespace faultline::hosts
