#include "core/base/bytes.h"
#include "importers/format/format.h"
#include "importers/recording/record_reader.h"

#include <cstring>

namespace faultline::importers {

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

/// One that is cut off gives its whole frames, and a warning.
void readRecording(const InputPath& file, const ReadContext& context, ImportedSource& result)
{
    ImportReport& report = result.source.report;
    CaptureBuilder builder;
    RecordReader reader({builder, report, context.progress, context.threads}, RecordReader::Detail::Whole);

    InputFile opened = InputFile::open(file.path, file.name);
    InputFile bytes = opened.counted(context.progress);
    if (bytes.read(std::strlen(wire::recordingMark)) != wire::recordingMark)
        throw Error(msg("a newer Faultline has recorded it."));

    const Result<void> outcome = attempt([&] {
        while (const std::optional<std::string> frame = nextFrameOf(bytes))
            reader.add(wire::Frame(*frame));
    });
    context.progress.throwIfCancelled();
    if (!outcome)
        report.push_back(
            {Severity::Warning, file.name, msg("not read to its end: %1.").with(outcome.error().message())});

    result.capture = reader.finish(file.name);
    if (!result.capture)
        report.push_back({Severity::Warning, file.name, msg("the recording holds no events that can be shown.")});
}

} // namespace

/// The `*.flrec` files of a live capture. Those of any version are recognised, so that a newer one is refused by name.
Format recordingFormat()
{
    return {.id = "recording",
            .version = 1,
            .recognises = [](const FileHead& file) { return file.bytes.starts_with("Faultline recording "); },
            .readFile = readRecording,
            .kind = sourceKind::profile};
}

} // namespace faultline::importers
