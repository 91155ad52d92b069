#include "core/performance/snapshots/snapshot_records.h"

namespace faultline::performance {

DatasetSchema allocatorSchema()
{
    using enum ColumnType;
    return {.kind = "snapshot_allocator",
            .columns = {{"allocator", msg("Allocator"), Identifier},
                        {"device", msg("Device"), Identifier},
                        {"pid", msg("Process"), Identifier},
                        {"pool", msg("Pool")}}};
}

DatasetSchema memoryEventSchema()
{
    using enum ColumnType;
    return {.kind = "snapshot_event",
            .columns = {{"allocator", msg("Allocator"), Identifier},
                        {"action", msg("Action")},
                        {"address", msg("Address"), Identifier},
                        {"bytes", msg("Size"), Bytes},
                        {"stream", msg("Stream"), Identifier},
                        {"stack", msg("Call stack"), Identifier},
                        {"ts", msg("Time"), Timestamp},
                        {"device_free_bytes", msg("Free on the device"), Bytes},
                        {"reserved_bytes", msg("Reserved"), Bytes}}};
}

DatasetSchema finalBlockSchema()
{
    using enum ColumnType;
    return {.kind = "snapshot_block",
            .columns = {{"allocator", msg("Allocator"), Identifier},
                        {"address", msg("Address"), Identifier},
                        {"bytes", msg("Size"), Bytes},
                        {"requested_bytes", msg("Requested"), Bytes},
                        {"state", msg("State")},
                        {"stack", msg("Call stack"), Identifier},
                        {"stream", msg("Stream"), Identifier},
                        {"segment", msg("Segment"), Identifier},
                        {"segment_bytes", msg("Reserved"), Bytes},
                        {"pool", msg("Pool")},
                        {"is_expandable", msg("Expandable"), Flag}}};
}

DatasetSchema memoryStackSchema()
{
    return {.kind = "snapshot_stack",
            .columns = {{"stack", msg("Id"), ColumnType::Identifier}, {"frames", msg("Call stack")}}};
}

DatasetSchema memoryComponentSchema()
{
    return {.kind = "snapshot_component",
            .columns = {{"device", msg("Device"), ColumnType::Identifier},
                        {"name", msg("Name")},
                        {"bytes", msg("Size"), ColumnType::Bytes}}};
}

} // namespace faultline::performance
