#pragma once

#include "core/performance/operators/host_operators.h"

namespace faultline {

enum class OperatorView : std::uint8_t { Type, Shape, Class, Kernel, Host, Dispatch };

/// `mostKernels` limits the view of single kernels, whose rows have no durations.
inline GroupedTable operatorTable(const Performance& performance, OperatorView view, const Scope& scope,
                                  std::size_t mostKernels, Progress& progress)
{
    switch (view) {
    case OperatorView::Kernel:
        return {kernelTable(performance, scope, mostKernels, progress)};
    case OperatorView::Host:
        return hostOperatorTable(performance, scope, progress);
    case OperatorView::Dispatch:
        return dispatchTable(performance, scope, progress);
    case OperatorView::Shape:
        return kernelGroupTable(performance, KernelGrouping::NameAndShape, scope, progress);
    case OperatorView::Class:
        return kernelGroupTable(performance, KernelGrouping::Class, scope, progress);
    default:
        return kernelGroupTable(performance, KernelGrouping::Type, scope, progress);
    }
}

} // namespace faultline
