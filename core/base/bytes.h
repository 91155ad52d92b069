#pragma once

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace faultline::inline base {

/// Throws unless stored data keeps one of its invariants.
void checkStored(bool invariant);

/// Appends values in the encoding of all blocks: varints, and little-endian doubles.
class ByteWriter {
public:
    void number(std::uint64_t value)
    {
        if (value < 0x80) // Most are, and this way needs no call.
            m_bytes.push_back(static_cast<char>(value));
        else
            protozero::add_varint_to_buffer(&m_bytes, value);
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
    void real(double value);
    void text(std::string_view value);

    void raw(std::string_view bytes) { m_bytes += bytes; }

    void clear() { m_bytes.clear(); }

    std::string_view bytes() const { return m_bytes; }

private:
    std::string m_bytes;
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
