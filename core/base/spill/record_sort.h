#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace faultline::inline base {

// Stable sorting for records with an integer `key()`. One may also have `comesBefore`, to order those of one key.
// Profiles are mostly in order already, and the standard library's sorts gain little from that.

template<typename Record>
[[gnu::always_inline]] inline bool recordPrecedes(const Record& left, const Record& right)
{
    if constexpr (requires { left.comesBefore(right); })
        return left.key() != right.key() ? left.key() < right.key() : left.comesBefore(right);
    else
        return left.key() < right.key();
}

/// By key alone, in one pass for each twelve bits in which the keys differ.
template<typename Record>
void radixSort(std::vector<Record>& records)
{
    constexpr int widestDigit = 12;
    const auto [lowest, highest] = std::ranges::minmax(records, {}, [](const Record& record) { return record.key(); });
    const auto distanceOf = [base = static_cast<std::uint64_t>(lowest.key())](const Record& record) {
        return static_cast<std::uint64_t>(record.key()) - base;
    };
    const int bits = static_cast<int>(std::bit_width(distanceOf(highest)));
    if (bits == 0)
        return;

    const int passes = (bits + widestDigit - 1) / widestDigit;
    const int digitBits = (bits + passes - 1) / passes;
    const std::size_t mask = (std::size_t{1} << digitBits) - 1;
    std::vector<Record> sorted(records.size());
    std::vector<std::size_t> places;
    for (int shift = 0; shift < bits; shift += digitBits) {
        places.assign(mask + 1, 0);
        for (const Record& record : records)
            ++places[distanceOf(record) >> shift & mask];
        std::size_t total = 0;
        for (std::size_t& place : places)
            total += std::exchange(place, total);
        for (const Record& record : records)
            sorted[places[distanceOf(record) >> shift & mask]++] = record;
        records.swap(sorted);
    }
}

/// Both halves are sorted. Only the part in which they overlap is moved.
template<typename Record>
void mergeHalves(std::span<Record> records, std::size_t middle, std::vector<Record>& buffer)
{
    const auto precedes = [](const Record& left, const Record& right) { return recordPrecedes(left, right); };
    auto right = records.begin() + static_cast<std::ptrdiff_t>(middle);
    if (!precedes(*right, *std::prev(right)))
        return;

    auto out = std::upper_bound(records.begin(), right, *right, precedes);
    buffer.assign(out, right);
    for (const Record& left : buffer) {
        while (right != records.end() && precedes(*right, left))
            *out++ = *right++;
        *out++ = left;
    }
}

/// Where the stretches that are in order begin, and then the size.
template<typename Record>
std::vector<std::size_t> boundsOfSortedStretches(const std::vector<Record>& records)
{
    std::vector<std::size_t> bounds = {0};
    for (std::size_t index = 1; index < records.size(); ++index) {
        if (recordPrecedes(records[index], records[index - 1]))
            bounds.push_back(index);
    }
    bounds.push_back(records.size());
    return bounds;
}

/// Whether most records lie near their place, so that merging moves few of them far. It looks at a sample.
template<typename Record>
bool isRoughlySorted(const std::vector<Record>& records)
{
    constexpr std::size_t distance = 61;
    std::size_t descents = 0;
    for (std::size_t index = distance; index < records.size(); index += distance)
        descents += records[index].key() < records[index - distance].key() ? 1 : 0;
    return descents <= 4 + records.size() / distance / 32;
}

/// Returns whether any record has moved.
template<typename Record>
bool sortRecords(std::vector<Record>& records)
{
    const bool needsRadixSort = !isRoughlySorted(records);
    if (needsRadixSort)
        radixSort(records);

    std::vector<std::size_t> bounds = boundsOfSortedStretches(records);
    const std::size_t stretches = bounds.size() - 1;
    std::vector<Record> buffer;
    for (std::size_t width = 1; width < stretches; width *= 2) {
        for (std::size_t first = 0; first + width < stretches; first += 2 * width) {
            const std::size_t begin = bounds[first];
            const std::size_t end = bounds[std::min(first + 2 * width, stretches)];
            mergeHalves(std::span(records).subspan(begin, end - begin), bounds[first + width] - begin, buffer);
        }
    }
    return needsRadixSort || stretches > 1;
}

} // namespace faultline::inline base
