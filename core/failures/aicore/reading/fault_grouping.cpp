#include "core/failures/aicore/reading/fault_grouping.h"

#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/aicore/error_bits.h"
#include "core/failures/aicore/reading/core_reports.h"
#include "core/failures/aicore/reading/fault_draft.h"
#include "core/failures/aicore/reading/reading_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <ranges>
#include <utility>

// One AI Core fault leaves many records, and no id runs through all of them. A process logs, in short:
//
//   Task run failed, device_id=0, stream_id=2, task_id=7                              a trigger
//   The error from device(chipId:0, dieId:0), serial number is 1, ... core id is 3    a report, one for each core
//   The extend info: errcode:(0x800000, 0, 0)                                         that core's extension
//   Aicore kernel execute failed, device_id=0, stream_id=2, task_id=7, ...            the kernel line
//   rtStreamSynchronize execute failed, reason=[aicore exception]                     a status
//
// Its console prints most of this again, each later synchronisation repeats the last two lines, and a launcher may
// quote them all. The result must still be one fault.
//
// 1. `inReadingOrder` drops copies and puts logs before consoles, since only logs give pid and time on every line.
// 2. `FaultGrouper::add` follows each process. A trigger waits for the next fault. A report joins the draft with its
//    chip and serial number, or opens one. A kernel line completes a draft that lacks one, or opens one. Other lines
//    go to the process's current draft, or stay loose if it has none yet.
// 3. `finishLines` finds a draft for each loose line. One that proves a fault, such as a status, opens one if need be.
// 4. `addRegisterDump` merges what the device wrote into the fault with the same stream and task.
//
// The indexes at the end of `FaultGrouper` each answer "is this fault known already?" for one kind of record, without
// a walk over all drafts.

namespace faultline::failures {
namespace {

/// How many of a process's latest faults a line may still belong to.
constexpr std::size_t openFaultsPerProcess = 64;

/// A console prints a fault at the next call that waits for the device.
constexpr Nanos longestReprintDelay = 10 * oneMinute;

struct Process {
    std::vector<Draft*> drafts;
    Draft* current = nullptr; ///< What the lines now being read are about.
    const LogRecord* trigger = nullptr;
    std::vector<PlacedRecord> loose; ///< Lines that came before any fault.
};

std::string positionOf(const Clue& report)
{
    return fmt::format("{}/{}/{}", report.field("chip"), report.field("die"), report.field("position"));
}

template<typename Predicate>
Draft* latestWhere(const Process& process, const Predicate& matches)
{
    for (Draft* draft : process.drafts | std::views::reverse | std::views::take(openFaultsPerProcess)) {
        if (matches(*draft))
            return draft;
    }
    return nullptr;
}

class FaultGrouper {
public:
    void add(const PlacedRecord& placed)
    {
        Process& process = m_processes[placed.process()];
        switch (placed.record->clue.kind) {
        case ClueKind::Trigger:
            addTrigger(process, *placed.record);
            break;
        case ClueKind::CoreReport:
            addCoreReport(process, placed);
            break;
        case ClueKind::Extension:
            if (process.current && !process.current->fault.cores.empty())
                addExtension(process, *placed.record);
            else
                addOtherLine(process, placed);
            break;
        case ClueKind::KernelLine:
            addKernelLine(process, placed);
            break;
        default:
            addOtherLine(process, placed);
        }
    }

    /// The host's report of the same task, if there is one, is the same fault.
    void addRegisterDump(const Fault& dump, const std::string& origin)
    {
        if (m_draftsByTask.empty()) {
            for (Draft& draft : m_drafts)
                m_draftsByTask.emplace(std::pair(draft.fault.stream, draft.fault.task), &draft);
        }

        const auto [first, last] = m_draftsByTask.equal_range({dump.stream, dump.task});
        for (Draft* draft : std::ranges::subrange(first, last) | std::views::values) {
            if (mergeDump(draft->fault, dump))
                return;
        }
        Draft& draft = m_drafts.emplace_back(Draft{dump});
        draft.fault.origin = origin;
        m_draftsByTask.emplace(std::pair(dump.stream, dump.task), &draft);
    }

    /// Settles the lines that no fault has claimed, and takes ids from triggers where there is no kernel line.
    void finishLines()
    {
        for (Draft& draft : m_drafts) {
            for (const Clue& clue : draft.fault.clues)
                m_firstInFile.try_emplace(clue.line.file, &draft);
        }
        for (const bool isCertain : {true, false}) {
            for (auto& [key, process] : m_processes) {
                for (const PlacedRecord& placed : process.loose) {
                    if (placed.record->speaker.isPidCertain == isCertain &&
                        placed.record->clue.kind != ClueKind::Assertion)
                        settle(process, placed);
                }
            }
        }
        for (auto& [key, process] : m_processes) {
            for (const PlacedRecord& placed : process.loose) {
                if (placed.record->clue.kind == ClueKind::Assertion)
                    settle(process, placed);
            }
        }
        for (Draft& draft : m_drafts)
            takeIdsFromTrigger(draft);
    }

    std::vector<Fault> takeFaults()
    {
        std::vector<Fault> faults;
        for (Draft& draft : m_drafts)
            faults.push_back(std::move(draft.fault));
        if (std::ranges::all_of(faults, [](const Fault& fault) { return fault.time.has_value(); }))
            std::ranges::stable_sort(faults, {}, &Fault::time);
        return faults;
    }

private:
    static void addOtherLine(Process& process, const PlacedRecord& placed)
    {
        if (process.current)
            attach(*process.current, *placed.record);
        else
            process.loose.push_back(placed);
    }

    /// In a model run, the line that names the real task comes before the one for the model.
    static void addTrigger(Process& process, const LogRecord& record)
    {
        const bool followsRealTask = process.trigger && process.trigger->clue.line.text.starts_with("Real") &&
                                     !record.clue.line.text.starts_with("Real");
        if (!followsRealTask)
            process.trigger = &record;
    }

    Draft& openDraft(Process& process, const PlacedRecord& placed)
    {
        const LogRecord& record = *placed.record;
        Draft& draft =
            m_drafts.emplace_back(Draft{.thread = record.speaker.thread, .isFromConsole = !record.hasLogHead});
        draft.fault.origin = placed.origin();
        draft.fault.pid = record.speaker.pid;
        draft.fault.namesake = record.clue.namesake;
        if (!record.clue.time.empty())
            draft.fault.time = record.clue.time;
        if (process.trigger)
            draft.fault.clues.push_back(process.trigger->clue);
        process.trigger = nullptr;

        m_draftsByPid.emplace(draft.fault.pid, &draft);
        if (!draft.isFromConsole)
            m_firstLoggedOfHost.try_emplace(placed.origin(), &draft);
        process.drafts.push_back(&draft);
        return draft;
    }

    /// A mixed kernel gives two reports with consecutive serial numbers, one for each kind of core.
    static bool isOtherHalf(const Draft& draft, std::int64_t serial, const std::optional<CoreReport>& core)
    {
        if (!core || draft.hasKernelLine || draft.serials.size() != 1 || std::abs(*draft.serials.begin() - serial) != 1)
            return false;
        return std::ranges::all_of(draft.fault.cores, [&](const CoreReport& other) {
            return other.type != core->type && areCompatible(other.paraBase, core->paraBase);
        });
    }

    /// In containers, the ranks of two hosts may agree in every number. Then only the time tells their consoles from
    /// copies.
    static bool isOfAnotherProcess(const Draft& draft, const PlacedRecord& placed)
    {
        const Clue& clue = placed.record->clue;
        if (draft.fault.origin == placed.origin())
            return clue.pid && draft.fault.pid == clue.pid && draft.fault.namesake != clue.namesake;

        const std::optional<Nanos> own = parseClock(clue.time);
        const std::optional<Nanos> theirs = parseClock(draft.fault.time.value_or(""));
        if (!own || !theirs)
            return false;
        return draft.isFromConsole ? own != theirs : std::abs(*own - *theirs) > longestReprintDelay;
    }

    /// Consoles repeat a report, often through another process.
    Draft* reprintOf(const PlacedRecord& placed, const std::string& signature) const
    {
        const LogRecord& record = *placed.record;
        const auto [first, last] = m_draftsByReport.equal_range(signature);
        for (Draft* draft : std::ranges::subrange(first, last) | std::views::values) {
            const bool isSameProcess =
                !record.speaker.isPidCertain || areCompatible(draft->fault.pid, record.speaker.pid);
            if (!record.hasLogHead && isSameProcess && !isOfAnotherProcess(*draft, placed))
                return draft;
        }
        return nullptr;
    }

    void addCoreReport(Process& process, const PlacedRecord& placed)
    {
        const Clue& clue = placed.record->clue;
        if (!coreTypeOf(clue))
            return;

        const std::optional<CoreReport> core = coreReportOf(clue);
        const std::string position = positionOf(clue);
        const std::int64_t serial = clue.integer("serial").value_or(-1);
        const std::string signature = fmt::format("{} {} {} {} {}", position, serial, clue.field("unit"),
                                                  clue.field("pcStart"), clue.field("pcCurrent"));

        Draft* draft = latestWhere(process, [&](const Draft& one) {
            return one.position == position && (one.serials.contains(serial) || isOtherHalf(one, serial, core));
        });
        if (!draft) {
            draft = reprintOf(placed, signature);
            if (draft) {
                process.drafts.push_back(draft);
                m_firstInFile.try_emplace(clue.line.file, draft);
            } else {
                draft = &openReport(process, placed);
            }
        }

        if (draft->serials.insert(serial).second)
            m_draftsByReport.emplace(signature, draft);
        process.current = draft;
        if (core)
            addCore(*draft, *core);
    }

    Draft& openReport(Process& process, const PlacedRecord& placed)
    {
        const Clue& clue = placed.record->clue;
        Draft& draft = openDraft(process, placed);
        draft.position = positionOf(clue);
        draft.fault.chip = clue.integer("chip");
        draft.fault.die = clue.integer("die");
        draft.fault.coreType = coreTypeOf(clue);
        draft.fault.clues.push_back(clue);
        draft.fault.clues.back().fields.clear(); // The core has them.
        return draft;
    }

    /// An extension names no core: it belongs to the report before it, whose low error word it repeats.
    static void addExtension(Process& process, const LogRecord& record)
    {
        const std::string words = record.clue.field("words");
        const std::optional<std::uint64_t> lowWord = parseUnsigned(words.substr(0, words.find(',')));
        const auto awaits = [&](const Draft& draft) {
            return draft.extensible && areCompatible(draft.thread, record.speaker.thread) &&
                   areCompatible(draft.fault.cores[*draft.extensible].errorCode, lowWord);
        };

        Draft* draft = process.current && awaits(*process.current) ? process.current : latestWhere(process, awaits);
        if (!draft)
            return;
        applyExtension(record.clue, draft->fault.cores[draft->extensible.value()]);
        draft->extensible.reset();
        attach(*draft, record);
    }

    /// Where ranks write into one console without prefixes, the device's number is the best hint.
    static Draft* reportAwaiting(const Process& process, const LogRecord& kernelLine)
    {
        const auto awaits = [](const Draft& draft) { return !draft.hasKernelLine; };
        const std::optional<std::int64_t> device = kernelLine.clue.integer("device");
        const auto isSameThread = [&](const Draft& draft) {
            return awaits(draft) && draft.thread && draft.thread == kernelLine.speaker.thread;
        };
        const auto isSameChip = [&](const Draft& draft) { return awaits(draft) && draft.fault.chip == device; };

        if (Draft* draft = latestWhere(process, isSameThread))
            return draft;
        if (Draft* draft = latestWhere(process, isSameChip))
            return draft;
        return latestWhere(process, awaits);
    }

    void addKernelLine(Process& process, const PlacedRecord& placed)
    {
        const LogRecord& record = *placed.record;
        const Clue& clue = record.clue;
        if (clue.fields.contains("isGroup") && !coreTypeOf(clue))
            return;

        // A quote that has lost its ids is of the fault at hand.
        if (!clue.fields.contains("task") && process.current) {
            fillIn(process.current->fault.kernel, kernelNameOf(clue));
            attach(*process.current, record);
            return;
        }

        // Each later synchronisation prints the line again.
        const std::string task = fmt::format("{} {} {} {}", clue.field("device"), clue.field("stream"),
                                             clue.field("task"), clue.integer("flip").value_or(0));
        Draft*& known = m_draftsByKernelLine[placed.process() + '\n' + task];
        Draft* awaiting = reportAwaiting(process, record);
        const bool failedAgain =
            awaiting && awaiting == process.current && record.hasLogHead && isTriggeredBy(*awaiting, clue);
        if (known && !failedAgain) {
            fillIn(known->fault.kernel, kernelNameOf(clue));
            if (!process.current)
                process.current = known;
            return;
        }

        if (!awaiting && !record.hasLogHead)
            known = echoThroughAnotherProcess(placed, task);
        if (!known || awaiting) {
            known = awaiting ? awaiting : &openDraft(process, placed);
            applyKernelLine(*known, clue);
            m_draftsByTaskText.emplace(task, known);
        }
        process.current = known;
        process.trigger = nullptr;
    }

    /// A model that runs again fails with the same ids, but with a trigger and a report of its own.
    static bool isTriggeredBy(const Draft& draft, const Clue& kernelLine)
    {
        const Clue* trigger = draft.fault.clue(ClueKind::Trigger);
        return trigger && trigger->field("stream") == kernelLine.field("stream") &&
               trigger->field("task") == kernelLine.field("task");
    }

    Draft* echoThroughAnotherProcess(const PlacedRecord& placed, const std::string& task) const
    {
        const Speaker& speaker = placed.record->speaker;
        const auto [first, last] = m_draftsByTaskText.equal_range(task);
        for (Draft* draft : std::ranges::subrange(first, last) | std::views::values) {
            if ((!speaker.isPidCertain || areCompatible(draft->fault.pid, speaker.pid)) &&
                !isOfAnotherProcess(*draft, placed))
                return draft;
        }
        return nullptr;
    }

    /// An AI Core status is a fault of its own, unless its process, or a process that it may stand for, has one.
    void settle(Process& process, const PlacedRecord& placed)
    {
        const LogRecord& record = *placed.record;
        const bool provesFault = record.clue.kind == ClueKind::Status || record.clue.kind == ClueKind::Result ||
                                 record.clue.kind == ClueKind::Assertion || record.clue.fields.contains("isSlot") ||
                                 classOfExtension(record.clue) != ErrorClass::Unknown;
        const bool mayBeAnothers =
            !record.speaker.isPidCertain || (record.clue.kind == ClueKind::Assertion && !record.hasLogHead);

        Draft* draft = process.drafts.empty() ? nullptr : process.drafts.front();
        if (const auto inFile = m_firstInFile.find(record.clue.line.file);
            !draft && inFile != m_firstInFile.end() && (mayBeAnothers || (!provesFault && !inFile->second->fault.pid)))
            draft = inFile->second;
        if (!draft && !record.hasLogHead)
            draft = faultOfSameProcessElsewhere(placed);
        if (!draft && provesFault) {
            draft = &openDraft(process, placed);
            m_firstInFile.try_emplace(record.clue.line.file, draft);
        }
        if (draft)
            attach(*draft, record);
    }

    /// A console may lie anywhere, beside the logs of the process that wrote it.
    Draft* faultOfSameProcessElsewhere(const PlacedRecord& placed)
    {
        const Speaker& speaker = placed.record->speaker;
        if (!speaker.isPidCertain) {
            const auto logged = m_firstLoggedOfHost.find(placed.origin());
            return logged == m_firstLoggedOfHost.end() ? nullptr : logged->second;
        }

        const auto [first, last] = m_draftsByPid.equal_range(speaker.pid);
        for (Draft* draft : std::ranges::subrange(first, last) | std::views::values) {
            if (!isOfAnotherProcess(*draft, placed))
                return draft;
        }
        return nullptr;
    }

    std::deque<Draft> m_drafts;                 ///< A deque, so that the pointers below stay valid.
    std::map<std::string, Process> m_processes; ///< By `PlacedRecord::process`.

    /// By chip, serial number, unit and program counters. It finds the fault whose report a console prints again.
    std::multimap<std::string, Draft*> m_draftsByReport;
    /// By process and task. It finds the fault whose kernel line its own process prints again.
    std::map<std::string, Draft*> m_draftsByKernelLine;
    /// By task alone. It finds the fault whose kernel line comes through another process, such as a launcher.
    std::multimap<std::string, Draft*> m_draftsByTaskText;
    /// By stream and task, for register dumps. It is filled when the first dump comes.
    std::multimap<std::pair<std::optional<std::int64_t>, std::optional<std::int64_t>>, Draft*> m_draftsByTask;

    // These three find the fault for a loose line: by its pid, its file or its host.
    std::multimap<std::optional<std::int64_t>, Draft*> m_draftsByPid;
    std::map<std::string, Draft*> m_firstInFile;
    std::map<std::string, Draft*> m_firstLoggedOfHost;
};

} // namespace

std::vector<Fault> groupIntoFaults(const std::vector<LogContent>& files, const Progress& progress)
{
    FaultGrouper grouper;
    for (const PlacedRecord& placed : inReadingOrder(files)) {
        progress.throwIfCancelled();
        grouper.add(placed);
    }
    grouper.finishLines();

    for (const LogContent& file : files) {
        for (const Fault& dump : file.reportedFaults)
            grouper.addRegisterDump(dump, file.origin);
    }
    return grouper.takeFaults();
}

} // namespace faultline::failures
