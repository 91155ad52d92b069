#pragma once

#include "core/case/building/capture_builder.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <iterator>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace faultline::importers {

/// Shows some of the slices of a capture that is still being read. Thread-safe.
class Preview {
public:
    using Listener = std::function<void(EncodedCapture)>;

    explicit Preview(Listener listener) : m_listener(std::move(listener)) {}

    /// Before the first picture: the label and the rank.
    void describe(const CaptureInfo& info) { m_info = {.label = info.label, .host = info.host, .rank = info.rank}; }

    /// Makes a capture of what `fill` adds, unless the last one is too recent. A preview that fails is passed over.
    void showIfDue(const std::function<void(CaptureBuilder&)>& fill);

private:
    Listener m_listener;
    CaptureInfo m_info;
    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_due;
};

struct PreviewSlice {
    TimeRange time;
    std::string name;
    SliceKind kind = SliceKind::Other;
    StringId category = StringId::Empty; ///< This and the arguments tell the kind of a trace's event.
    std::string args;
};

/// Of each `count * stride` neighbours, the `count` longest. A slice is no shorter than those inside it, so what is
/// left nests as before.
template<typename Slice>
std::vector<const Slice*> longestAmong(std::span<const Slice> slices, std::size_t stride)
{
    constexpr std::size_t count = 16;
    std::vector<const Slice*> kept;
    std::vector<const Slice*> group;
    for (std::size_t first = 0; first < slices.size(); first += count * stride) {
        group.clear();
        for (const Slice& slice : slices.subspan(first, std::min(count * stride, slices.size() - first)))
            group.push_back(&slice);

        const auto end = group.begin() + static_cast<std::ptrdiff_t>((group.size() + stride - 1) / stride);
        std::ranges::nth_element(group, end, std::greater(), [](const Slice* slice) { return slice->time.length(); });
        std::sort(group.begin(), end);
        kept.insert(kept.end(), group.begin(), end);
    }
    return kept;
}

/// For each category, the slices that are open at the moment when the most are.
std::vector<PreviewSlice> deepestNestsOf(std::span<const PreviewSlice> slices);

/// The slices of a preview, by lane. Whenever there are too many, the fuller lanes lose their shorter half.
/// They keep their deepest nest, so that no lane loses a row and moves the others. Thread-safe.
template<typename Lane>
class ThinnedLanes {
public:
    /// `convert` makes a `PreviewSlice` of each slice that is kept.
    template<typename Slice, typename Convert>
    void add(const Lane& lane, std::span<const Slice> slices, const Convert& convert)
    {
        constexpr std::size_t mostSlices = 100'000;
        std::unique_lock lock(m_mutex);
        Kept& own = m_lanes[lane];
        const std::size_t stride = own.stride;
        lock.unlock();
        const std::vector<const Slice*> kept = longestAmong(slices, stride);

        lock.lock();
        for (const Slice* slice : kept)
            own.slices.push_back(convert(*slice));
        m_count += kept.size();
        if (m_count > mostSlices + 2 * m_lanes.size())
            halve();
    }

    /// Without repeats, since a part of the file may be read twice.
    std::map<Lane, std::vector<PreviewSlice>> distinct() const
    {
        std::unique_lock lock(m_mutex);
        std::map<Lane, std::vector<PreviewSlice>> lanes;
        for (const auto& [lane, kept] : m_lanes) {
            lanes[lane] = kept.slices;
            std::ranges::copy(kept.deepest, std::back_inserter(lanes[lane]));
        }
        lock.unlock();

        for (auto& [lane, slices] : lanes) {
            std::ranges::stable_sort(slices, opensBefore, &PreviewSlice::time);
            const auto repeats = std::ranges::unique(slices, {}, &PreviewSlice::time);
            slices.erase(repeats.begin(), repeats.end());
        }
        return lanes;
    }

private:
    struct Kept {
        std::vector<PreviewSlice> slices;
        std::vector<PreviewSlice> deepest;
        std::size_t stride = 1; ///< One in so many is kept.
    };

    void halve()
    {
        constexpr std::size_t widestStride = std::size_t{1} << 20;
        const std::size_t mean = m_count / m_lanes.size();
        for (auto& [lane, kept] : m_lanes) {
            if (kept.slices.size() < mean)
                continue;

            std::vector<PreviewSlice> half;
            for (const PreviewSlice* slice : longestAmong<PreviewSlice>(kept.slices, 2))
                half.push_back(*slice);
            m_count -= kept.slices.size() - half.size();
            std::ranges::move(kept.deepest, std::back_inserter(kept.slices));
            kept = {.slices = std::move(half),
                    .deepest = deepestNestsOf(kept.slices),
                    .stride = std::min(widestStride, 2 * kept.stride)};
        }
    }

    mutable std::mutex m_mutex;
    std::map<Lane, Kept> m_lanes;
    std::size_t m_count = 0;
};

} // namespace faultline::importers
