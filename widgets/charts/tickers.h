#pragma once

#include <qcustomplot.h>

namespace faultline::widgets {

using Ticker = QSharedPointer<QCPAxisTicker>;

/// Round durations in nanoseconds: evenly spaced, or at 1, 2 and 5 times powers of ten on a wide logarithmic axis.
Ticker durationTicker(bool isLogarithmic);
Ticker bytesTicker();
Ticker wholeNumberTicker();

/// The labels stand at 0, 1, 2 and so on; as many are shown as fit along the axis.
Ticker labelTicker(const QStringList& labels, const QCPAxis& axis);

} // namespace faultline::widgets
