#include "importers/profile/trace/trace_preview.h"

#include "core/base/files/compressed_file.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/input/input_path.h"
#include "importers/profile/trace/edge_pairs.h"
#include "importers/profile/trace/event_kinds.h"
#include "importers/profile/trace/part_reader.h"

#include <fstream>

namespace faultline::importers {

namespace {

constexpr std::size_t sampledWindows = 48;
constexpr std::size_t sampledBytes = std::size_t{128} << 10;

} // namespace

void TracePreview::sample(const InputPath& file, RawTrace& trace)
{
    InputFile disk = InputFile::open(file.path, file.name);
    const bool isCompressed = isArchive(disk.peek(fileHeadSize));
    std::optional<Message> damage;
    InputFile content = decompressed(disk, damage);
    const std::string_view head = content.peek(sampledBytes);

    PartReader reader(m_builder, trace);
    EventWindow window;
    noteHeader(head);
    EventWindows().feed(head, false, window);
    reader.read(window);
    add(reader.part());

    const std::uint64_t size = file_size(file.path);
    if (isCompressed || size < sampledBytes)
        return;

    std::ifstream stream(file.path, std::ios::binary);
    std::string text(sampledBytes, ' ');
    for (std::size_t number = 1; number <= sampledWindows; ++number) {
        stream.seekg(static_cast<std::streamoff>((size - sampledBytes) * number / sampledWindows));
        stream.read(text.data(), std::ssize(text));
        EventWindows::amongEvents(0).feed(std::string_view(text).substr(std::min(firstLikelyCut(text), text.size())),
                                          false, window);
        reader.read(window);
        add(reader.part());
    }
    noteHeader(text);
}

/// Kineto writes these fields before or after its events.
void TracePreview::noteHeader(std::string_view text)
{
    static const RE2 baseTime(R"("baseTimeNanoseconds": *(\d+))", RE2::Latin1);
    RE2::PartialMatch(text, baseTime, &m_baseTime);
    m_isKineto |= contains(text, R"("schemaVersion")") || contains(text, R"("deviceProperties")");
}

void TracePreview::add(const TracePart& part)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_outline.append(part.outline);
    }
    addSlices(part.slices);

    Batch<RawEdge> edges = part.edges;
    sortRecords(edges.records);
    Batch<RawSlice> paired;
    EdgePairs().add(edges, paired);
    addSlices(paired);
}

void TracePreview::addSlices(const Batch<RawSlice>& slices)
{
    std::map<std::uint32_t, std::vector<RawSlice>> threads;
    for (const RawSlice& slice : slices.records)
        threads[slice.thread].push_back(slice);

    for (const auto& [number, own] : threads) {
        m_threads.add<RawSlice>(number, own, [&](const RawSlice& slice) {
            return PreviewSlice{.time = slice.time,
                                .name = std::string(m_builder.strings().text(slice.name)),
                                .category = slice.category,
                                .args = std::string(slices.argsOf(slice))};
        });
    }
}

void TracePreview::show(const TraceContext& context)
{
    m_preview.showIfDue([&](CaptureBuilder& picture) { fill(picture, context); });
}

void TracePreview::fill(CaptureBuilder& picture, const TraceContext& context)
{
    // The outline is copied last, so that it knows all threads of these slices.
    const std::map<std::uint32_t, std::vector<PreviewSlice>> threads = m_threads.distinct();
    std::unique_lock lock(m_mutex);
    TraceOutline outline = m_outline;
    lock.unlock();

    const TracePlan plan = planTrace(outline, m_builder, m_isKineto, context.device);
    const Nanos shift = context.shiftFor(outline, m_baseTime);
    const TraceKeys keys{m_builder};
    Classifier classifier(plan, m_builder);
    StringPool& strings = m_builder.strings();

    for (const auto& [number, slices] : threads) {
        const ThreadPlan& thread = plan.threads[plan.placesOfThreads[number]];
        Memo<std::pair<SliceKind, StringId>, LaneDraft*> lanes([&](const auto& key) {
            return &picture.lane(trackOfSlice(plan, thread, key.first, strings.text(key.second)));
        });
        for (const PreviewSlice& slice : slices) {
            if (slice.time.begin == 0 && outline.hasUntimedSlices())
                continue;

            // Other events decide about these: whether they are steps of a collective, or which domain they have.
            const SliceKind kind = classifier.kindOf(thread, strings.intern(slice.name), slice.category, slice.args);
            if (kind == SliceKind::Task || kind == SliceKind::MstxDevice)
                continue;
            lanes({kind, qualifierOfLane(plan, keys, kind, slice.args)})
                ->add({slice.time.begin + shift, slice.time.end + shift}, picture.strings().intern(slice.name), kind);
        }
    }
}

} // namespace faultline::importers
