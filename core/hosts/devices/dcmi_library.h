#pragma once

#include "core/base/platform/shared_library.h"

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace faultline::hosts {

/// `libdcmi.so`. It has no call to shut it down, so it stays loaded. It also has calls that reset and upgrade chips;
/// only those that read are ever named.
class DcmiLibrary {
public:
    static constexpr int absent = -8008;
    static constexpr int notSupported = -8255;

    DcmiLibrary()
    {
        for (const char* name :
             {"libdcmi.so", "/usr/local/dcmi/libdcmi.so", "/usr/local/Ascend/driver/lib64/driver/libdcmi.so"}) {
            if (m_library.load(name))
                return;
        }
    }

    bool isLoaded() const { return m_library.isLoaded(); }

    bool has(const std::string& name) const { return m_library.symbol(name) != nullptr; }

    /// A function that this driver lacks is not supported. One that times out, or is not ready, is tried again.
    template<typename... Arguments>
    int call(const std::string& name, Arguments... arguments) const
    {
        constexpr int timedOut = -8006;
        constexpr int notReady = -8012;
        const auto function = reinterpret_cast<int (*)(Arguments...)>(m_library.symbol(name));
        int result = function ? function(arguments...) : notSupported;
        for (int retry = 0; retry < 2 && (result == timedOut || result == notReady); ++retry)
            result = function(arguments...);
        return result;
    }

private:
    SharedLibrary m_library;
};

/// Room for any of DCMI's structures, which have grown between releases. Fields are read by their offsets.
class DcmiBuffer {
public:
    static constexpr std::size_t size = 16 << 10;

    void* data() { return m_bytes.data(); }

    std::uint32_t word(std::size_t offset) const { return at<std::uint32_t>(offset); }

    std::int64_t wide(std::size_t offset) const { return at<std::int64_t>(offset); }

    /// A text that fills its field has no terminator.
    std::string text(std::size_t offset, std::size_t length) const
    {
        return {&m_bytes[offset], strnlen(&m_bytes[offset], length)};
    }

private:
    template<typename Value>
    Value at(std::size_t offset) const
    {
        Value value{};
        std::memcpy(&value, &m_bytes[offset], sizeof value);
        return value;
    }

    std::vector<char> m_bytes = std::vector<char>(size);
};

} // namespace faultline::hosts
