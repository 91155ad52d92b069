#include "core/case/query/source_line.h"

#include "core/base/re2.h"
#include "core/base/text.h"

namespace faultline::inline cases {

namespace {

/// From the innermost frame on. A library such as transformers counts only if no frame is the user's.
std::string usersLineAmong(const std::vector<std::string>& frames)
{
    static const RE2 place(R"(([^/]*\.py\(\d+\): [^;\r]*))", RE2::Latin1);
    static const RE2 ofFramework(
        R"((?:^|/)(?:torch|torch_npu|mindspore|multiprocessing|concurrent|importlib)/|(?:^|/)(?:threading|contextlib|runpy|queue|functools|typing|selectors|socket)\.py)",
        RE2::Latin1);
    static const RE2 installed(R"((?:site|dist)-packages/|/lib(?:64)?/python\d)", RE2::Latin1);
    std::string ofLibrary;
    for (const std::string& frame : frames) {
        std::string line;
        if (RE2::PartialMatch(frame, ofFramework) || !RE2::PartialMatch(frame, place, &line))
            continue;
        if (!RE2::PartialMatch(frame, installed))
            return line;
        if (ofLibrary.empty())
            ofLibrary = line;
    }
    return ofLibrary;
}

void addFramesOfSlice(SliceReader& reader, const Slice& slice, std::vector<std::string>& ofOperators,
                      std::vector<std::string>& ofTracer)
{
    if (slice.kind == SliceKind::Python) {
        ofTracer.push_back(reader.name(slice));
        return;
    }
    const std::optional<ArgValue> stack = ofOperators.empty() ? reader.arg(slice.id, argKey::callStack) : std::nullopt;
    if (const auto* text = stack ? std::get_if<std::string>(&*stack) : nullptr)
        forEachLine(*text, [&ofOperators](std::string_view frame) { ofOperators.emplace_back(frame); });
}

} // namespace

std::string sourceLineAt(SliceReader& reader, CaptureId capture, std::optional<std::int64_t> thread, Nanos time)
{
    const Capture& recorded = reader.source().capture(capture);
    std::vector<std::string> ofOperators; // They have the line of the call, and the tracer only that of the function.
    std::vector<std::string> ofTracer;
    for (std::uint32_t lane = 0; lane < recorded.tracks.size(); ++lane) {
        const Track& track = recorded.tracks[lane];
        if (track.layer != Layer::Python || track.type != TrackType::Slices || (thread && track.thread != thread))
            continue;
        for (auto depth = static_cast<std::uint32_t>(recorded.index.tracks[lane].rows.size()); depth > 0; --depth) {
            if (const std::optional<Slice> slice = reader.sliceNear({capture, lane}, depth - 1, time, 0))
                addFramesOfSlice(reader, *slice, ofOperators, ofTracer);
        }
    }
    const std::string line = usersLineAmong(ofOperators);
    return line.empty() ? usersLineAmong(ofTracer) : line;
}

std::string sourceLineOf(SliceReader& reader, SliceId id)
{
    const SliceId op = operatorBehind(reader, id);
    const Slice call = reader.slice(forwardCallOf(reader, op).value_or(op));
    const std::optional<std::int64_t> thread = reader.source().track(call.track).thread;
    return thread ? sourceLineAt(reader, id.capture, thread, call.time.begin + call.time.length() / 2) : std::string();
}

std::optional<SliceId> forwardCallOf(SliceReader& reader, SliceId op)
{
    for (std::optional<SliceId> outer = op; outer; outer = reader.parent(*outer)) {
        if (const std::vector<SliceId> forward = reader.origins(*outer, FlowKind::ForwardBackward); !forward.empty())
            return forward.front();
    }
    return std::nullopt;
}

SliceId operatorBehind(SliceReader& reader, SliceId id)
{
    for (const FlowKind kind : {FlowKind::AsyncNpu, FlowKind::HostToDevice}) {
        if (const std::vector<SliceId> origins = reader.origins(id, kind); !origins.empty())
            return origins.front();
    }
    return id;
}

} // namespace faultline::inline cases
