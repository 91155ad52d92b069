#pragma once

#include "core/base/comparison.h"

namespace faultline::app {

/// Writes one test suite as JUnit XML. A failure leaves an earlier file whole, and is thrown.
void writeJunit(const std::string& path, const std::string& suite, const std::vector<TestCase>& cases);

} // namespace faultline::app
