#pragma once

#include "core/performance/operators/host_operators.h"

namespace faultline::performance {

enum class OperatorView : std::uint8_t { Type, Shape, Class, Kernel, Host, Dispatch };

/// `maxKernels` limits the view of single kernels, whose rows have no durations.
inline GroupedTable operatorTable(const OpenCase& openCase, OperatorView view, const Scope& scope,
                                  std::size_t maxKernels, Progress& progress, std::optional<double> chosenPeak = {})
{
    switch (view) {
    case OperatorView::Kernel:
        return {kernelTable(openCase, scope, {}, maxKernels, progress)};
    case OperatorView::Host:
        return hostOperatorTable(openCase, scope, progress);
    case OperatorView::Dispatch:
        return dispatchTable(openCase, scope, progress);
    case OperatorView::Shape:
        return kernelGroupTable(openCase, KernelGrouping::NameAndShape, scope, progress, SIZE_MAX, chosenPeak);
    case OperatorView::Class:
        return kernelGroupTable(openCase, KernelGrouping::Class, scope, progress, SIZE_MAX, chosenPeak);
    default:
        return kernelGroupTable(openCase, KernelGrouping::Type, scope, progress, SIZE_MAX, chosenPeak);
    }
}

} // namespace faultline::performance
