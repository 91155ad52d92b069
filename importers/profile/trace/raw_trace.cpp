#include "importers/profile/trace/raw_trace.h"

#include "core/base/result.h"
#include "core/base/units.h"
#include "importers/lanes/zero_time.h"

namespace faultline::importers {

namespace {

constexpr std::size_t maxTraceLanes = 100'000;

void takeIfGiven(StringId& value, StringId later)
{
    if (later != StringId::Empty)
        value = later;
}

void takeIfGiven(std::optional<std::int64_t>& value, std::optional<std::int64_t> later)
{
    if (later)
        value = later;
}

void checkLaneCount(std::size_t count)
{
    if (count > maxTraceLanes)
        throw Error(msg("it has more than %1 processes, threads or counters, which is the limit")
                        .with(formatCount(maxTraceLanes)));
}

template<typename Record>
void clearBatch(Batch<Record>& batch)
{
    batch.records.clear();
    batch.bytes.clear();
}

} // namespace

void TraceOutline::append(const TraceOutline& later)
{
    for (const auto& [id, process] : later.processes) {
        RawProcess& own = processes[id];
        takeIfGiven(own.name, process.name);
        takeIfGiven(own.label, process.label);
        takeIfGiven(own.sortIndex, process.sortIndex);
    }
    for (const auto& [id, thread] : later.threads) {
        RawThread& own = threads[id];
        own.number = thread.number;
        takeIfGiven(own.name, thread.name);
        takeIfGiven(own.sortIndex, thread.sortIndex);
        if (thread.first && (!own.first || opensBefore(thread.first->time, own.first->time)))
            own.first = thread.first;
    }
    processesWithCounters.insert(later.processesWithCounters.begin(), later.processesWithCounters.end());
    lastTime = std::max(lastTime, later.lastTime);
    lastMoment = std::max({lastMoment, later.lastMoment, lastTime});
    firstAfterZero = std::min(firstAfterZero, later.firstAfterZero);
    hasSlicesAtZero |= later.hasSlicesAtZero;
    hasRoundedDurations |= later.hasRoundedDurations;
}

bool TraceOutline::hasUntimedSlices() const
{
    return hasSlicesAtZero && firstAfterZero < latestTime && zeroMeansUnknown(firstAfterZero);
}

void TracePart::clear()
{
    outline = {};
    skipped = {};
    counters.clear();
    clearBatch(slices);
    clearBatch(edges);
    clearBatch(points);
}

std::uint32_t RawTrace::numberOf(const ThreadId& thread)
{
    const std::scoped_lock lock(m_mutex);
    const auto entry = m_threadNumbers.try_emplace(thread, static_cast<std::uint32_t>(m_threadNumbers.size())).first;
    checkLaneCount(m_threadNumbers.size());
    return entry->second;
}

void RawTrace::addEvents(std::size_t piece, TracePart& part)
{
    slices.add(piece, part.slices);
    edges.add(piece, part.edges);
    points.add(piece, part.points);
    for (auto& [id, samples] : part.counters) {
        std::unique_lock lock(m_mutex);
        std::shared_ptr<Series>& series = counters[id];
        if (!series)
            series = m_builder.newSeries();
        checkLaneCount(counters.size());
        lock.unlock();

        series->add(piece, samples);
    }
}

void RawTrace::addOutline(const TraceOutline& later)
{
    outline.append(later);
    checkLaneCount(outline.processes.size());
}

} // namespace faultline::importers
