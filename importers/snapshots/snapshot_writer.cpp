#include "importers/snapshots/snapshot_writer.h"

namespace faultline::importers {

std::int64_t SnapshotWriter::addAllocator(std::optional<std::int64_t> device, std::optional<std::int64_t> pid,
                                          const std::string& pool)
{
    constexpr std::int64_t maxAllocators = 4096;
    const std::int64_t number = m_allocators.rowCount();
    if (number >= maxAllocators)
        throw Error(msg("it has more than %1 devices and pools, which is the limit.").with(maxAllocators));
    m_allocators.add({number, cellOf(device), cellOf(pid), cellUnlessEmpty(pool)});
    return number;
}

Cell SnapshotWriter::idOfStack(const std::string& frames)
{
    constexpr std::size_t maxStackBytes = std::size_t{512} << 20;
    if (frames.empty())
        return {};

    const auto [entry, isNew] = m_stackIds.try_emplace(frames, m_stacks.rowCount() + 1);
    if (isNew) {
        m_stackBytes += frames.size();
        if (m_stackBytes > maxStackBytes)
            throw Error(msg("its call stacks take more than %1 MiB, which is the limit.").with(maxStackBytes >> 20));
        m_stacks.add({entry->second, frames});
    }
    return entry->second;
}

void SnapshotWriter::finish(ImportedSource& result) const
{
    if (m_allocators.rowCount() == 0)
        throw Error(msg("it records no memory. Take it after the program has used the device."));
    result.datasets = {m_allocators.encoded(), m_stacks.encoded(), events.encoded(), blocks.encoded()};
}

} // namespace faultline::importers
