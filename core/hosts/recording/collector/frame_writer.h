#pragma once

#include "wire.h"

#include <array>
#include <cstring>
#include <string>

namespace faultline::wire {

inline std::string textFrame(FrameType type, std::uint32_t process, const std::string& text)
{
    const FrameHeader header{type, static_cast<std::uint32_t>(text.size()), process};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header) + text;
}

/// Builds one frame of records.
class FrameWriter {
public:
    /// `spare` gives its memory.
    explicit FrameWriter(std::string spare = {}) : m_frame(std::move(spare))
    {
        m_frame.assign(sizeof(FrameHeader), '\0');
    }

    /// MSPTI hands out the same pointer for the same text, so most texts are stored once.
    std::uint32_t text(const char* value)
    {
        constexpr std::size_t longest = 4096;
        constexpr std::uint64_t spreader = 0x9e3779b97f4a7c15;
        if (!value || *value == '\0')
            return 0;

        std::uint32_t& known = m_known[reinterpret_cast<std::uintptr_t>(value) * spreader >> (64 - slotBits)];
        if (known == 0 || std::strcmp(&m_texts[known], value) != 0) {
            known = static_cast<std::uint32_t>(m_texts.size());
            m_texts.append(value, strnlen(value, longest)).push_back('\0');
        }
        return known;
    }

    void add(const Record& record) { m_frame.append(reinterpret_cast<const char*>(&record), sizeof record); }

    std::uint32_t count() const
    {
        return static_cast<std::uint32_t>((m_frame.size() - sizeof(FrameHeader)) / sizeof(Record));
    }

    /// The writer is spent afterwards.
    std::string finish(FrameType type, std::uint32_t process)
    {
        const FrameHeader header{type, static_cast<std::uint32_t>(count() * sizeof(Record) + m_texts.size()), process,
                                 count()};
        std::memcpy(m_frame.data(), &header, sizeof header);
        return std::move(m_frame.append(m_texts));
    }

private:
    static constexpr int slotBits = 12;

    std::string m_frame;
    std::string m_texts = std::string(1, '\0');
    std::array<std::uint32_t, 1 << slotBits> m_known{};
};

} // namespace faultline::wire
