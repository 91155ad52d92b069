#include "importers/import.h"

#include "core/model/parallel.h"
#include "core/store/bytes.h"
#include "core/store/case.h"
#include "core/store/case_writer.h"
#include "core/store/json_records.h"
#include "core/store/note_store.h"
#include "importers/bundle/bundle_import.h"
#include "importers/input/sidecars.h"
#include "importers/input/unpacked_profiles.h"
#include "importers/profile_db/vendor_db.h"
#include "importers/profile_import.h"

#include <QString>
#include <QSysInfo>
#include <fmt/format.h>

#include <set>

namespace faultline {
namespace {

namespace fs = std::filesystem;

/// Raise this when an importer would give another result for the same files, so that cases are refreshed.
constexpr int importerVersion = 3;

constexpr const char* evidenceMark = " with logs";

/// One source, and how to read it into `ImportedSource`.
struct ImportJob {
    Source source;
    std::uint64_t bytes = 0;
    std::function<void(ImportedSource&, std::size_t threads, Progress&)> read;
};

/// Cases from many machines may be merged, and their paths repeat.
std::string originOf(std::string_view kind, std::string_view path)
{
    return fmt::format("{}:{}:{}", QSysInfo::machineHostName().toStdString(), kind, path);
}

/// Where the report of a source that could not be read is kept, so that it does not displace an earlier good import.
std::string failureOrigin(const std::string& origin)
{
    return origin + ":failed";
}

ImportJob jobFor(SourceKind kind, const std::string& name, const std::vector<InputPath>& files)
{
    ImportJob job{{.kind = kind,
                   .path = name,
                   .origin = originOf(kindName(kind), name),
                   .isSynthetic = isSynthetic(files.front().path)}};
    std::string stamps = std::to_string(importerVersion);
    for (const InputPath& file : files) {
        std::error_code error;
        const std::uint64_t size = fs::file_size(file.path, error);
        job.bytes += error ? 0 : size;
        stamps += fmt::format("\n{} {} {}", file.name, size,
                              fs::last_write_time(file.path, error).time_since_epoch().count());
    }
    job.source.fingerprint = fingerprintOf(stamps);
    return job;
}

/// The copies from an archive are new each time, so its own fingerprint stands for theirs.
ImportJob profileJob(const CaptureFiles& capture, const std::optional<std::string>& archiveFingerprint = {})
{
    std::vector<InputPath> files = capture.all();
    const InputPath first = files.front();
    for (const fs::path& sidecar : sidecarsOf(first.path))
        files.push_back(first.relative(sidecar));
    if (const auto log = capture.database ? writeAheadLogOf(first.path) : std::nullopt)
        files.push_back(first.relative(*log));

    ImportJob job = jobFor(SourceKind::Profile, capture.root.name, files);
    job.source.fingerprint = archiveFingerprint.value_or(job.source.fingerprint);
    job.read = [capture](ImportedSource& result, std::size_t threads, Progress& progress) {
        importProfile(capture, threads, progress, result);
    };
    return job;
}

/// All logs of one import are one source, since the lines of one fault may lie under several paths.
std::optional<ImportJob> bundleJob(const std::vector<Discovery>& discoveries)
{
    std::set<std::string> roots;
    std::set<fs::path> seen;
    std::vector<InputPath> files;
    for (const Discovery& found : discoveries) {
        for (const InputPath& file : found.evidence) {
            roots.insert(found.root.name);
            if (seen.insert(file.path).second)
                files.push_back(file);
        }
    }
    if (files.empty())
        return std::nullopt;

    ImportJob job = jobFor(SourceKind::Logs, fmt::to_string(fmt::join(roots, ", ")), files);
    job.read = [files](ImportedSource& result, std::size_t threads, Progress& progress) {
        importBundle(files, threads, progress, result);
    };
    return job;
}

Source skippedSource(const std::string& path, const std::string& origin, const ImportReport& report)
{
    return {.kind = SourceKind::Skipped,
            .path = path,
            .origin = origin,
            .fingerprint = fingerprintOf(toJson(report)),
            .report = report};
}

/// Stays in the case if the import is cancelled or killed between two of its sources.
Source unfinishedSource(const std::vector<Discovery>& discoveries)
{
    std::set<std::string> roots;
    for (const Discovery& found : discoveries)
        roots.insert(found.root.name);

    const std::string paths = fmt::to_string(fmt::join(roots, ", "));
    return skippedSource(
        paths, originOf("unfinished", paths),
        {{Severity::Warning, paths, msg("the import was interrupted, so sources are missing. Run it again.")}});
}

ImportedSource runJob(const ImportJob& job, std::size_t threads, Progress& progress)
{
    progress.setActivity(msg("Reading %1").with(job.source.path));
    ImportedSource result{job.source};
    const Result<void> outcome = attempt([&] { job.read(result, threads, progress); });
    progress.throwIfCancelled();

    if (!outcome)
        result.source.report.push_back(
            {Severity::Error, job.source.path, msg("not imported: %1").with(outcome.error().message())});
    if (outcome && (result.capture || result.bundle || !result.blocks.empty()))
        return result;
    return {skippedSource(job.source.path, failureOrigin(job.source.origin), result.source.report)};
}

class Importer {
public:
    Importer(const fs::path& casePath, Progress& progress, const PartialCaseListener& listener)
        : m_casePath(casePath), m_writer(casePath), m_progress(progress), m_listener(listener)
    {}

    ImportOutcome run(std::vector<Discovery> discoveries, OtherSources others)
    {
        std::vector<ExportFile> exports;
        for (const Discovery& found : discoveries)
            std::ranges::copy(found.exports, std::back_inserter(exports));
        for (const CaptureFiles& capture : groupIntoCaptures(exports))
            plan(profileJob(capture));

        for (Discovery& found : discoveries) {
            for (const InputPath& archive : found.archives) {
                if (planArchive(archive))
                    found.evidence.push_back(archive);
            }
        }
        if (std::optional<ImportJob> job = bundleJob(discoveries))
            plan(std::move(*job));

        m_unfinished = unfinishedSource(discoveries);
        runJobs();
        if (m_jobs.size() > 1 || m_present.contains(m_unfinished.origin))
            m_writer.remove(m_unfinished.origin);
        for (const Source& record : m_archiveRecords)
            put({record});
        for (const Discovery& found : discoveries)
            addCasesAndReport(found);
        if (others == OtherSources::Remove)
            removeOthers();
        return {{m_origins.begin(), m_origins.end()}, m_jobs.size(), m_reused};
    }

private:
    void plan(ImportJob job)
    {
        if (!m_planned.insert(job.source.origin).second)
            return;

        if (m_present[job.source.origin] == job.source.fingerprint) {
            m_origins.insert(job.source.origin);
            ++m_reused;
        } else {
            m_progress.expect(job.bytes);
            m_jobs.push_back(std::move(job));
        }
    }

    /// Plans the profiles of an archive, and returns whether it may hold logs too. A record in the case remembers
    /// that, so that an unchanged archive is not unpacked again.
    bool planArchive(const InputPath& archive)
    {
        const ImportJob whole = jobFor(SourceKind::Skipped, archive.name, {archive});
        const std::string origin = originOf("archive", archive.name);
        const std::string& fingerprint = whole.source.fingerprint;

        if (const std::string recorded = m_present[origin]; recorded.starts_with(fingerprint)) {
            m_origins.insert(origin);
            reuseAllUnder(originOf(kindName(SourceKind::Profile), archive.name));
            return recorded.ends_with(evidenceMark);
        }

        m_progress.setActivity(msg("Looking through %1").with(archive.name));
        m_progress.expect(whole.bytes);
        const UnpackedProfiles& unpacked = m_unpacked.emplace_back(unpackProfiles(archive, m_progress));
        const std::string stamp = unpacked.isComplete ? fingerprint : "incomplete";
        for (const CaptureFiles& capture : groupIntoCaptures(unpacked.exports))
            plan(profileJob(capture, stamp));

        m_archiveRecords.push_back({.path = archive.name,
                                    .origin = origin,
                                    .fingerprint = stamp + (unpacked.hasEvidence ? evidenceMark : ""),
                                    .report = unpacked.report});
        return unpacked.hasEvidence;
    }

    void reuseAllUnder(const std::string& root)
    {
        for (const auto& [origin, fingerprint] : m_present) {
            if (!fingerprint.empty() &&
                (origin == root || origin == failureOrigin(root) || origin.starts_with(root + '/')))
                m_reused += m_origins.insert(origin).second ? 1 : 0;
        }
    }

    /// A source that is larger than the rest together gets all threads; otherwise the sources share them.
    void runJobs()
    {
        std::uint64_t total = 0;
        for (const ImportJob& job : m_jobs)
            total += job.bytes;

        const std::size_t threads = availableThreads();
        forEachInParallel(m_jobs.size(), threads, [&](std::size_t job) {
            const std::size_t share = 1 + threads * m_jobs[job].bytes / (total + 1);
            commitInOrder(job, runJob(m_jobs[job], share, m_progress));
        });
    }

    /// In the order of the plan, so that the same inputs always give the same ids.
    void commitInOrder(std::size_t job, ImportedSource result)
    {
        const std::scoped_lock lock(m_mutex);
        m_finished.emplace(job, std::move(result));
        while (const auto next = m_finished.extract(m_committed)) {
            const Source& source = next.mapped().source;
            if (m_committed == 0 && m_jobs.size() > 1)
                m_writer.put({m_unfinished});
            put(next.mapped());
            if (m_present.contains(failureOrigin(source.origin)))
                m_writer.remove(failureOrigin(source.origin));
            if (++m_committed < m_jobs.size() && m_listener && next.mapped().capture)
                m_listener(m_casePath);
        }
    }

    void put(const ImportedSource& imported)
    {
        m_origins.insert(imported.source.origin);
        if (m_present[imported.source.origin] != imported.source.fingerprint)
            m_writer.put(imported);
    }

    void merge(const fs::path& otherCase)
    {
        std::ranges::copy(m_writer.copyFrom(otherCase, m_origins), std::inserter(m_origins, m_origins.end()));
        NoteStore(m_casePath).merge(otherCase);
    }

    void addCasesAndReport(const Discovery& found)
    {
        ImportReport report = found.report;
        for (const fs::path& other : found.cases) {
            m_progress.throwIfCancelled();
            if (const auto opened = Case::open(other); !opened)
                report.push_back({Severity::Error, {}, opened.error().message()});
            else if (!fs::equivalent(other, m_casePath))
                merge(other);
        }

        const std::string origin = originOf(kindName(SourceKind::Skipped), found.root.name);
        if (!report.empty())
            put({skippedSource(found.root.name, origin, report)});
        else if (m_present.contains(origin))
            m_writer.remove(origin);
    }

    void removeOthers()
    {
        for (const auto& [origin, fingerprint] : m_writer.fingerprints()) {
            if (!m_origins.contains(origin))
                m_writer.remove(origin);
        }
    }

    fs::path m_casePath;
    CaseWriter m_writer;
    Progress& m_progress;
    const PartialCaseListener& m_listener;
    std::map<std::string, std::string> m_present = m_writer.fingerprints();
    std::set<std::string> m_planned;
    std::set<std::string> m_origins;
    std::vector<ImportJob> m_jobs;
    std::vector<UnpackedProfiles> m_unpacked;
    std::vector<Source> m_archiveRecords;
    std::size_t m_reused = 0;
    Source m_unfinished;

    std::mutex m_mutex;
    std::map<std::size_t, ImportedSource> m_finished;
    std::size_t m_committed = 0;
};

} // namespace

Result<ImportOutcome> importInto(const fs::path& casePath, const std::vector<GivenInput>& inputs, OtherSources others,
                                 Progress& progress, const PartialCaseListener& listener)
{
    return attempt([&] {
        std::vector<Discovery> discoveries;
        for (const auto& [input, omissions] : inputs) {
            progress.setActivity(msg("Looking through %1").with(input.name));
            discoveries.push_back(discover(input, progress));
            std::ranges::copy(omissions, std::back_inserter(discoveries.back().report));
        }
        return Importer(casePath, progress, listener).run(std::move(discoveries), others);
    });
}

} // namespace faultline
