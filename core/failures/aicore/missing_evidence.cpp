#include "core/failures/aicore/missing_evidence.h"

#include <algorithm>

namespace faultline::failures {

std::vector<ChecklistItem> checklistOf(const FaultContext& context)
{
    const Fault& fault = context.fault;
    const bool hasDamagedDump = context.index.filesOf(fault.origin).hasDamagedDump;
    const Clue* loggedDump = fault.clue(ClueKind::DumpFile);

    Message dumpAdvice =
        msg("An exception dump has the values of the tensors. Run the job under asys launch --task=\"COMMAND\".");
    if (hasDamagedDump)
        dumpAdvice = msg("The exception dump is damaged. Copy it again from the host.");
    else if (loggedDump && loggedDump->fields.contains("path"))
        dumpAdvice = msg("The exception dump has the values of the tensors. The host wrote it to %1.")
                         .with(loggedDump->field("path"));

    return {
        {"host_log", msg("Host log"),
         fault.kernel && !fault.cores.empty() &&
             (context.hasFile(FileRole::HostLog) || fault.clue(ClueKind::VendorConclusion)),
         msg("The whole plog of the process names the kernel, its cores and its arguments. It is in "
             "~/ascend/log/debug/plog on the host.")},
        {"device_log", msg("Device logs"), context.hasFile(FileRole::DeviceLog) || fault.clue(ClueKind::FirmwareRecord),
         msg("The device's logs show whether the chip reported a hardware event. Run asys collect as root, on the host "
             "itself.")},
        {"dump", msg("Exception dump"), !fault.dumpFile.empty(), dumpAdvice},
        {"kernel_json", msg("Kernel .json"), fault.metadata.has_value(),
         msg("The kernel's .json gives its tensors' types. It is in the folder of the dump, or under dfx/ops in an "
             "asys bundle.")},
        {"kernel_object", msg("Kernel .o"), !fault.source.object.empty(),
         msg("The kernel's .o turns the PC into a symbol, and from a debug build into a source line. It is in the "
             "folder of the dump.")},
    };
}

} // namespace faultline::failures
