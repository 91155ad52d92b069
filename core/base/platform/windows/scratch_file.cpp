#include "core/base/platform/scratch_file.h"

#include "core/base/platform/windows/win32.h"

#include <algorithm>
#include <cerrno>

namespace faultline::inline base {

namespace {

constexpr std::size_t largestTransfer = 1 << 30;

OVERLAPPED placeAt(std::uint64_t offset)
{
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

} // namespace

ScratchFile::ScratchFile() : m_folder(temporaryFolder())
{
    Handle file =
        ownedHandle(CreateFileW(newTemporaryPath("faultline-spill-").c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (!file)
        fail(lastErrorNumber());
    m_file = descriptorOf(std::move(file));
    if (m_file < 0)
        fail(errno);
}

ScratchFile::~ScratchFile()
{
    _close(m_file);
}

void ScratchFile::write(std::uint64_t offset, std::string_view bytes) const
{
    while (!bytes.empty()) {
        OVERLAPPED place = placeAt(offset);
        DWORD count = 0;
        if (!WriteFile(handleOf(m_file), bytes.data(), static_cast<DWORD>(std::min(bytes.size(), largestTransfer)),
                       &count, &place))
            fail(lastErrorNumber());
        bytes.remove_prefix(count);
        offset += count;
    }
}

void ScratchFile::read(std::uint64_t offset, std::span<char> bytes) const
{
    while (!bytes.empty()) {
        OVERLAPPED place = placeAt(offset);
        DWORD count = 0;
        if (!ReadFile(handleOf(m_file), bytes.data(), static_cast<DWORD>(std::min(bytes.size(), largestTransfer)),
                      &count, &place) ||
            count == 0)
            fail(EIO);
        bytes = bytes.subspan(count);
        offset += count;
    }
}

} // namespace faultline::inline base
