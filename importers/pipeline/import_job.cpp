#include "importers/pipeline/import_job.h"

#include "core/base/bytes.h"
#include "core/base/platform/file_facts.h"
#include "core/case/file/json_records.h"
#include "importers/input/synthetic_marker.h"
#include "importers/pipeline/source_origins.h"

#include <fmt/format.h>

namespace faultline::importers {

namespace {

std::vector<PlannedSource> eachFileAlone(const Format& format, const std::vector<FoundFile>& files)
{
    std::vector<PlannedSource> sources;
    for (const FoundFile& file : files) {
        const auto read = [&format, file](const ReadContext& context, ImportedSource& result) {
            format.readFile(file, context, result);
        };
        sources.push_back({.path = file.name, .files = {file}, .read = read});
    }
    return sources;
}

ImportJob jobFor(const Format& format, PlannedSource planned)
{
    const std::string& kind = format.kindOfSources();
    ImportJob job{.source = {.kind = kind,
                             .path = planned.path,
                             .origin = originOf(kind, planned.path),
                             .isSynthetic = isSynthetic(planned.files.front().path)},
                  .read = std::move(planned.read)};

    std::string stamps = fmt::format("{} {}", format.id, format.version);
    for (const InputPath& file : planned.files) {
        const FileStamp stamp = stampOf(file.path);
        job.bytes += stamp.size;
        stamps += fmt::format("\n{} {}", file.name, stamp.version);
    }
    job.source.fingerprint = fingerprintOf(stamps);
    return job;
}

} // namespace

std::vector<ImportJob> jobsOfFormat(const Format& format, const std::vector<FoundFile>& files)
{
    std::vector<FoundFile> own;
    std::ranges::copy_if(files, std::back_inserter(own), [&](const FoundFile& file) { return file.format == &format; });
    if (own.empty())
        return {};

    std::vector<PlannedSource> sources = format.group ? format.group(own) : eachFileAlone(format, own);
    std::vector<ImportJob> jobs;
    for (PlannedSource& planned : sources)
        jobs.push_back(jobFor(format, std::move(planned)));
    return jobs;
}

std::string fingerprintOfArchive(const InputPath& archive, const FormatList& formats)
{
    std::string stamps = archive.name + ' ' + stampOf(archive.path).version;
    for (const Format& format : formats)
        stamps += fmt::format("\n{} {}", format.id, format.version);
    return fingerprintOf(stamps);
}

ImportedSource runJob(const ImportJob& job, const ReadContext& context)
{
    context.progress.setActivity(msg("Reading %1").with(job.source.path));
    ImportedSource result{job.source};
    const Result<void> outcome = attempt([&] { job.read(context, result); });
    context.progress.throwIfCancelled();

    ImportReport& report = result.source.report;
    if (outcome && !result.isEmpty())
        return result;
    if (!outcome)
        report.push_back({Severity::Error, job.source.path, msg("not imported: %1").with(outcome.error().message())});
    return {skippedSource(job.source.path, failureOrigin(job.source.origin), report)};
}

Source skippedSource(const std::string& path, const std::string& origin, const ImportReport& report)
{
    return {.kind = sourceKind::skipped,
            .path = path,
            .origin = origin,
            .fingerprint = fingerprintOf(toJson(report)),
            .report = report};
}

} // namespace faultline::importers
