#include "core/case/blocks/block_buffer.h"

namespace faultline::inline cases {

void BlockBuffer::put(Part part, std::uint32_t number, std::string_view frame)
{
    const Place place{.address = m_log.append(frame), .size = frame.size()};
    const std::scoped_lock lock(m_mutex);
    m_places[{part, number}] = place;
    m_arrivals.emplace_back(part, number);
    m_byteSize += frame.size();
}

std::uint32_t BlockBuffer::append(Part part, std::string_view frame)
{
    std::unique_lock lock(m_mutex);
    const std::uint32_t number = m_appended[part]++;
    lock.unlock();

    put(part, number, frame);
    return number;
}

std::uint32_t BlockBuffer::appendedCount(Part part)
{
    const std::scoped_lock lock(m_mutex);
    return m_appended[part];
}

std::string BlockBuffer::frameOf(Part part, std::uint32_t number) const
{
    std::unique_lock lock(m_mutex);
    const Place place = m_places.at({part, number});
    lock.unlock();

    std::string frame(place.size, '\0');
    m_log.read(place.address, frame);
    return frame;
}

std::size_t BlockBuffer::count() const
{
    const std::scoped_lock lock(m_mutex);
    return m_arrivals.size();
}

EncodedBlock BlockBuffer::blockAt(std::size_t position) const
{
    std::unique_lock lock(m_mutex);
    const auto [part, number] = m_arrivals.at(position);
    lock.unlock();
    return {.part = part, .number = number, .frame = frameOf(part, number)};
}

std::uint64_t BlockBuffer::byteSize() const
{
    const std::scoped_lock lock(m_mutex);
    return m_byteSize;
}

} // namespace faultline::inline cases
