#include "importers/lanes/preview.h"

#include "core/base/result.h"

namespace faultline::importers {

std::vector<PreviewSlice> deepestNestsOf(std::span<const PreviewSlice> slices)
{
    constexpr std::size_t deepestKept = 256;

    std::vector<const PreviewSlice*> sorted;
    for (const PreviewSlice& slice : slices)
        sorted.push_back(&slice);
    std::ranges::sort(sorted, opensBefore, &PreviewSlice::time);
    sorted.erase(std::ranges::unique(sorted, {}, &PreviewSlice::time).begin(), sorted.end());

    struct Nests {
        std::vector<const PreviewSlice*> open;
        std::vector<const PreviewSlice*> deepest;
    };

    std::map<StringId, Nests> categories;
    for (const PreviewSlice* slice : sorted) {
        Nests& nests = categories[slice->category];
        std::erase_if(nests.open, [&](const PreviewSlice* open) { return open->time.end <= slice->time.begin; });
        if (nests.open.size() < deepestKept)
            nests.open.push_back(slice);
        if (nests.open.size() > nests.deepest.size())
            nests.deepest = nests.open;
    }

    std::vector<PreviewSlice> kept;
    for (const auto& [category, nests] : categories) {
        for (const PreviewSlice* slice : nests.deepest) {
            if (kept.size() < deepestKept)
                kept.push_back(*slice);
        }
    }
    return kept;
}

void Preview::showIfDue(const std::function<void(CaptureBuilder&)>& fill)
{
    using Clock = std::chrono::steady_clock;
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    const Clock::time_point start = Clock::now();
    if (!lock || start < m_due)
        return;

    Result<EncodedCapture> capture = attempt([&] {
        CaptureBuilder builder;
        fill(builder);
        const Progress unwatched;
        return builder.seal(m_info, {1, unwatched});
    });

    // Previews may take a tenth of one thread's time.
    constexpr std::chrono::milliseconds shortestPause(400);
    const Clock::duration cost = Clock::now() - start;
    m_due = start + 10 * cost;
    if (!capture || capture->tracks.empty())
        return;

    m_due = start + std::max<Clock::duration>(shortestPause, 10 * cost);
    m_listener(std::move(*capture));
}

} // namespace faultline::importers
