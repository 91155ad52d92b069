#pragma once

#include "importers/lanes/vendor_lanes.h"
#include "importers/profile/trace/trace_reader.h"

namespace faultline::importers {

/// What a "process" of a trace stands for.
enum class ProcessRole : std::uint8_t { Framework, Cann, Hardware, Communication, Overlap, Gpu, Other };

struct ProcessPlan {
    ProcessRole role = ProcessRole::Other;
    std::string name;
    bool isAscend = false; ///< A layer of the vendor's, with its spellings of "none".
    bool isOnDevice = false;
    Track layer; ///< What all its lanes have in common.
};

struct ThreadPlan {
    const RawThread* raw = nullptr;
    const ProcessPlan* process = nullptr;
    MaybeId number;    ///< Of the thread, stream or plane.
    std::string group; ///< Of collectives.
    Track lane;        ///< For slices whose kind gives them no other.
};

/// Where the events of a trace belong. It points into the outline.
struct TracePlan {
    bool isKineto = false;
    std::map<TraceId, ProcessPlan> processes;
    std::vector<ThreadPlan> threads;
    std::vector<std::uint32_t> placesOfThreads; ///< By `RawThread::number`.
};

/// `device` serves where an Ascend trace does not say which one it is of.
TracePlan planTrace(TraceOutline& trace, CaptureBuilder& builder, bool isKineto, MaybeId device);

/// The lane of a slice. `qualifier` is the domain of an MSTX event, or the group of a collective or of its step.
Track trackOfSlice(const TracePlan& plan, const ThreadPlan& thread, SliceKind kind, std::string_view qualifier);

/// The names of arguments that tell events apart.
struct TraceKeys {
    CaptureBuilder& builder;
    ArgKey taskType = builder.key("Task Type");
    ArgKey taskId = builder.key(argKey::taskId);
    ArgKey modelId = builder.key("Model Id");
    ArgKey connection = builder.key("connection_id");
    ArgKey apiMode = builder.key("Mode");
    ArgKey algorithm = builder.key("alg_type");
    ArgKey stepType = builder.key("task type");
    ArgKey stepStream = builder.key("stream id");
    ArgKey stepTask = builder.key("task id");
    ArgKey eventType = builder.key(argKey::eventType);
    ArgKey domain = builder.key("domain");
    ArgKey correlation = builder.key("correlation");
    ArgKey externalId = builder.key("External id");
    ArgKey processGroup = builder.key("Process Group Name");
    StringId notAvailable = builder.strings().intern("N/A");
    StringId defaultDomain = builder.strings().intern("default");

    /// Of an MSTX event with these arguments.
    StringId domainIn(std::string_view args) const
    {
        const StringId named = ArgList::textIn(args, domain).value_or(StringId::Empty);
        return named == StringId::Empty || named == notAvailable ? defaultDomain : named;
    }
};

/// For `trackOfSlice`, as far as a slice's own arguments tell it.
StringId qualifierOfLane(const TracePlan& plan, const TraceKeys& keys, SliceKind kind, std::string_view args);

} // namespace faultline::importers
