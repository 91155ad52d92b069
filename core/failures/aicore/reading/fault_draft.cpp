#include "core/failures/aicore/reading/fault_draft.h"

#include "core/base/text.h"
#include "core/failures/aicore/reading/core_reports.h"

#include <algorithm>

namespace faultline::failures {

void addCore(Draft& draft, const CoreReport& core)
{
    std::vector<CoreReport>& cores = draft.fault.cores;
    auto known = std::ranges::find_if(
        cores, [&](const CoreReport& other) { return other.type == core.type && other.id == core.id; });
    if (known == cores.end())
        known = cores.insert(known, core);
    else if (core.registers.size() > known->registers.size()) // The earlier copy was cut short.
        *known = core;

    draft.extensible = known - cores.begin();
    fillIn(draft.fault.pcStart, cores.front().pcStart);
}

void applyKernelLine(Draft& draft, const Clue& clue)
{
    Fault& fault = draft.fault;
    draft.hasKernelLine = true;
    fault.device = clue.integer("device");
    fault.stream = clue.integer("stream");
    fault.task = clue.integer("task");
    fault.kernel = kernelNameOf(clue);
    fillIn(fault.coreType, coreTypeOf(clue));
    if (clue.fields.contains("isTimeout"))
        fillIn(fault.retCode, std::optional<std::uint64_t>(0x25));
    fillIn(fault.pcStart, clue.word("pcStart"));
    fault.clues.push_back(clue);
}

void attach(Draft& draft, const LogRecord& record)
{
    Fault& fault = draft.fault;
    const Clue& clue = record.clue;

    // After a timeout, the runtime lists the tasks in all slots. A line with other ids is about another task.
    if (clue.kind == ClueKind::Operator && clue.fields.contains("isSlot") &&
        !(areCompatible(fault.stream, clue.integer("stream")) && areCompatible(fault.task, clue.integer("task"))))
        return;
    fillIn(fault.device, clue.kind == ClueKind::HealthEvent ? std::nullopt : clue.integer("device"));
    fillIn(fault.stream, clue.integer("stream"));
    fillIn(fault.task, clue.integer("task"));
    if (!clue.time.empty())
        fillIn(fault.time, std::optional(clue.time));
    fillIn(fault.retCode, clue.word("retCode"));
    fillIn(fault.status, clue.integer("status"));
    if (!draft.launch.add(clue, fault))
        return;

    // Repeats add nothing: each core asserts, and each later call returns the same status.
    constexpr std::ptrdiff_t maxOfOneKind = 8;
    const auto isRepeat = [&](const Clue& other) {
        return other.kind == clue.kind && (other.fields == clue.fields || clue.kind == ClueKind::Extension);
    };
    if (std::ranges::none_of(fault.clues, isRepeat) &&
        std::ranges::count(fault.clues, clue.kind, &Clue::kind) < maxOfOneKind)
        fault.clues.push_back(clue);
}

/// The trigger of a model run names the model's task, not the kernel's.
void takeIdsFromTrigger(Draft& draft)
{
    const Clue* trigger = draft.fault.clue(ClueKind::Trigger);
    if (!trigger || draft.hasKernelLine)
        return;

    draft.fault.device = trigger->integer("device");
    if (!contains(trigger->line.text, "type=13") && !contains(trigger->line.text, "0x91")) {
        draft.fault.stream = trigger->integer("stream");
        draft.fault.task = trigger->integer("task");
    }
}

bool mergeDump(Fault& fault, const Fault& dump)
{
    const Clue& firstOfDump = dump.clues.front();
    if (const Clue* known = fault.clue(firstOfDump.kind)) // Then only a copy of the same dump fits.
        return known->line.text == firstOfDump.line.text;

    const auto address = [](std::optional<std::uint64_t> pc) {
        return pc ? std::optional(pcAddress(*pc)) : std::nullopt;
    };
    const bool isSameFault =
        dump.pid && fault.pid ? dump.pid == fault.pid : areCompatible(address(dump.pcStart), address(fault.pcStart));
    if (!isSameFault)
        return false;

    const bool isKnownFromHost = fault.clue(ClueKind::CoreReport) || fault.clue(ClueKind::KernelLine);
    if (dump.time && (!fault.time || (!isKnownFromHost && dump.time < fault.time)))
        fault.time = dump.time;
    std::ranges::copy(dump.clues, std::back_inserter(fault.clues));
    fillIn(fault.kernel, dump.kernel);
    if (fault.cores.empty() && !dump.cores.empty()) {
        fault.cores = dump.cores;
        fault.coreType = dump.coreType;
        fault.pcStart = dump.pcStart;
    }
    return true;
}

} // namespace faultline::failures
