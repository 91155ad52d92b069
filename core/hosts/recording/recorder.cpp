#include "core/hosts/recording/recorder.h"

#include "core/base/result.h"
#include "core/hosts/recording/collector/frame_writer.h"

#include <fmt/format.h>

namespace faultline::hosts {

namespace {

constexpr std::size_t maxProcesses = 512;
constexpr std::int64_t maxRecordsForWindow = 4'000'000;
constexpr std::int64_t maxRecordsBounded = 100'000'000;

std::shared_ptr<const std::string> storedFacts(std::uint32_t pid, const std::string& lines)
{
    return std::make_shared<const std::string>(wire::packed(wire::textFrame(wire::FrameType::Facts, pid, lines)));
}

} // namespace

Recorder::Process& Recorder::processOf(std::uint32_t pid)
{
    if (m_processes.contains(pid))
        return m_processes[pid];
    if (m_processes.size() == maxProcesses)
        throw Error(msg("More than %1 processes have made records, which is the limit.").with(maxProcesses));

    Process& process = m_processes[pid];
    if (pid != 0)
        ++m_counts.processes;
    process.path = m_request.folder / (pid == 0 ? fmt::format("readings-{}.flrec", m_request.token)
                                                : fmt::format("process-{}-{}.flrec", pid, m_request.token));
    process.facts = {storedFacts(pid, fmt::format("domains={}\nexcluded_domains={}", fmt::join(m_request.domains, ","),
                                                  fmt::join(m_request.excludedDomains, ",")))};
    return process;
}

/// A file starts with the facts so far.
void Recorder::write(Process& process, std::string_view bytes)
{
    if (!process.file.is_open()) {
        process.file.open(process.path, std::ios::binary);
        process.file << wire::recordingMark;
        for (const auto& facts : process.facts)
            process.file << *facts;
    }
    process.file << bytes << std::flush;
    if (!process.file)
        throw Error(
            msg("%1: cannot be written: %2.").with(process.path.string(), std::generic_category().message(errno)));
}

void Recorder::add(const wire::Frame& frame)
{
    const wire::FrameHeader& header = frame.header();
    const HeldFrame held{std::make_shared<const std::string>(wire::packed(frame.bytes())), Clock::now(),
                         header.records};

    const std::scoped_lock lock(m_mutex);
    Process& process = processOf(header.process);
    if (header.process != 0)
        m_counts.records += held.records;
    m_counts.dropped += static_cast<std::int64_t>(header.dropped);
    if (!m_request.lastSeconds && !m_hasFailed) {
        m_hasFailed = true; // It stays so if `write` throws.
        write(process, *held.bytes);
        m_hasFailed = false;
    }

    if (header.type == wire::FrameType::Facts) {
        process.facts.push_back(held.bytes);
        return;
    }
    FrameQueue& queue = header.type == wire::FrameType::Marks ? process.marks : process.records;
    queue.frames.push_back(held);
    queue.records += held.records;
    forgetOld(process, held.arrival);
}

/// Time counts from a process's own last frame, so one that has crashed or hangs keeps what led up to that.
void Recorder::forgetOld(Process& process, Clock::time_point now) const
{
    const std::int64_t budget = (m_request.lastSeconds ? maxRecordsBounded : maxRecordsForWindow) /
                                std::max<std::int64_t>(1, m_counts.processes);
    const Clock::time_point oldest = now - m_request.lastSeconds.value_or(std::chrono::hours(1));
    for (FrameQueue* queue : {&process.records, &process.marks}) {
        while (!queue->frames.empty() && (queue->records > budget || queue->frames.front().arrival < oldest)) {
            queue->records -= queue->frames.front().records;
            process.forgotten += queue->frames.front().records;
            queue->frames.pop_front();
        }
    }
}

void Recorder::finish()
{
    const std::scoped_lock lock(m_mutex);
    for (auto& [pid, process] : m_processes) {
        if (m_request.lastSeconds) {
            write(process,
                  process.forgotten > 0 ? *storedFacts(pid, fmt::format("forgotten={}", process.forgotten)) : "");
            for (const FrameQueue* queue : {&process.marks, &process.records}) {
                for (const HeldFrame& frame : queue->frames)
                    write(process, *frame.bytes);
            }
        }
        process.file.close();
    }
}

Recorder::Counts Recorder::counts() const
{
    const std::scoped_lock lock(m_mutex);
    return m_counts;
}

Recorder::Frames Recorder::newest(std::int64_t maxRecords, Clock::duration reach) const
{
    const std::scoped_lock lock(m_mutex);
    const std::int64_t share = maxRecords / std::max<std::int64_t>(1, m_counts.processes);
    Frames frames;
    for (const auto& [pid, process] : m_processes) {
        if (pid == 0)
            continue;

        auto& own = frames.emplace_back(process.facts);
        const auto take = [&own](const FrameQueue& queue, std::int64_t budget, Clock::duration age) {
            auto first = queue.frames.end();
            while (first != queue.frames.begin() && budget > 0 &&
                   queue.frames.back().arrival - std::prev(first)->arrival <= age) {
                --first;
                budget -= first->records;
            }
            std::transform(first, queue.frames.end(), std::back_inserter(own), std::mem_fn(&HeldFrame::bytes));
        };
        take(process.records, share, reach);
        take(process.marks, share / 2, reach + std::chrono::minutes(1));
    }
    return frames;
}

} // namespace faultline::hosts
