#pragma once

#include "core/document/analysis.h"
#include "core/performance/serving/serving_trace.h"

namespace faultline::performance {

// The views of `requests`.

Table servedRequestTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table requestPercentileTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table servedBatchTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table expertTokenTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);

/// The one that `--request` names. Null if none is named, or this trace lacks it.
const ServedRequest* namedRequestIn(const ServingTrace& trace, const document::ViewRequest& request);

/// Those that took longest, or have lasted longest so far.
std::vector<const ServedRequest*> longestRequestsOf(const ServingTrace& trace, std::size_t count);

} // namespace faultline::performance
