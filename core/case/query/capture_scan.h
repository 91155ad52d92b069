#pragma once

#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/case/file/slice_reader.h"

namespace faultline::inline cases {

using MaybeNumber = std::optional<std::int64_t>;
using LaneTest = std::function<bool(const Track&)>;

/// In place of the index of a slice that there is not.
constexpr std::uint32_t noSlice = UINT32_MAX;

/// Where a block of slices lies in its capture.
struct BlockPlace {
    std::uint32_t track = 0;
    std::uint32_t depth = 0;
    std::uint32_t number = 0;
    std::uint32_t count = 0;
};

/// The slices of one block, in time order. Their arguments and links are read when first asked for.
class ScannedBlock {
public:
    ScannedBlock(const Case& source, CaptureId capture, BlockPlace place);

    const BlockPlace& place() const { return m_place; }

    std::span<const Bar> bars() const { return m_bars->bars; }

    std::uint32_t indexOf(const Bar& bar) const { return m_place.number * blockCapacity + placeOf(bar); }

    ByteReader argsOf(const Bar& bar);
    std::uint32_t parentOf(const Bar& bar);

    /// The bars must be asked for in their order.
    std::span<const StoredLink> linksOf(const Bar& bar);

private:
    std::uint32_t placeOf(const Bar& bar) const { return static_cast<std::uint32_t>(&bar - m_bars->bars.data()); }

    const RelationBlock& relations();

    const Case& m_case;
    CaptureId m_capture;
    BlockPlace m_place;
    std::shared_ptr<const BarBlock> m_bars;
    std::shared_ptr<const TextBlock> m_args;
    std::shared_ptr<const RelationBlock> m_relations;
    std::size_t m_nextLink = 0;
};

/// Long passes over one capture, which leave the block cache alone. For one thread at a time.
class CaptureScan {
public:
    /// `threads` is how many it may keep busy.
    CaptureScan(const Case& source, const Capture& capture, const Progress& progress,
                std::size_t threads = availableThreads())
        : m_capture(capture), m_progress(progress), m_threads(threads), m_reader(source)
    {}

    const Case& source() const { return m_reader.source(); }

    const Capture& capture() const { return m_capture; }

    std::size_t threads() const { return m_threads; }

    SliceReader& reader() { return m_reader; }

    SliceId idOf(std::uint32_t index) const { return {m_capture.id, index}; }

    Slice slice(std::uint32_t index) { return m_reader.slice(idOf(index)); }

    /// Valid as long as the scan is.
    const std::string& text(StringId id);

    /// Lane by lane, and row by row from the top.
    std::vector<BlockPlace> blocksOf(const LaneTest& isWanted, TimeRange range = TimeRange::everything()) const;

    /// Any thread may call this. Throws if the work was cancelled.
    ScannedBlock open(BlockPlace place) const;

    /// Calls `visit(block, bar)` for each slice of these lanes that touches the range.
    template<typename Visit>
    void forEachBar(const LaneTest& isWanted, TimeRange range, const Visit& visit) const
    {
        for (const BlockPlace place : blocksOf(isWanted, range)) {
            ScannedBlock block = open(place);
            for (const Bar& bar : block.bars()) {
                if (range.touches({bar.start, bar.end}))
                    visit(block, bar);
            }
        }
    }

private:
    const Capture& m_capture;
    const Progress& m_progress;
    std::size_t m_threads;
    SliceReader m_reader;
    std::unordered_map<StringId, std::string> m_texts;
};

/// Works on the captures side by side, and returns the results in their order.
template<typename Work>
auto mapCaptures(const Case& source, const std::vector<const Capture*>& captures, Progress& progress, const Work& work)
{
    const std::size_t threadsEach =
        std::max<std::size_t>(1, availableThreads() / std::max<std::size_t>(1, captures.size()));
    std::vector<std::invoke_result_t<Work, CaptureScan&>> results(captures.size());
    progress.expect(captures.size());
    forEachInParallel(captures.size(), availableThreads(), [&](std::size_t index) {
        CaptureScan scan(source, *captures[index], progress, threadsEach);
        results[index] = work(scan);
        progress.advance(1);
    });
    return results;
}

/// What a name means, worked out once for each name.
template<typename Meaning>
class NameMeanings {
public:
    NameMeanings(CaptureScan& scan, std::function<Meaning(const std::string&)> interpret)
        : m_scan(scan), m_interpret(std::move(interpret))
    {}

    Meaning operator()(StringId name)
    {
        const auto number = static_cast<std::size_t>(name);
        if (number < m_meanings.size() && m_meanings[number])
            return *m_meanings[number];

        const Meaning meaning = m_interpret(m_scan.reader().text(m_scan.capture().id, name));
        if (number < maxRemembered) {
            m_meanings.resize(std::max(m_meanings.size(), number + 1));
            m_meanings[number] = meaning;
        }
        return meaning;
    }

private:
    static constexpr std::size_t maxRemembered = std::size_t{1} << 24;

    CaptureScan& m_scan;
    std::function<Meaning(const std::string&)> m_interpret;
    std::vector<std::optional<Meaning>> m_meanings;
};

/// Picks a few arguments out of a slice's list.
class ArgPicker {
public:
    /// The arguments are then asked for by their position in `keys`.
    ArgPicker(const Capture& capture, const std::vector<std::string_view>& keys);

    void read(ByteReader args);

    /// Empty if the slice lacks it.
    StringId text(std::size_t position) const;
    MaybeNumber integer(std::size_t position) const;

private:
    std::vector<std::size_t> m_positions; ///< By key of the capture.
    std::vector<std::optional<StoredValue>> m_values;
};

} // namespace faultline::inline cases
