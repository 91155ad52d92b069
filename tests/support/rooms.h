#pragma once

// A test may use the names of all rooms without their prefixes.
namespace faultline {

namespace app {}

using namespace app;

namespace chips {}

using namespace chips;

namespace document {}

using namespace document;

namespace failures {}

using namespace failures;

namespace hosts {}

using namespace hosts;

namespace importers {}

using namespace importers;

namespace performance {}

using namespace performance;

namespace precision {}

using namespace precision;

namespace widgets {}

using namespace widgets;

namespace workspace {}

using namespace workspace;

} // namespace faultline
