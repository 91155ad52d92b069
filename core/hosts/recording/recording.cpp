#include "core/hosts/recording/recording.h"

#include "core/base/bytes.h"
#include "core/base/text.h"

namespace faultline::wire {

Frame::Frame(std::string_view bytes) : m_bytes(bytes)
{
    checkStored(!bytes.empty() && sizeAtStartOf(bytes) == bytes.size());
    std::memcpy(&m_header, bytes.data(), sizeof m_header);
    checkStored(m_header.records <= m_header.size / sizeof(Record));
    m_texts = bytes.substr(sizeof m_header + m_header.records * sizeof(Record));
}

std::size_t Frame::sizeAtStartOf(std::string_view bytes)
{
    FrameHeader header;
    if (bytes.size() < sizeof header)
        return 0;

    std::memcpy(&header, bytes.data(), sizeof header);
    checkStored(header.size <= largestPayload && header.type >= FrameType::Facts && header.type <= FrameType::Problem);
    return sizeof header + header.size <= bytes.size() ? sizeof header + header.size : 0;
}

Record Frame::record(std::size_t index) const
{
    Record record;
    std::memcpy(&record, &m_bytes[sizeof m_header + index * sizeof record], sizeof record);
    return record;
}

std::string_view Frame::text(std::uint32_t offset) const
{
    const std::string_view rest = m_texts.substr(std::min<std::size_t>(offset, m_texts.size()));
    return rest.substr(0, rest.find('\0'));
}

std::map<std::string, std::string> Frame::facts() const
{
    std::map<std::string, std::string> facts;
    forEachLine(m_texts, [&](std::string_view line) {
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos)
            facts[std::string(line.substr(0, equals))] = line.substr(equals + 1);
    });
    return facts;
}

std::string packed(std::string_view frame)
{
    const std::string compressed = compress(frame);
    const auto size = static_cast<std::uint32_t>(compressed.size());
    return std::string(reinterpret_cast<const char*>(&size), sizeof size) + compressed;
}

std::string unpacked(std::string_view stored)
{
    return decompress(stored.substr(sizeof(std::uint32_t)));
}

} // namespace faultline::wire
