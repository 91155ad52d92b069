// A trace is imported in passes, since its metadata may stand after its events. Between two passes, the events wait in
// sorted runs.
//
//     1. trace_reader      parses pieces of the text into a `RawTrace`
//     2. edge_pairs        pairs begin and end events
//     3. trace_plan        decides what each process and thread stands for
//     4. trace_stretches   classifies and nests the slices, a stretch of time at a time, and shows them to
//        trace_slices      which moves them onto lanes, and to
//        trace_links       which turns flow events and connection ids into links

#include "importers/profile/trace/trace_import.h"

#include "core/base/files/compressed_file.h"
#include "core/base/units.h"
#include "importers/input/input_path.h"
#include "importers/profile/trace/edge_pairs.h"
#include "importers/profile/trace/trace_counters.h"
#include "importers/profile/trace/trace_preview.h"
#include "importers/profile/trace/trace_reader.h"
#include "importers/profile/trace/trace_slices.h"

namespace faultline::importers {

void TraceImport::showSample(const TraceContext& context)
{
    m_preview.emplace(*m_work.preview, m_work.builder);
    std::ignore = attempt([&] { m_preview->sample(m_files.front(), *m_trace); });
    m_preview->show(context);
}

TraceHeader TraceImport::readFiles(const TraceContext& context)
{
    const auto watch = [&](const TracePart& part) {
        if (m_preview) {
            m_preview->add(part);
            m_preview->show(context);
        }
    };

    TraceHeader header;
    for (const InputPath& input : m_files) {
        InputFile disk = InputFile::open(input.path, input.name);
        InputFile counted = disk.counted(m_work.progress);
        std::optional<Message> damage;
        InputFile file = decompressed(counted, damage);

        const bool wasWhole = header.isWhole;
        header = readTraceEvents(file, *m_trace, m_work, watch);
        m_work.progress.throwIfCancelled();
        header.isWhole &= wasWhole;
        if (damage)
            m_work.report.push_back({Severity::Warning, input.name, *damage});
    }
    return header;
}

void TraceImport::placeEvents(const TracePlan& plan, Nanos shift, KernelTable& kernels, CaptureInfo& info,
                              const Workers& workers)
{
    TraceStretches stretches(*m_trace, plan, shift, kernels, m_work.builder);
    TraceLinks links(plan, m_work.builder);
    TraceSlices slices(plan, kernels, m_work.builder);
    KinetoMemory memory(m_work.builder);
    stretches.forEach(workers.phase(0.7), [&](const TraceStretch& stretch) {
        links.addStretch(stretch);
        slices.addStretch(stretch);
        if (plan.isKineto)
            memory.addStretch(stretch);
    });
    m_trace->slices.discard();
    m_trace->points.discard();

    memory.addCounters();
    links.link(workers.phase(0.3));
    slices.finish(links.domains(), info, m_work.workers());

    if (stretches.droppedCount() > 0)
        report(Severity::Note,
               msg("tasks left out of their streams: %1. They are steps of collectives, and are shown there.")
                   .with(formatCount(stretches.droppedCount())));
    if (links.danglingCount() > 0)
        report(Severity::Note, msg("flows left out: %1. They lack one of their ends, or an event there.")
                                   .with(formatCount(links.danglingCount())));
}

bool TraceImport::read(const TraceContext& context, KernelTable& kernels, CaptureInfo& info, const Workers& placing)
{
    const std::size_t reportedBefore = m_work.report.size();
    TraceHeader header = readFiles(context);
    m_preview.reset();

    // Only the whole trace tells what a time of 0 means. Few traces have such events, so reading twice costs little.
    if (m_trace->outline.hasUntimedSlices()) {
        m_work.report.resize(reportedBefore);
        m_trace = std::make_unique<RawTrace>(m_work.builder);
        m_trace->skipsZero = true;
        header = readFiles(context);
    }
    pairEdges(*m_trace, m_files.front().name, m_work);

    const Nanos shift = context.shiftFor(m_trace->outline, header.baseTime);
    if (shift == 0 && header.isKineto && !header.isWhole && m_trace->outline.lastTime < longestUptime)
        report(Severity::Warning, msg("its base time was lost with its end, so its dates are wrong and it does not "
                                      "line up with other ranks. Durations are right."));

    const TracePlan plan = planTrace(m_trace->outline, m_work.builder, header.isKineto, context.device);
    placeTraceCounters(*m_trace, plan, shift, m_work.builder);
    placeEvents(plan, shift, kernels, info, placing);

    if (header.rank >= 0)
        info.rank = header.rank;
    if (header.host)
        info.host = header.host;
    info.chip = header.chip;
    return header.isWhole;
}

} // namespace faultline::importers
