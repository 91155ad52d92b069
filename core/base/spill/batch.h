#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace faultline::inline base {

/// Where the bytes of a record lie among those of its batch.
struct ByteSpan {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

/// A record with a member `ByteSpan args` carries any number of bytes.
template<typename Record>
concept CarriesBytes = requires(Record record) { record.args.offset; };

/// Records in memory, with the bytes that they carry.
template<typename Record>
struct Batch {
    std::vector<Record> records;
    ByteWriter bytes;

    /// Inline, so that the record is made in its place. Copying one that was just put together stalls the processor.
    [[gnu::always_inline]] void add(const Record& record)
    {
        if (records.size() == records.capacity())
            grow();
        records.emplace_back() = record;
    }

    [[gnu::always_inline]] void add(const Record& record, std::string_view args)
    {
        const ByteSpan span = store(args);
        add(record);
        records.back().args = span;
    }

    ByteSpan store(std::string_view text)
    {
        const std::uint32_t offset = checkedOffset(text.size());
        bytes.raw(text);
        return {offset, static_cast<std::uint32_t>(text.size())};
    }

    std::string_view textAt(ByteSpan span) const { return {bytes.bytes().data() + span.offset, span.size}; }

    std::string_view argsOf(const Record& record) const { return textAt(record.args); }

    [[gnu::noinline]] void grow()
    {
        constexpr std::size_t least = 16;
        records.reserve(std::max(least, 4 * records.size()));
    }

    /// Where `size` further bytes would start.
    std::uint32_t checkedOffset(std::size_t size) const
    {
        if (bytes.bytes().size() + size > UINT32_MAX)
            throw Error(msg("the arguments of events with one id or one time exceed the limit of 4 GiB"));
        return static_cast<std::uint32_t>(bytes.bytes().size());
    }
};

/// Walks sorted records, key by key.
template<typename Record>
class KeyCursor {
public:
    explicit KeyCursor(const Batch<Record>& batch) : m_rest(batch.records) {}

    bool atEnd() const { return m_rest.empty(); }

    std::span<const Record> nextGroup() { return groupOf(m_rest.front().key()); }

    /// The records of this key. Those of lower keys are passed over, and each group is given out once.
    std::span<const Record> groupOf(std::int64_t key)
    {
        while (!m_rest.empty() && m_rest.front().key() < key)
            m_rest = m_rest.subspan(1);

        std::size_t count = 0;
        while (count < m_rest.size() && m_rest[count].key() == key)
            ++count;
        const std::span<const Record> group = m_rest.first(count);
        m_rest = m_rest.subspan(count);
        return group;
    }

private:
    std::span<const Record> m_rest;
};

} // namespace faultline::inline base
