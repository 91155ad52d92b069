#include "importers/profile/database/call_stacks.h"

#include <unordered_map>

namespace faultline::importers {
namespace {

struct StackFrame {
    std::int32_t depth = 0;
    StringId text = StringId::Empty;
};

using Frames = std::vector<StackFrame>;

/// A job has millions of chains but few different ones, so each of those is kept once.
class DistinctChains {
public:
    std::uint32_t add(const Frames& frames)
    {
        m_key.assign(reinterpret_cast<const char*>(frames.data()), frames.size() * sizeof(StackFrame));
        const auto [entry, isNew] = m_numbers.try_emplace(m_key, static_cast<std::uint32_t>(m_chains.size()));
        if (isNew)
            m_chains.push_back(frames);
        return entry->second;
    }

    const Frames& frames(std::uint32_t number) const { return m_chains[number]; }

private:
    std::string m_key;
    std::unordered_map<std::string, std::uint32_t> m_numbers;
    std::vector<Frames> m_chains;
};

/// Each run of rows with one id. The rows of a chain usually lie together, but need not.
IdIndex<std::uint32_t> readRuns(const DbContext& context, DistinctChains& chains)
{
    TableScan rows(context.file, "PYTORCH_CALLCHAINS");
    const Field id = rows.require("id");
    const Field stack = rows.require("stack");
    const Field depth = rows.column("stackDepth");

    IdIndex<std::uint32_t> runs;
    std::optional<std::int64_t> runId;
    Frames frames;
    while (rows.next()) {
        if (const auto rowId = id.integer(); rowId != runId) {
            runs.add(runId, chains.add(frames));
            runId = rowId;
            frames.clear();
        }
        frames.push_back({static_cast<std::int32_t>(depth.integer().value_or(0)), context.strings.name(stack)});
    }
    runs.add(runId, chains.add(frames));
    runs.sort();
    return runs;
}

StringId stackText(Frames frames, const VendorStrings& strings)
{
    std::ranges::stable_sort(frames, {}, &StackFrame::depth);
    std::string text;
    for (const StackFrame& frame : frames)
        text.append(text.empty() ? "" : ";\r\n").append(strings.text(frame.text));
    return strings.intern(text);
}

} // namespace

IdIndex<StringId> readCallStacks(const DbContext& context)
{
    DistinctChains chains;
    const IdIndex<std::uint32_t> runs = readRuns(context, chains);
    Memo<std::uint32_t, StringId> textOfChain(
        [&](std::uint32_t chain) { return stackText(chains.frames(chain), context.strings); });

    IdIndex<StringId> stacks;
    runs.forEachGroup([&](const auto& parts) {
        std::uint32_t chain = parts.front().value;
        if (parts.size() > 1) {
            Frames whole;
            for (const auto& part : parts)
                std::ranges::copy(chains.frames(part.value), std::back_inserter(whole));
            chain = chains.add(whole);
        }
        stacks.add(parts.front().id, textOfChain(chain));
    });
    return stacks;
}

} // namespace faultline::importers
