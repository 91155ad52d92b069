#pragma once

#include "importers/profile/database/call_stacks.h"
#include "importers/profile/database/connections.h"

#include <mutex>

namespace faultline::importers {

/// `PYTORCH_API`, with the tables that its rows refer to.
class FrameworkTables {
public:
    explicit FrameworkTables(const DbContext& context) : m_context(context), m_stacks(context) {}

    TableJobs jobs();

    /// After the jobs: adds the calls that have waited for their stacks, and sorts all calls by their connections.
    void join(Connections& connections, const Workers& workers);

    /// From the `ProfilerStep#N` operators.
    std::vector<Step> steps() const;

    bool hasMstxCalls() const { return m_hasMstxCalls; }

private:
    /// A row of `CONNECTION_IDS`.
    struct ConnectionId {
        std::int64_t id = 0;
        std::int64_t connection = 0;

        std::int64_t key() const { return id; }
    };

    struct CallWithStack {
        std::int64_t chain = 0;
        TimeRange time;
        SliceRef ref;
        PackedNumber thread;
        StringId name = StringId::Empty;
        SliceKind kind = SliceKind::Op;
        ByteSpan args;

        std::int64_t key() const { return chain; }
    };

    void readConnectionIds(TableScan& rows);
    void readCalls(TableScan& rows, SliceWriter& writer);
    void addCallsWithStacks(KeyRange chains, SliceWriter& writer);

    const DbContext& m_context;
    CallStacks m_stacks;
    SortedRuns<ConnectionId> m_connectionIds;
    SortedRuns<FrameworkCall> m_calls;
    SortedRuns<CallWithStack> m_callsWithStacks;
    std::mutex m_mutex;
    std::vector<Step> m_steps;
    bool m_hasMstxCalls = false;
};

} // namespace faultline::importers
