#include "importers/recording/live_snapshot.h"

#include "core/base/parallel.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/case_writer.h"

namespace faultline::importers {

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
        result.source.kind = sourceKind::profile;
        result.source.origin = result.source.path = result.capture->info.label;
        writer.put(result);
    }
    return Case::inMemory(std::move(writer).release());
}

} // namespace faultline::importers
