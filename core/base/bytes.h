#pragma once

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace faultline::inline base {

/// Throws unless stored data keeps one of its invariants.
void checkStored(bool invariant);

/// Appends values in the encoding of all blocks: varints, and little-endian doubles.
class ByteWriter {
public:
    ByteWriter() = default;

    ByteWriter(const ByteWriter& other) : m_buffer(other.bytes()), m_size(other.m_size) {}

    ByteWriter(ByteWriter&& other) noexcept
        : m_buffer(std::move(other.m_buffer)), m_size(std::exchange(other.m_size, 0))
    {}

    ~ByteWriter() = default;

    ByteWriter& operator=(ByteWriter other) noexcept
    {
        std::swap(m_buffer, other.m_buffer);
        std::swap(m_size, other.m_size);
        return *this;
    }

    [[gnu::always_inline]] void number(std::uint64_t value)
    {
        char* at = roomFor(protozero::max_varint_length);
        m_size += static_cast<std::size_t>(protozero::add_varint_to_buffer(at, value));
    }

    void signedNumber(std::int64_t value) { number(protozero::encode_zigzag64(value)); }

    /// Writes the difference to `previous` and updates it. Differences wrap around.
    void delta(std::int64_t value, std::int64_t& previous)
    {
        signedNumber(
            static_cast<std::int64_t>(static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(previous)));
        previous = value;
    }

    void optionalDelta(std::optional<std::int64_t> value, std::int64_t& previous);

    void real(double value) { std::memcpy(extend(sizeof value).data(), &value, sizeof value); }

    void text(std::string_view value);

    void raw(std::string_view bytes) { bytes.copy(extend(bytes.size()).data(), bytes.size()); }

    /// Appends bytes that the caller fills in.
    std::span<char> extend(std::size_t size)
    {
        char* at = roomFor(size);
        m_size += size;
        return {at, size};
    }

    void reserve(std::size_t size) { roomFor(size); }

    void truncate(std::size_t size) { m_size = std::min(m_size, size); }

    void clear() { m_size = 0; }

    std::string_view bytes() const { return {m_buffer.data(), m_size}; }

private:
    [[gnu::always_inline]] char* roomFor(std::size_t size)
    {
        if (m_buffer.size() - m_size < size)
            grow(size);
        return m_buffer.data() + m_size;
    }

    void grow(std::size_t size);

    std::string m_buffer; ///< Longer than what is written, so that appending needs one test.
    std::size_t m_size = 0;
};

/// Reads what `ByteWriter` wrote. Throws rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_at(bytes.data()), m_end(bytes.data() + bytes.size()) {}

    std::uint64_t number() { return protozero::decode_varint(&m_at, m_end); }

    std::int64_t signedNumber() { return protozero::decode_zigzag64(number()); }

    std::int64_t delta(std::int64_t& previous)
    {
        previous = static_cast<std::int64_t>(static_cast<std::uint64_t>(previous) +
                                             static_cast<std::uint64_t>(signedNumber()));
        return previous;
    }

    std::uint32_t index() { return static_cast<std::uint32_t>(number()); }

    std::optional<std::int64_t> optionalDelta(std::int64_t& previous);

    /// How many items follow. Each takes at least a byte, which bounds what a forged count can allocate.
    std::size_t count();
    void skipNumbers(std::size_t count);
    std::string_view text();

    double real()
    {
        double value = 0;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    bool atEnd() const { return m_at == m_end; }

private:
    std::string_view take(std::size_t size)
    {
        if (size > static_cast<std::size_t>(m_end - m_at))
            checkStored(false);
        m_at += size;
        return {m_at - size, size};
    }

    const char* m_at;
    const char* m_end;
};

/// One zstd frame with a checksum, which `decompress` verifies.
std::string compress(std::string_view bytes);
std::string decompress(std::string_view frame);

/// 128 bits in hexadecimal; the same on every machine and in every release.
std::string fingerprintOf(std::string_view bytes);

} // namespace faultline::inline base
