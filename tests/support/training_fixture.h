#pragma once

#include "tests/support/fixtures.h"
#include "tests/support/msprobe_fixture.h"

namespace faultline {

/// One record of a TensorBoard event file.
std::string eventRecord(std::int64_t step, const std::string& tag, float value);

/// What `torch.save` writes for a view of the float32 values 0 to 11.
Path saveTorchView(const Path& path, int offset, const std::vector<int>& shape, const std::vector<int>& strides);

std::string safetensorsOf(const std::string& name, const std::vector<float>& values);

} // namespace faultline
