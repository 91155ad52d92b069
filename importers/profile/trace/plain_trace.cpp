#include "importers/profile/trace/plain_trace.h"

#include "importers/profile/tables/kernel_table.h"

namespace faultline::importers {

CaptureInfo importPlainTrace(const std::vector<InputPath>& files, const std::string& label, const ImportWork& work)
{
    CaptureInfo info{.label = label, .properties = {{besideJobProperty, "1"}}};
    KernelTable noKernels(work.builder);
    importTrace(files, {}, noKernels, info, work);
    return info;
}

} // namespace faultline::importers
