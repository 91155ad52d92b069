#pragma once

#include "widgets/shell/page.h"

namespace faultline::widgets {

/// Says what to record when a model's numbers are wrong, and leads to the comparisons. It needs no case.
class PrecisionPage : public Page {
    Q_OBJECT

public:
    PrecisionPage();
};

} // namespace faultline::widgets
