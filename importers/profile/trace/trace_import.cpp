#include "importers/profile/trace/trace_import.h"

#include "core/base/files/compressed_file.h"
#include "core/base/parallel.h"
#include "core/base/result.h"
#include "core/base/units.h"
#include "importers/profile/trace/event_kinds.h"
#include "importers/profile/trace/trace_counters.h"
#include "importers/profile/trace/trace_slices.h"

namespace faultline::importers {

// A trace is imported in passes, since its metadata may stand after its events:
//
//     1. trace_reader   parses the events, in the windows that event_windows cuts, into a `RawTrace`
//     2. raw_trace      pairs begin and end events, and nests the slices of each thread
//     3. trace_plan     decides what each process and thread stands for
//     4. event_kinds    decides what each slice is
//     5. trace_links    turns flow events and connection ids into links
//     6. trace_slices   moves the slices onto the lanes of the capture

namespace {

/// A time before this, in 1973, does not count from the epoch.
constexpr Nanos longestUptime = 100'000'000 * oneSecond;

void shiftTimes(RawTrace& trace, Nanos shift)
{
    if (shift < 0 || shift > latestTime - trace.lastTime)
        throw Error(msg("its base time (%1 ns) puts its events outside the years 1970 to 2096").with(shift));

    for (auto& [id, thread] : trace.threads) {
        for (RawSlice& slice : thread.slices)
            slice.time = {slice.time.begin + shift, slice.time.end + shift};
        for (FlowPoint& point : thread.flowPoints)
            point.time += shift;
    }
    for (auto& [id, samples] : trace.counters) {
        for (Sample& sample : samples)
            sample.time += shift;
    }
}

void pairAndNest(RawTrace& trace, const std::string& file, const ImportWork& work)
{
    const ArgKey unfinished = work.builder.key("unfinished");
    UnpairedEdges unpaired;
    std::vector<RawThread*> threads;
    for (auto& [id, thread] : trace.threads) {
        thread.pairEdges(trace.lastTime, unfinished, unpaired);
        threads.push_back(&thread);
    }
    forEachInParallel(threads.size(), work.threads,
                      [&](std::size_t thread) { threads[thread]->arrange(trace.hasRoundedDurations); });

    if (unpaired.begins > 0)
        work.report.push_back({Severity::Warning, file,
                               msg("events that begin and never end: %1. They last to the end of the trace, and have "
                                   "the argument \"unfinished\".")
                                   .with(formatCount(unpaired.begins))});
    if (unpaired.ends > 0)
        work.report.push_back(
            {Severity::Warning, file,
             msg("events left out: %1, since they end what never began.").with(formatCount(unpaired.ends))});
    if (unpaired.overlong > 0)
        work.report.push_back(
            {Severity::Warning, file,
             msg("events left out: %1, since they would last over a year.").with(formatCount(unpaired.overlong))});
}

TraceHeader readTraceFiles(const std::vector<InputPath>& files, RawTrace& trace, const ImportWork& work)
{
    TraceHeader header;
    for (const InputPath& input : files) {
        InputFile disk = InputFile::open(input.path, input.name);
        InputFile counted = disk.counted(work.progress);
        std::optional<Message> damage;
        InputFile file = decompressed(counted, damage);

        const bool wasWhole = header.isWhole;
        header = readTraceEvents(file, work.builder, work.threads, trace, work.report);
        work.progress.throwIfCancelled();
        header.isWhole &= wasWhole;
        if (damage)
            work.report.push_back({Severity::Warning, input.name, *damage});
    }
    return header;
}

} // namespace

bool importTrace(const std::vector<InputPath>& files, const TraceContext& context, KernelTable& kernels,
                 CaptureInfo& info, const ImportWork& work)
{
    const std::string& name = files.front().name;
    RawTrace trace;
    const TraceHeader header = readTraceFiles(files, trace, work);
    pairAndNest(trace, name, work);

    const bool countsFromBoot = context.bootTime && trace.lastTime < longestUptime;
    const Nanos shift = countsFromBoot ? *context.bootTime : header.baseTime;
    if (shift != 0)
        shiftTimes(trace, shift);

    else if (header.isKineto && !header.isWhole && trace.lastTime < longestUptime)
        work.report.push_back({Severity::Warning, name,
                               msg("its base time was lost with its end, so its dates are wrong and it does not line "
                                   "up with other ranks. Durations are right.")});

    const TracePlan plan = planTrace(trace, work.builder, header.isKineto, context.device);
    placeTraceCounters(trace, plan, work.builder, work.threads);
    const std::int64_t copies = classifySlices(plan, work.builder);
    if (copies > 0)
        work.report.push_back(
            {Severity::Note, name,
             msg("tasks left out of their streams: %1. They are steps of collectives, and are shown there.")
                 .with(formatCount(copies))});

    TraceLinks links = linkTraceSlices(plan, work.builder);
    if (links.dangling > 0)
        work.report.push_back({Severity::Note, name,
                               msg("flows left out: %1. They lack one of their ends, or an event there.")
                                   .with(formatCount(links.dangling))});

    placeTraceSlices(plan, std::move(links.links), kernels, work.builder, info, work.progress);
    if (header.rank >= 0)
        info.rank = header.rank;
    if (header.host)
        info.host = header.host;
    info.chip = header.chip;
    return header.isWhole;
}

} // namespace faultline::importers
