#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// `PYTORCH_CALLCHAINS`. A job has millions of chains but few different ones, so each of those is kept once.
class CallStacks {
public:
    /// A run of rows with one id. The rows of a chain usually lie together, but need not.
    struct ChainPart {
        std::int64_t id = 0;
        StringId frames = StringId::Empty;

        std::int64_t key() const { return id; }
    };

    /// The chains of one range of ids. For one thread.
    class Range {
    public:
        Range(CallStacks& all, KeyRange ids);

        /// One text, with the innermost frame first. Ids must ascend.
        std::optional<StringId> textOf(std::int64_t id);

    private:
        CallStacks& m_all;
        Batch<ChainPart> m_parts;
        KeyCursor<ChainPart> m_cursor{m_parts};
        Memo<StringId, StringId> m_texts;
    };

    explicit CallStacks(const DbContext& context) : m_context(context) {}

    TableJob job();

    const SortedRuns<ChainPart>& parts() const { return m_parts; }

private:
    void read(TableScan& rows);
    StringId textOfFrames(std::string_view bytes) const;

    const DbContext& m_context;
    StringPool m_frames; ///< Its texts are arrays of frames.
    SortedRuns<ChainPart> m_parts;
};

} // namespace faultline::importers
