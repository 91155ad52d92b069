#pragma once

#include "core/case/file/case_writer.h"
#include "core/performance/snapshots/snapshot_records.h"

#include <unordered_map>

namespace faultline::importers {

/// The datasets of one snapshot or one dump of memscope.
class SnapshotWriter {
public:
    /// Returns its number.
    std::int64_t addAllocator(std::optional<std::int64_t> device, std::optional<std::int64_t> pid,
                              const std::string& pool);

    /// Unknown for no frames. Throws past 512 MiB of different stacks.
    Cell idOfStack(const std::string& frames);

    /// Throws if there is no allocator.
    void finish(ImportedSource& result) const;

    DatasetBuilder events{performance::memoryEventSchema()};
    DatasetBuilder blocks{performance::finalBlockSchema()};

private:
    DatasetBuilder m_allocators{performance::allocatorSchema()};
    DatasetBuilder m_stacks{performance::memoryStackSchema()};
    std::unordered_map<std::string, std::int64_t> m_stackIds;
    std::size_t m_stackBytes = 0;
};

} // namespace faultline::importers
