#include "core/performance/snapshots/failed_allocation.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <cmath>

namespace faultline::performance {

namespace {

/// The figures of "NPU out of memory. Tried to allocate 2.00 GiB (NPU 0; 60.96 GiB total capacity; …)".
struct OomLine {
    std::int64_t bytes = 0;
    std::optional<std::int64_t> device;
    std::optional<std::int64_t> capacity;
    std::optional<std::int64_t> allocated;
    std::optional<std::int64_t> deviceFree;
};

/// The pattern captures a number and its unit.
std::optional<std::int64_t> sizeInLine(std::string_view line, const RE2& pattern)
{
    double number = 0;
    std::string unit;
    if (!RE2::PartialMatch(line, pattern, &number, &unit))
        return std::nullopt;
    const std::size_t power = std::string_view("bKMG").find(unit.front());
    return std::llround(std::ldexp(number, 10 * static_cast<int>(power)));
}

std::optional<OomLine> oomLineIn(std::string_view line)
{
    static const std::string size = R"((\d{1,8}(?:\.\d+)?) ?(bytes|[KMG]iB))";
    static const RE2 tried("Tried to allocate " + size, RE2::Latin1);
    static const RE2 capacity(size + " total capacity", RE2::Latin1);
    static const RE2 capacityOfGpu("total capacity of " + size, RE2::Latin1);
    static const RE2 allocated(size + " (?:already allocated|is allocated by PyTorch)", RE2::Latin1);
    static const RE2 free(size + " (?:is )?free", RE2::Latin1);
    static const RE2 device(R"([(. ][NG]PU (\d{1,4})\b)", RE2::Latin1);

    const std::optional<std::int64_t> bytes = sizeInLine(line, tried);
    if (!bytes)
        return std::nullopt;
    OomLine found{.bytes = *bytes,
                  .capacity = sizeInLine(line, capacity),
                  .allocated = sizeInLine(line, allocated),
                  .deviceFree = sizeInLine(line, free)};
    if (!found.capacity)
        found.capacity = sizeInLine(line, capacityOfGpu);
    if (std::int64_t number = 0; RE2::PartialMatch(line, device, &number))
        found.device = number;
    return found;
}

std::vector<OomLine> oomLinesOf(const Case& source, const Progress& progress)
{
    std::vector<OomLine> lines;
    const auto addLinesOf = [&lines](std::string_view text) {
        if (!contains(text, "Tried to allocate"))
            return;
        forEachLine(text, [&lines](std::string_view line) {
            if (const std::optional<OomLine> found = oomLineIn(line))
                lines.push_back(*found);
        });
    };
    for (const Bundle& bundle : source.bundles()) {
        for (const BundleFile& file : bundle.files) {
            progress.throwIfCancelled();
            for (const TextPiece& piece : file.pieces)
                addLinesOf(source.logText(bundle.source, piece));
        }
    }
    return lines;
}

/// The log rounds to two decimals, and the allocator to 2 MiB.
bool isAboutEqual(std::int64_t logged, std::int64_t recorded)
{
    return std::abs(logged - recorded) <= std::max<std::int64_t>(recorded / 50, 2 << 20);
}

std::optional<FailedAllocation> lastOomEventOf(const AllocatorHistory& history)
{
    constexpr std::int64_t allocationsOfAnExit = 20;
    std::int64_t laterAllocations = 0;
    for (EventIndex index = history.lastEvent(); index >= 0; --index) {
        const MemoryEvent& event = history.events[static_cast<std::size_t>(index)];
        laterAllocations += event.action == MemoryAction::Alloc ? 1 : 0;
        if (event.action != MemoryAction::OutOfMemory)
            continue;
        FailedAllocation failed{.event = index,
                                .bytes = event.bytes,
                                .stream = event.stream,
                                .stack = event.stack,
                                .isSurvived = laterAllocations > allocationsOfAnExit};
        if (history.freeAtOom.contains(index))
            failed.deviceFree = history.freeAtOom.at(index);
        return failed;
    }
    return std::nullopt;
}

} // namespace

std::optional<FailedAllocation> failedAllocationOf(const OpenCase& openCase, const AllocatorHistory& history,
                                                   Progress& progress)
{
    if (!history.pool.empty())
        return std::nullopt;

    std::optional<FailedAllocation> failed = lastOomEventOf(history);
    std::int64_t allocated = history.allocatedAt(failed ? failed->event : history.lastEvent());
    for (const MemorySegment& segment : history.finalSegments)
        allocated -= segment.pool == "workspace" ? segment.bytes : 0;

    const auto& lines =
        openCase.shared<std::vector<OomLine>>(progress, [&] { return oomLinesOf(openCase.source(), progress); });
    for (const OomLine& line : lines) {
        const bool fitsState = line.allocated ? isAboutEqual(*line.allocated, allocated) : failed.has_value();
        if (!fitsState || (line.device && line.device != history.device) ||
            (failed && !isAboutEqual(line.bytes, failed->bytes)))
            continue;
        if (!failed)
            failed = FailedAllocation{.event = history.lastEvent(), .bytes = line.bytes, .deviceFree = line.deviceFree};
        failed->capacity = line.capacity;
        break;
    }
    return failed;
}

} // namespace faultline::performance
