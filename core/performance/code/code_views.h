#pragma once

#include "core/document/analysis.h"

namespace faultline::performance {

/// The time of the kernels by the module that launched them. A backward kernel counts for the module of its forward
/// call.
document::View moduleView();
/// Likewise by the model's repeated layers, by forward, backward and optimizer, and by the user's line of Python.
document::View layerView();
document::View passView();
document::View lineView();

} // namespace faultline::performance
