#include "importers/profile/database/call_stacks.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <cstring>

namespace faultline::importers {

namespace {

struct StackFrame {
    std::int32_t depth = 0;
    StringId text = StringId::Empty;
};

} // namespace

TableJob CallStacks::job()
{
    return {"PYTORCH_CALLCHAINS", [this](TableScan& rows, SliceWriter&) { read(rows); }};
}

void CallStacks::read(TableScan& rows)
{
    const Field id = rows.require("id");
    const Field stack = rows.require("stack");
    const Field depth = rows.column("stackDepth");

    Batch<ChainPart> parts;
    std::optional<std::int64_t> partId;
    std::vector<StackFrame> frames;
    tsl::robin_map<std::string_view, StringId> seen; // Spares the lock of the pool.
    const auto endPart = [&] {
        const std::string_view bytes(reinterpret_cast<const char*>(frames.data()), frames.size() * sizeof(StackFrame));
        auto known = seen.find(bytes);
        if (known == seen.end()) {
            const StringId number = m_frames.intern(bytes);
            known = seen.emplace(m_frames.text(number), number).first;
        }
        if (partId)
            parts.add({.id = *partId, .frames = known->second});
        frames.clear();
    };

    rows.forEachRow([&] {
        if (const std::optional<std::int64_t> rowId = id.integer(); rowId != partId) {
            endPart();
            partId = rowId;
        }
        frames.push_back({static_cast<std::int32_t>(depth.integer().value_or(0)), m_context.strings.name(stack)});
    });
    endPart();
    m_parts.add(rows.piece(), parts);
}

StringId CallStacks::textOfFrames(std::string_view bytes) const
{
    std::vector<StackFrame> frames(bytes.size() / sizeof(StackFrame));
    std::memcpy(frames.data(), bytes.data(), bytes.size());
    std::ranges::stable_sort(frames, {}, &StackFrame::depth);

    std::string text;
    for (const StackFrame& frame : frames)
        text.append(text.empty() ? "" : ";\r\n").append(m_context.strings.text(frame.text));
    return m_context.strings.intern(text);
}

CallStacks::Range::Range(CallStacks& all, KeyRange ids)
    : m_all(all),
      m_parts(all.m_parts.load(ids)),
      m_texts([&all](StringId frames) { return all.textOfFrames(all.m_frames.text(frames)); })
{}

std::optional<StringId> CallStacks::Range::textOf(std::int64_t id)
{
    const std::span<const ChainPart> parts = m_cursor.groupOf(id);
    if (parts.empty())
        return std::nullopt;
    if (parts.size() == 1)
        return m_texts(parts.front().frames);

    std::string whole;
    for (const ChainPart& part : parts)
        whole += m_all.m_frames.text(part.frames);
    return m_all.textOfFrames(whole);
}

} // namespace faultline::importers
