#include "importers/recording/recording_import.h"

#include "core/base/files/input_file.h"
#include "core/base/parallel.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/case_writer.h"

namespace faultline {

namespace {

/// Nothing at the end of the file.
std::optional<std::string> nextFrameOf(InputFile& file)
{
    std::uint32_t size = 0;
    const std::string_view head = file.peek(sizeof size);
    if (head.empty())
        return std::nullopt;

    std::memcpy(&size, head.data(), head.size());
    checkStored(size <= 2 * wire::largestPayload);
    const std::string_view stored = file.read(sizeof size + size);
    if (stored.size() < sizeof size + size)
        throw Error(msg("it is cut off"));
    return wire::unpacked(stored);
}

} // namespace

bool isRecordingHeader(std::string_view head)
{
    return head.starts_with("Faultline recording ");
}

std::optional<EncodedCapture> importRecording(const InputPath& file, std::size_t threads, Progress& progress,
                                              ImportReport& report)
{
    CaptureBuilder builder;
    RecordReader reader({builder, report, progress, threads}, RecordReader::Detail::Whole);
    InputFile opened = InputFile::open(file.path, file.name);
    InputFile bytes = opened.counted(progress);
    if (bytes.read(std::strlen(wire::recordingMark)) != wire::recordingMark)
        throw Error(msg("a newer Faultline has recorded it."));

    const Result<void> outcome = attempt([&] {
        while (const std::optional<std::string> frame = nextFrameOf(bytes))
            reader.add(wire::Frame(*frame));
    });
    progress.throwIfCancelled();
    if (!outcome)
        report.push_back(
            {Severity::Warning, file.name, msg("not read to its end: %1.").with(outcome.error().message())});

    std::optional<EncodedCapture> capture = reader.finish(file.name);
    if (!capture)
        report.push_back({Severity::Warning, file.name, msg("the recording holds no events that can be shown.")});
    return capture;
}

CasePointer snapshotOf(const StoredFrames& processes, RecordReader::Detail detail, Progress& progress)
{
    std::vector<ImportedSource> sources(processes.size());
    const std::size_t threads = detail == RecordReader::Detail::Whole ? availableThreads() : 1;
    forEachInParallel(processes.size(), threads, [&](std::size_t process) {
        CaptureBuilder builder;
        ImportedSource& result = sources[process];
        RecordReader reader({builder, result.source.report, progress, processes.size() == 1 ? threads : 1}, detail);
        for (const auto& frame : processes[process]) {
            progress.throwIfCancelled();
            reader.add(wire::Frame(wire::unpacked(*frame)));
        }
        result.capture = reader.finish({});
    });

    // With one time for all, captures without a rank keep their order from one snapshot to the next.
    std::erase_if(sources, [](const ImportedSource& result) { return !result.capture; });
    TimeRange time{latestTime, 0};
    for (const ImportedSource& result : sources)
        time = time.united(*result.capture->info.time);

    CaseWriter writer(createCaseInMemory());
    for (ImportedSource& result : sources) {
        result.capture->info.time = time;
        result.source.kind = SourceKind::Profile;
        result.source.origin = result.source.path = result.capture->info.label;
        writer.put(result);
    }
    return Case::inMemory(std::move(writer).release());
}

} // namespace faultline
