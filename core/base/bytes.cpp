#include "core/base/bytes.h"

#include "core/base/result.h"

#include <fmt/core.h>
#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <mutex>
#include <vector>

namespace faultline::inline base {
namespace {

static_assert(std::endian::native == std::endian::little, "doubles are stored as they lie in memory");

constexpr int compressionLevel = 1;
constexpr std::size_t largestBlock = std::size_t{512} << 20;

std::size_t checkedZstd(std::size_t status)
{
    if (ZSTD_isError(status))
        throw Error(verbatim(ZSTD_getErrorName(status)));
    return status;
}

/// Contexts of zstd are costly to make, so they are used again. They cannot be `thread_local`: MinGW frees the memory
/// of such a variable before it destroys it.
template<typename Context, Context* (*Create)(), std::size_t (*Destroy)(Context*)>
class BorrowedContext {
public:
    BorrowedContext()
    {
        const std::scoped_lock lock(idleMutex);
        if (idle.empty())
            idle.emplace_back(Create(), Destroy);
        m_context = std::move(idle.back());
        idle.pop_back();
    }

    ~BorrowedContext()
    {
        const std::scoped_lock lock(idleMutex);
        idle.push_back(std::move(m_context));
    }

    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;

    Context* get() const { return m_context.get(); }

private:
    static inline std::mutex idleMutex;
    static inline std::vector<std::shared_ptr<Context>> idle;
    std::shared_ptr<Context> m_context;
};

} // namespace

void ByteWriter::optionalDelta(std::optional<std::int64_t> value, std::int64_t& previous)
{
    number(value ? 1 : 0);
    if (value)
        delta(*value, previous);
}

void ByteWriter::grow(std::size_t size)
{
    m_buffer.resize(std::max({m_size + size, 2 * m_buffer.size(), m_buffer.capacity()}));
}

void ByteWriter::text(std::string_view value)
{
    number(value.size());
    raw(value);
}

std::optional<std::int64_t> ByteReader::optionalDelta(std::int64_t& previous)
{
    return number() != 0 ? std::optional(delta(previous)) : std::nullopt;
}

std::size_t ByteReader::count()
{
    const std::uint64_t value = number();
    checkStored(value <= static_cast<std::uint64_t>(m_end - m_at));
    return value;
}

/// Each number ends in a byte without the top bit, and eight bytes are looked at together.
void ByteReader::skipNumbers(std::size_t count)
{
    constexpr std::uint64_t lowBits = 0x0101'0101'0101'0101;
    for (std::uint64_t word = 0; count > sizeof word && m_end - m_at >= 8; m_at += sizeof word) {
        std::memcpy(&word, m_at, sizeof word);
        count -= (~word >> 7 & lowBits) * lowBits >> 56;
    }
    for (; count > 0; --count)
        number();
}

std::string_view ByteReader::text()
{
    return take(number());
}

void checkStored(bool invariant)
{
    if (!invariant)
        throw Error(msg("its content is not valid"));
}

std::string compress(std::string_view bytes)
{
    if (bytes.size() > largestBlock)
        throw Error(msg("One block of the case would exceed the limit of %1 MiB.").with(largestBlock >> 20));

    const BorrowedContext<ZSTD_CCtx, ZSTD_createCCtx, ZSTD_freeCCtx> context;
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);

    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(checkedZstd(ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size())));
    frame.shrink_to_fit();
    return frame;
}

std::string decompress(std::string_view frame)
{
    const BorrowedContext<ZSTD_DCtx, ZSTD_createDCtx, ZSTD_freeDCtx> context;
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    checkStored(size <= largestBlock);

    std::string bytes(size, '\0');
    checkedZstd(ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size()));
    return bytes;
}

std::string fingerprintOf(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace faultline::inline base
