#include "core/performance/snapshots/snapshot_verdict.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/file/dataset_row.h"
#include "core/performance/snapshots/failed_allocation.h"
#include "core/performance/snapshots/memory_holders.h"
#include "core/performance/snapshots/memory_replay.h"
#include "core/performance/snapshots/snapshot_records.h"

namespace faultline::performance {

namespace {

/// The unused part of the reserved memory, as one request sees it.
struct CachedMemory {
    std::int64_t reserved = 0;
    std::int64_t free = 0;
    std::int64_t freeInReach = 0; ///< On the request's stream, and outside the pools of graphs.
    std::int64_t largestInReach = 0;
    bool isExpandable = false;
    std::vector<const MemoryBlock*> pins; ///< Those that keep a mostly free segment from going back. Sorted.
};

CachedMemory cachedMemoryAt(const AllocatorHistory& history, EventIndex event, std::optional<std::int64_t> stream)
{
    CachedMemory cached;
    for (const SegmentState& state : segmentsAt(history, event)) {
        cached.reserved += state.segment.bytes;
        cached.free += state.freeBytes();
        cached.isExpandable |= state.segment.isExpandable;
        if (state.segment.pool.starts_with("private") || (stream && state.segment.stream != *stream))
            continue;
        cached.freeInReach += state.freeBytes();
        cached.largestInReach = std::max(cached.largestInReach, state.largestFree);
        if (state.freeBytes() > state.activeBytes)
            cached.pins.insert(cached.pins.end(), state.blocks.begin(), state.blocks.end());
    }
    std::ranges::sort(cached.pins);
    return cached;
}

std::vector<document::EvidenceBar> barsOfHolders(std::span<const MemoryHolder> holders)
{
    constexpr std::size_t maxBars = 5;
    std::vector<document::EvidenceBar> bars;
    for (const MemoryHolder& holder : holders.first(std::min(maxBars, holders.size())))
        bars.push_back({.label = holder.name,
                        .value = static_cast<double>(holder.bytes),
                        .text = verbatim(sizeText(holder.bytes))});
    return bars;
}

class AllocatorJudge {
public:
    AllocatorJudge(const OpenCase& openCase, const AllocatorHistory& history, Progress& progress)
        : m_source(openCase.source()),
          m_progress(progress),
          m_history(history),
          m_failed(failedAllocationOf(openCase, history, progress)),
          m_growth(growthOf(history)),
          m_event(m_failed ? m_failed->event : history.peak.value_or(history.lastEvent())),
          m_allocated(history.allocatedAt(m_event)),
          m_cached(cachedMemoryAt(history, m_event, m_failed ? m_failed->stream : std::nullopt))
    {}

    document::Answer judge()
    {
        m_answer.subject = m_history.id;
        if (m_failed)
            explainFailure(*m_failed);
        if (leaks() && !has("leak"))
            addLeak(document::Tone::Warning);
        if (!m_failed)
            checkCache();
        if (!has("does_not_fit") && m_allocated > 0)
            addHolders();

        m_answer.verdict = verdict();
        addFigures();
        addNotes();
        return std::move(m_answer);
    }

private:
    bool has(const std::string& id) const
    {
        return std::ranges::count(m_answer.findings, id, &document::Answer::Finding::id) > 0;
    }

    /// Such as a list of losses: it is listed, but is no finding until it takes a MiB in each step, or 1% in all.
    bool leaks() const
    {
        const std::int64_t total = m_growth.totalBytes();
        return total > 0 && (m_growth.perStep(total) >= 1 << 20 || total * 100 >= m_allocated);
    }

    std::string settingsVariable() const
    {
        return m_history.isOnGpu ? "PYTORCH_CUDA_ALLOC_CONF" : "PYTORCH_NPU_ALLOC_CONF";
    }

    document::Span buttonTo(const Message& title, const std::string& view) const
    {
        return document::button(title,
                                Location{.page = "snapshot",
                                         .choices = {{"id", std::to_string(m_history.id)},
                                                     {"view", view},
                                                     {"event", std::to_string(std::max<EventIndex>(m_event, 0))}}});
    }

    void explainFailure(const FailedAllocation& failed)
    {
        const document::Tone tone = failed.isSurvived ? document::Tone::Warning : document::Tone::Fault;
        const std::int64_t deviceFree = failed.deviceFree.value_or(0);
        const std::int64_t ownShare = m_cached.reserved + deviceFree;
        const std::int64_t needed = m_allocated + failed.bytes;
        const bool isHeldByOthers =
            failed.capacity && failed.deviceFree && ownShare * 4 < *failed.capacity * 3 && needed < *failed.capacity;
        if (failed.bytes <= deviceFree / 2)
            addLimit(tone, failed);
        else if (isHeldByOthers)
            addOtherHolders(tone, *failed.capacity - ownShare);
        else if (leaks() && m_growth.totalBytes() + m_cached.free + deviceFree >= failed.bytes &&
                 m_growth.totalBytes() >= m_cached.free)
            addLeak(tone);
        else if (m_cached.free + deviceFree < failed.bytes || m_cached.free * 50 < m_cached.reserved)
            addDoesNotFit(tone, failed);
        else if (m_cached.freeInReach + deviceFree < failed.bytes)
            addOutOfReach(tone);
        else
            addFragmentation(tone, failed);
    }

    void addLimit(document::Tone tone, const FailedAllocation& failed)
    {
        m_answer.add(
            "limited",
            {.tone = tone,
             .title = msg("The device had room, so a limit stopped the request"),
             .text = msg("The request was for %1, and the driver still had %2.")
                         .with(sizeText(failed.bytes), sizeText(failed.deviceFree.value_or(0))),
             .fix = msg(
                 "Look for set_per_process_memory_fraction in the program, and for a memory quota of its container.")});
    }

    void addOtherHolders(document::Tone tone, std::int64_t bytes)
    {
        m_answer.add("held_by_others",
                     {.tone = tone,
                      .title = msg("Something besides PyTorch holds much of the device"),
                      .text = msg("PyTorch had reserved only %1. Another process, HCCL or the runtime held %2.")
                                  .with(sizeText(m_cached.reserved), sizeText(bytes)),
                      .bars = barsOfHolders(components()),
                      .fix = msg("Look for other processes with npu-smi info. If there are none, lower HCCL_BUFFSIZE: "
                                 "each process group takes twice that size.")});
    }

    std::vector<MemoryHolder> components() const
    {
        std::map<std::string, std::int64_t> largest;
        forEachRowOf(m_source, memoryComponentSchema(), m_progress, [&](CaptureId, DatasetRow& row) {
            if (row.integer() != m_history.device)
                return;
            std::int64_t& bytes = largest[row.text()];
            bytes = std::max(bytes, row.upTo(largestMemoryBlock).value_or(0));
        });

        std::vector<MemoryHolder> holders;
        for (const auto& [name, bytes] : largest)
            holders.push_back({.name = verbatim(name), .bytes = bytes});
        std::ranges::stable_sort(holders, std::greater(), &MemoryHolder::bytes);
        return holders;
    }

    void addLeak(document::Tone tone)
    {
        std::vector<MemoryHolder> holders;
        for (const MemoryGrowth::Grower& grower : m_growth.growers)
            holders.push_back({.name = m_history.stackOf(grower.stack).owner, .bytes = grower.bytes});
        const std::int64_t total = m_growth.totalBytes();
        m_answer.add(
            "leak",
            {.tone = tone,
             .title = msg("Memory grows by %1 in every step").with(sizeText(m_growth.perStep(total))),
             .text = msg("In the last %1 steps alone, %2 was allocated and never freed. Most of it comes from %3.")
                         .with(m_growth.steps.size() - 1, sizeText(total), holders.front().name),
             .bars = barsOfHolders(holders),
             .fix = msg("Find what keeps that tensor, such as a list of losses or outputs, and keep .item() or "
                        ".detach().cpu() in its place. A KV cache grows like this by design."),
             .buttons = {buttonTo(msg("Show what grows"), "growth")}});
    }

    void addDoesNotFit(document::Tone tone, const FailedAllocation& failed)
    {
        const std::vector<MemoryHolder> modules = holdersAt(m_history, HolderKind::Module, m_event);
        const bool isRequestHuge = failed.bytes > m_allocated;
        const Message tooMuch = failed.capacity ? msg("The job needs more memory than the device has")
                                                : msg("The job needs more memory than PyTorch could get");
        m_answer.add(
            "does_not_fit",
            {.tone = tone,
             .title = isRequestHuge ? msg("One tensor is too large for the device") : tooMuch,
             .text = msg("Tensors held %1, and %2 more was requested. Only %3 was unused.")
                         .with(sizeText(m_allocated), sizeText(failed.bytes),
                               sizeText(m_cached.free + failed.deviceFree.value_or(0))),
             .bars = barsOfHolders(modules),
             .fix = isRequestHuge
                        ? msg("Check the shape of that tensor, and compute it in chunks or with a fused operator.")
                        : adviceOnHolders(modules),
             .buttons = {buttonTo(msg("Show what holds it"), "stack")}});
    }

    static Message adviceOnHolders(const std::vector<MemoryHolder>& modules)
    {
        std::int64_t ofForward = 0;
        std::int64_t ofState = 0;
        std::int64_t unknown = 0;
        for (const MemoryHolder& module : modules) {
            if (module.name.isVerbatim)
                ofForward += module.bytes;
            else if (module.name == msg("Optimizer") || module.name == msg("Weights and buffers"))
                ofState += module.bytes;
            else
                unknown += module.bytes;
        }
        if (ofForward > ofState + unknown)
            return msg("Most of it is activations. Lower the micro-batch size or the sequence length, or turn on "
                       "recomputation (gradient checkpointing).");
        if (ofState > ofForward + unknown)
            return msg("Most of it is weights and the optimizer's state. Shard them with FSDP, ZeRO or more tensor "
                       "parallelism; a smaller batch will not help much.");
        return msg("Lower the batch size or the sequence length, or shard or recompute more.");
    }

    void addOutOfReach(document::Tone tone)
    {
        m_answer.add(
            "other_pools",
            {.tone = tone,
             .title = msg("The free memory belongs to other streams or to graphs"),
             .text = msg("%1 was reserved and unused, but only %2 of it could serve this stream.")
                         .with(sizeText(m_cached.free), sizeText(m_cached.freeInReach)),
             .fix = msg("Capture fewer graph sizes or let the graphs share one pool, and allocate on one stream."),
             .buttons = {buttonTo(msg("Show the segments"), "segment")}});
    }

    Message adviceOnFragments() const
    {
        if (m_cached.isExpandable)
            return msg("Expandable segments are on already. Pad the inputs to a few fixed lengths, and allocate "
                       "long-lived tensors before the first step.");
        return msg("Set %1=expandable_segments:True.").with(settingsVariable());
    }

    void addFragmentation(document::Tone tone, const FailedAllocation& failed)
    {
        const auto isPin = [this](const MemoryBlock& block) {
            return std::ranges::binary_search(m_cached.pins, &block);
        };
        const std::vector<MemoryHolder> pins = holdersAmong(m_history, HolderKind::Line, isPin);
        Message text =
            msg("%1 was reserved and unused, but the largest free block had %2, and the request was for %3.")
                .with(sizeText(m_cached.freeInReach), sizeText(m_cached.largestInReach), sizeText(failed.bytes));
        if (!pins.empty())
            text = msg("%1 These tensors keep the segments from going back to the driver:").with(text);
        m_answer.add("fragmentation", {.tone = tone,
                                       .title = msg("The memory is fragmented"),
                                       .text = text,
                                       .bars = barsOfHolders(pins),
                                       .fix = adviceOnFragments(),
                                       .buttons = {buttonTo(msg("Show the segments"), "segment")}});
    }

    void checkCache()
    {
        constexpr std::int64_t leastWaste = std::int64_t{1} << 30;
        if (!m_history.pool.empty() || !m_history.peak)
            return;
        const std::int64_t reserved = std::ranges::max(m_history.reserved);
        const bool hasGrown = reserved > m_history.reserved.front(); // Or an earlier peak may have needed it.
        if (!hasGrown || reserved - m_allocated < std::max(leastWaste, reserved / 4))
            return;
        m_answer.add("fragmentation",
                     {.tone = document::Tone::Warning,
                      .title = msg("Much more is reserved than is ever used"),
                      .text = msg("The allocator took %1 from the driver, but tensors never held more than %2.")
                                  .with(sizeText(reserved), sizeText(m_allocated)),
                      .fix = adviceOnFragments(),
                      .buttons = {buttonTo(msg("Show the segments"), "segment")}});
    }

    void addHolders()
    {
        const std::vector<MemoryHolder> lines = holdersAt(m_history, HolderKind::Line, m_event);
        const bool isPeak = m_history.peak == m_event && !m_failed;
        m_answer.add("holders",
                     {.title = isPeak ? msg("What holds the peak") : msg("What holds the memory"),
                      .text = msg("Tensors hold %1. These lines allocated most of it:").with(sizeText(m_allocated)),
                      .bars = barsOfHolders(lines),
                      .buttons = {buttonTo(msg("By call stack"), "stack"), buttonTo(msg("By module"), "module")}});
    }

    Message verdict() const
    {
        const Message cause = m_answer.findings.empty()
                                  ? Message()
                                  : m_answer.findings.front().card.title.wordsIn(document::Medium::Report);
        if (m_failed && m_failed->isSurvived)
            return msg("A request for %1 failed, but the program went on. %2.").with(sizeText(m_failed->bytes), cause);
        if (m_failed)
            return msg("It ran out of memory at a request for %1. %2.").with(sizeText(m_failed->bytes), cause);
        if (has("leak") || has("fragmentation"))
            return msg("%1.").with(cause);
        if (!m_history.peak)
            return msg("Tensors hold %1. The snapshot has no history, so its peak and its growth are unknown.")
                .with(sizeText(m_allocated));
        if (m_growth.steps.empty())
            return msg("The peak is %1. The history shows too few steps to tell whether memory leaks.")
                .with(sizeText(m_allocated));
        return msg("The peak is %1, and no leak shows in %2 steps.")
            .with(sizeText(m_allocated), m_growth.steps.size() - 1);
    }

    void addFigures()
    {
        std::vector<document::KeyFigure>& figures = m_answer.figures.figures;
        if (m_history.peak) {
            figures.push_back({.name = msg("Peak allocated"),
                               .value = verbatim(sizeText(std::ranges::max(m_history.allocated))),
                               .caption = msg("at event %1").with(*m_history.peak),
                               .definition = msg("The most that tensors held at one time.")});
        }
        figures.push_back({.name = msg("Allocated"),
                           .value = verbatim(sizeText(m_history.allocatedAt(m_history.lastEvent()))),
                           .caption = msg("at the end"),
                           .definition = msg("What tensors hold.")});
        if (!m_history.pool.empty())
            return;

        const Message moment = m_history.peak ? msg("at event %1").with(m_event) : msg("at the end");
        figures.push_back({.name = msg("Reserved"),
                           .value = verbatim(sizeText(m_cached.reserved)),
                           .caption = moment,
                           .definition = msg("What the allocator has taken from the driver.")});
        figures.push_back({.name = msg("Largest free block"),
                           .value = verbatim(sizeText(m_cached.largestInReach)),
                           .caption = moment,
                           .definition = msg("The largest request that needs nothing more from the driver.")});
    }

    void addNotes()
    {
        std::vector<Message>& notes = m_answer.notes;
        if (m_failed && m_failed->stack != 0)
            notes.push_back(msg("The request came from %1.").with(m_history.stackOf(m_failed->stack).owner));
        if (m_failed && !m_failed->capacity)
            notes.push_back(msg("A snapshot does not tell the size of the device. Add the job's log to learn whether "
                                "something besides PyTorch held memory."));
        if (!m_failed && !m_history.peak && contains(m_history.file, "oom"))
            notes.push_back(msg("The snapshot does not record a failed request. The job's log has it, and is used if "
                                "its device and its allocated memory fit this snapshot."));
        if (m_history.unmatchedCount > 0)
            notes.push_back(msg("Allocations that do not fit the final state, and are not counted: %1.")
                                .with(m_history.unmatchedCount));
        if (!m_history.pool.empty())
            notes.push_back(msg(
                "memscope records each pool by itself. Pools lie inside the blocks of HAL, so do not add them up."));
    }

    const Case& m_source;
    Progress& m_progress;
    const AllocatorHistory& m_history;
    std::optional<FailedAllocation> m_failed;
    MemoryGrowth m_growth;
    EventIndex m_event; ///< The failure, or else the peak, or else the end.
    std::int64_t m_allocated;
    CachedMemory m_cached;
    document::Answer m_answer;
};

} // namespace

document::Answer judgeAllocator(const OpenCase& openCase, const AllocatorHistory& history, Progress& progress)
{
    return AllocatorJudge(openCase, history, progress).judge();
}

} // namespace faultline::performance
