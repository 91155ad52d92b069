#pragma once

#include "core/performance/communication/collectives.h"

namespace faultline::performance {

/// Fills `Communication::awaitedEnds`.
void pairSendsWithReceives(Communication& all);

} // namespace faultline::performance
