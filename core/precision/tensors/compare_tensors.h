#pragma once

#include "core/base/comparison.h"
#include "core/base/path.h"
#include "core/base/progress.h"

#include <array>

namespace faultline::precision {

/// Two `.npy` files, dumps, or folders of them. The second is the reference, as in `numpy.allclose(a, b)`.
FileComparison compareTensors(const std::array<Path, 2>& paths, const Tolerance& tolerance, Progress& progress);

/// For the tensor with this `name` in the comparison's table. Empty if its values cannot be compared.
ErrorMap errorMapOf(const std::array<Path, 2>& paths, const std::string& name, const Tolerance& tolerance,
                    Progress& progress);

} // namespace faultline::precision
