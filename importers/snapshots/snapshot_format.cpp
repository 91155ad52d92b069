#include "core/base/pickle.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/format/format.h"
#include "importers/input/csv_file.h"
#include "importers/snapshots/snapshot_writer.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::importers {

namespace {

/// Walks only the keys that it knows, since a pickle's values may hold each other.
class SnapshotReader {
public:
    SnapshotReader(const Pickle& pickle, std::optional<std::int64_t> pid, const Progress& progress)
        : m_pickle(pickle), m_pid(pid), m_progress(progress), m_budget(pickle.valueCount())
    {}

    void read(ImportedSource& result)
    {
        // `memory_snapshot()` gives the list of segments alone.
        const Pickle::Value root = m_pickle.root();
        const Pickle::Value segments =
            m_pickle.typeOf(root) == Pickle::Type::List ? root : m_pickle.field(root, "segments");
        if (m_pickle.typeOf(segments) != Pickle::Type::List)
            throw Error(m_pickle.isCut() ? msg("the pickle is damaged or cut short.")
                                         : msg("not a memory snapshot: it has no list named segments."));

        const std::span<const Pickle::Value> traces = listIn(root, "device_traces");
        std::set<std::int64_t> devices;
        for (const Pickle::Value segment : m_pickle.itemsOf(segments))
            devices.insert(integerIn(segment, "device").value_or(0));
        for (std::size_t device = 0; device < traces.size(); ++device) {
            if (!m_pickle.itemsOf(traces[device]).empty())
                devices.insert(static_cast<std::int64_t>(device));
        }
        for (const std::int64_t device : devices)
            m_allocators[device] = m_writer.addAllocator(device, m_pid, {});

        for (const Pickle::Value segment : m_pickle.itemsOf(segments))
            addSegment(segment);
        for (std::size_t device = 0; device < traces.size(); ++device) {
            for (const Pickle::Value event : m_pickle.itemsOf(traces[device]))
                addEvent(m_allocators.at(static_cast<std::int64_t>(device)), event);
        }
        m_writer.finish(result);
    }

    std::int64_t skippedCount() const { return m_skipped; }

private:
    std::span<const Pickle::Value> listIn(Pickle::Value record, std::string_view key) const
    {
        return m_pickle.itemsOf(m_pickle.field(record, key));
    }

    std::string_view textIn(Pickle::Value record, std::string_view key) const
    {
        constexpr std::size_t longest = 500;
        return m_pickle.textOf(m_pickle.field(record, key)).substr(0, longest);
    }

    std::optional<std::int64_t> integerIn(Pickle::Value record, std::string_view key) const
    {
        const Pickle::Value value = m_pickle.field(record, key);
        return m_pickle.typeOf(value) == Pickle::Type::Integer ? std::optional(m_pickle.integerOf(value))
                                                               : std::nullopt;
    }

    std::optional<std::int64_t> integerIn(Pickle::Value record, std::string_view key, std::int64_t most) const
    {
        const std::optional<std::int64_t> number = integerIn(record, key);
        return number >= 0 && number <= most ? number : std::nullopt;
    }

    /// In a true snapshot, each segment, block and event is a value of its own.
    void countRecord()
    {
        m_progress.throwIfCancelled();
        if (m_budget == 0)
            throw Error(msg("the pickle is nested too deeply, or repeats its values too often."));
        --m_budget;
    }

    /// Frames of C++ are left out. They are most of a stack, and say nothing about the model.
    std::string textOfFrames(std::span<const Pickle::Value> frames) const
    {
        constexpr std::size_t maxFrames = 500;
        std::string text;
        for (const Pickle::Value frame : frames.first(std::min(maxFrames, frames.size()))) {
            const std::string_view file = textIn(frame, "filename");
            if (file.ends_with(".py") || file.starts_with('<'))
                fmt::format_to(std::back_inserter(text), "{}{}:{} {}", text.empty() ? "" : "\n", file,
                               integerIn(frame, "line").value_or(0), textIn(frame, "name"));
        }
        return text;
    }

    Cell stackOf(Pickle::Value record)
    {
        const std::span<const Pickle::Value> frames = listIn(record, "frames");
        if (frames.size() < 3)
            return m_writer.idOfStack(textOfFrames(frames));
        const auto [known, isNew] = m_stacks.try_emplace(frames.data());
        if (isNew)
            known->second = m_writer.idOfStack(textOfFrames(frames));
        return known->second;
    }

    std::string poolOf(Pickle::Value segment) const
    {
        const std::span<const Pickle::Value> id = listIn(segment, "segment_pool_id");
        if (id.size() == 2 && (m_pickle.integerOf(id[0]) != 0 || m_pickle.integerOf(id[1]) != 0))
            return fmt::format("private {},{}", m_pickle.integerOf(id[0]), m_pickle.integerOf(id[1]));
        return std::string(textIn(segment, "segment_type"));
    }

    void addSegment(Pickle::Value segment)
    {
        countRecord();
        const std::optional<std::int64_t> start = integerIn(segment, "address", performance::highestMemoryAddress);
        const std::optional<std::int64_t> total = integerIn(segment, "total_size", performance::largestMemoryBlock);
        if (!start || !total || listIn(segment, "blocks").empty()) {
            ++m_skipped;
            return;
        }

        // The blocks of 2023 have no address, and their stack and request are in a list named `history`.
        std::int64_t address = *start;
        for (const Pickle::Value block : listIn(segment, "blocks")) {
            countRecord();
            const std::optional<std::int64_t> bytes = integerIn(block, "size", *start + *total - address);
            if (!bytes) {
                ++m_skipped;
                continue;
            }
            const std::span<const Pickle::Value> history = listIn(block, "history");
            const std::optional<std::int64_t> requested =
                history.empty() ? integerIn(block, "requested_size") : integerIn(history.front(), "real_size");
            m_writer.blocks.add({m_allocators.at(integerIn(segment, "device").value_or(0)),
                                 integerIn(block, "address").value_or(address), *bytes, cellOf(requested),
                                 std::string(textIn(block, "state")),
                                 stackOf(history.empty() ? block : history.front()),
                                 cellOf(integerIn(segment, "stream")), *start, *total, poolOf(segment),
                                 m_pickle.integerOf(m_pickle.field(segment, "is_expandable"))});
            address += *bytes;
        }
    }

    /// One that makes no sense keeps its place, so that the events have the numbers that other viewers give them.
    void addEvent(std::int64_t allocator, Pickle::Value event)
    {
        countRecord();
        const std::string_view action = textIn(event, "action");
        const std::optional<std::int64_t> bytes = integerIn(
            event, "size", action == "oom" ? performance::highestMemoryAddress : performance::largestMemoryBlock);
        if (action.empty() || !bytes) {
            ++m_skipped;
            m_writer.events.add({allocator});
            return;
        }
        const std::optional<std::int64_t> micros = integerIn(event, "time_us", latestTime / 1000);
        m_writer.events.add({allocator, std::string(action), cellOf(integerIn(event, "addr")), *bytes,
                             cellOf(integerIn(event, "stream")), stackOf(event), micros ? Cell(*micros * 1000) : Cell(),
                             action == "oom" ? cellOf(integerIn(event, "device_free")) : Cell()});
    }

    const Pickle& m_pickle;
    std::optional<std::int64_t> m_pid;
    const Progress& m_progress;
    std::size_t m_budget;
    SnapshotWriter m_writer;
    std::map<std::int64_t, std::int64_t> m_allocators; ///< By device.
    std::unordered_map<const Pickle::Value*, Cell> m_stacks;
    std::int64_t m_skipped = 0;
};

std::optional<std::int64_t> numberInName(const std::string& name, const RE2& pattern)
{
    std::int64_t number = 0;
    return RE2::PartialMatch(name, pattern, &number) ? std::optional(number) : std::nullopt;
}

void readSnapshot(const InputPath& file, const ReadContext& context, ImportedSource& result)
{
    constexpr std::size_t maxValues = 100'000'000;
    static const RE2 pidInName(R"(oom_snapshot_(\d+)_\d+[^/]*$)", RE2::Latin1);
    InputFile opened = InputFile::open(file.path, file.name);
    InputFile bytes = opened.counted(context.progress);
    const Pickle pickle([&bytes](std::span<char> buffer) { return bytes.readInto(buffer); }, maxValues);

    SnapshotReader reader(pickle, numberInName(file.name, pidInName), context.progress);
    reader.read(result);
    ImportReport& report = result.source.report;
    if (pickle.isCut())
        report.push_back(
            {Severity::Warning, file.name,
             msg("it is cut short. Its final state was read, but a history that lacks its end cannot be replayed.")});
    if (reader.skippedCount() > 0)
        report.push_back({Severity::Warning, file.name,
                          msg("segments, blocks and events left out: %1, since they lack a possible size or address.")
                              .with(reader.skippedCount())});
}

bool isSnapshotPickle(std::string_view head)
{
    return head.size() > 2 && head[0] == '\x80' && head[1] >= 2 && head[1] <= 5 &&
           (contains(head, "segment_type") || contains(head, "device_traces") ||
            contains(head.substr(0, 32), "segments"));
}

void readComponentTable(const InputPath& file, const ReadContext& context, ImportedSource& result)
{
    static const RE2 deviceInName(R"(device_(\d+)_[^/]*$)", RE2::Latin1);
    const auto isHeader = [](const TextRows& rows) { return rows.column("modulename") && rows.column("curmemsizemb"); };
    std::optional<TextRows> rows = openCsv(file, isHeader, context.progress, result.source.report);
    if (!rows)
        throw Error(msg("it lacks the columns %1.").with("moduleName, curMemSize(MB)"));

    DatasetBuilder components(performance::memoryComponentSchema());
    while (rows->next()) {
        const double bytes = rows->real(rows->column("curmemsizemb")).value_or(0) * (1 << 20);
        if (bytes > 0 && bytes < performance::largestMemoryBlock)
            components.add({cellOf(numberInName(file.name, deviceInName)),
                            std::string(rows->text(rows->column("modulename")).value_or("")),
                            std::int64_t{std::llround(bytes)}});
    }
    rows->reportSkipped(file.name, result.source.report);
    result.datasets.push_back(components.encoded());
}

} // namespace

/// What `_dump_snapshot` of torch_npu or PyTorch writes.
Format snapshotFormat()
{
    return {.id = sourceKind::snapshot,
            .version = 1,
            .recognises = [](const FileHead& file) { return isSnapshotPickle(file.bytes); },
            .readFile = readSnapshot};
}

/// The table that torch_npu writes beside a snapshot.
Format memoryComponentFormat()
{
    return {.id = "memory components",
            .version = 1,
            .recognises = [](const FileHead& file) { return csvHeadHas(file, {"modulename", "curmemsizemb"}); },
            .readFile = readComponentTable,
            .kind = sourceKind::snapshot};
}

} // namespace faultline::importers
