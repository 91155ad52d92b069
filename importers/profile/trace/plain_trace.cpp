#include "importers/profile/trace/plain_trace.h"

#include "importers/input/input_path.h"
#include "importers/profile/tables/kernel_table.h"

namespace faultline::importers {

CaptureInfo importPlainTrace(const std::vector<InputPath>& files, const std::string& label, const ImportWork& work)
{
    CaptureInfo info{.label = label, .properties = {{besideJobProperty, "1"}}};
    KernelTable noKernels(work.builder);
    TraceImport(files, work).read({}, noKernels, info, work.workers());
    return info;
}

} // namespace faultline::importers
