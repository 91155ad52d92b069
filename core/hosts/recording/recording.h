#pragma once

#include "core/hosts/recording/collector/wire.h"

#include <map>
#include <string>
#include <string_view>

// Faultline's side of the wire. Unlike the rest of this folder, it does not go to hosts.
namespace faultline::wire {

/// The bytes of one whole frame, which must outlive it.
class Frame {
public:
    /// Throws unless its sizes agree.
    explicit Frame(std::string_view bytes);

    /// How many bytes the frame at the start takes; 0 if not all of them are there. Throws if it can be none.
    static std::size_t sizeAtStartOf(std::string_view bytes);

    const FrameHeader& header() const { return m_header; }

    std::string_view bytes() const { return m_bytes; }

    Record record(std::size_t index) const;

    /// Empty if there is none at this offset.
    std::string_view text(std::uint32_t offset) const;

    std::map<std::string, std::string> facts() const;

private:
    std::string_view m_bytes;
    FrameHeader m_header;
    std::string_view m_texts;
};

/// A frame as a recording stores it.
std::string packed(std::string_view frame);
std::string unpacked(std::string_view stored);

} // namespace faultline::wire
