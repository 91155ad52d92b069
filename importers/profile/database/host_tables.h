#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// A `PYTORCH_API` row that takes part in a link.
struct FrameworkCall {
    enum class Role : std::uint8_t { Operator, Queue, MstxCall };

    SliceRef slice;
    Nanos start = 0;
    std::int32_t sequence = -1; ///< Autograd's, cut to 31 bits to save memory; negative if there is none.
    Role role = Role::Operator;
    bool isDequeue = false;
};

struct FrameworkRows {
    IdIndex<FrameworkCall> byConnection; ///< By the values of `CONNECTION_IDS`, which have several meanings.
    std::vector<Step> steps;             ///< From the `ProfilerStep#N` operators.
    bool hasMstxCalls = false;
};

struct CannCall {
    SliceRef slice;
    bool isLaunch = false;
};

struct MstxEvent {
    SliceRef slice;
    StringId message = StringId::Empty;
    StringId domain = StringId::Empty;
};

struct MstxRows {
    IdIndex<MstxEvent> byConnection;
    std::vector<Step> steps; ///< From the built-in step ranges.
};

FrameworkRows readFrameworkCalls(const DbContext& context);
IdIndex<CannCall> readCannCalls(const DbContext& context);
MstxRows readMstxEvents(const DbContext& context);

/// Python's garbage collections and calls into the operating system.
void readSystemEvents(const DbContext& context);

} // namespace faultline::importers
