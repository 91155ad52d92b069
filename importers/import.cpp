#include "importers/import.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/base/platform/file_facts.h"
#include "core/base/platform/scratch_folder.h"
#include "core/case/file/case.h"
#include "core/case/file/case_writer.h"
#include "core/case/file/json_records.h"
#include "core/case/file/note_store.h"
#include "importers/logs/bundle_import.h"
#include "importers/pipeline/leftover_sources.h"
#include "importers/pipeline/packed_copies.h"
#include "importers/pipeline/source_origins.h"
#include "importers/pipeline/unpacked_profiles.h"
#include "importers/profile/database/vendor_db.h"
#include "importers/profile/layout/sidecars.h"
#include "importers/profile/profile_import.h"

#include <QString>
#include <fmt/format.h>

#include <set>

namespace faultline {
namespace {

namespace fs = std::filesystem;

/// Raise this when an importer would give another result for the same files, so that cases are refreshed.
constexpr int importerVersion = 4;

constexpr const char* evidenceMark = " with logs";

/// One source, and how to read it into `ImportedSource`.
struct ImportJob {
    Source source;
    std::uint64_t bytes = 0;
    std::function<void(ImportedSource&, std::size_t threads, Progress&)> read;
};

ImportJob jobFor(SourceKind kind, const std::string& name, const std::vector<InputPath>& files)
{
    ImportJob job{{.kind = kind,
                   .path = name,
                   .origin = originOf(kindName(kind), name),
                   .isSynthetic = isSynthetic(files.front().path)}};
    std::string stamps = std::to_string(importerVersion);
    for (const InputPath& file : files) {
        const FileStamp stamp = stampOf(file.path);
        job.bytes += stamp.size;
        stamps += fmt::format("\n{} {}", file.name, stamp.version);
    }
    job.source.fingerprint = fingerprintOf(stamps);
    return job;
}

/// The copies from an archive are new each time, so its own fingerprint stands for theirs.
ImportJob profileJob(const CaptureFiles& capture, const std::optional<std::string>& archiveFingerprint = {})
{
    std::vector<InputPath> files = capture.all();
    const InputPath first = files.front();
    for (const Path& sidecar : sidecarsOf(first.path))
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
    std::set<Path> seen;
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
    job.read = [files, roots](ImportedSource& result, std::size_t threads, Progress& progress) {
        importBundle(files, roots, threads, progress, result);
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

std::string namesOfRoots(const std::vector<Discovery>& discoveries)
{
    std::set<std::string> roots;
    for (const Discovery& found : discoveries)
        roots.insert(found.root.name);
    return fmt::to_string(fmt::join(roots, ", "));
}

/// Stays in the case if the import is cancelled or killed.
Source unfinishedSource(const std::string& paths)
{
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
    Importer(const Path& casePath, OtherSources others, PlainText plainText, Progress& progress,
             const PartialCaseListener& listener)
        : m_casePath(casePath),
          m_writer(casePath),
          m_others(others),
          m_plainText(plainText),
          m_progress(progress),
          m_listener(listener)
    {}

    ImportOutcome run(std::vector<Discovery> discoveries)
    {
        const std::string roots = namesOfRoots(discoveries);
        m_unfinished = unfinishedSource(roots);
        planAll(discoveries);
        runJobs();
        for (Discovery& found : discoveries)
            mergeCases(found);
        requireContent(discoveries);

        for (const ImportedSource& waiting : m_waiting)
            put(waiting);
        for (const Discovery& found : discoveries)
            putReport(kindName(SourceKind::Skipped), found.root.name, found.report);
        m_origins.insert({originOf("gone", roots), m_unfinished.origin});
        putReport("gone", roots, settleLeftovers(m_writer, discoveries, m_others, m_holdsWork, m_origins));
        dropPackedCopies(m_writer);
        if (m_isMarkedUnfinished || m_wasUnfinished)
            m_writer.remove(m_unfinished.origin);
        return {m_jobs.size(), m_reused};
    }

private:
    void planAll(std::vector<Discovery>& discoveries)
    {
        m_wasUnfinished = m_present.contains(m_unfinished.origin);
        std::vector<ExportFile> exports;
        for (const Discovery& found : discoveries)
            std::ranges::copy(found.exports, std::back_inserter(exports));
        for (const CaptureFiles& capture : groupIntoCaptures(exports)) {
            m_progress.throwIfCancelled();
            plan(profileJob(capture));
        }

        for (Discovery& found : discoveries) {
            for (const InputPath& archive : found.archives) {
                if (planArchive(archive))
                    found.evidence.push_back(archive);
            }
        }
        if (std::optional<ImportJob> job = bundleJob(discoveries))
            plan(std::move(*job));
    }

    /// Before any long work, so that the case tells of it however that ends.
    void markUnfinished()
    {
        if (!std::exchange(m_isMarkedUnfinished, true))
            m_writer.put({m_unfinished});
    }

    void plan(ImportJob job)
    {
        if (!m_planned.insert(job.source.origin).second)
            return;

        if (m_present[job.source.origin] == job.source.fingerprint) {
            m_origins.insert(job.source.origin);
            ++m_reused;
        } else {
            markUnfinished();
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

        const std::string profiles = originOf(kindName(SourceKind::Profile), archive.name);
        if (const std::string recorded = m_present[origin];
            recorded.starts_with(fingerprint) && !lacksOriginalUnder(profiles)) {
            m_origins.insert(origin);
            reuseAllUnder(profiles);
            return recorded.ends_with(evidenceMark);
        }

        markUnfinished();
        m_progress.setActivity(msg("Looking through %1").with(archive.name));
        m_progress.expect(whole.bytes);
        const UnpackedProfiles& unpacked = m_unpacked.emplace_back(unpackProfiles(archive, m_progress));
        const std::string stamp = unpacked.isComplete ? fingerprint : "incomplete";
        for (const CaptureFiles& capture : groupIntoCaptures(unpacked.exports))
            plan(profileJob(capture, stamp));

        m_waiting.push_back({{.path = archive.name,
                              .origin = origin,
                              .fingerprint = stamp + (unpacked.hasEvidence ? evidenceMark : ""),
                              .report = unpacked.report}});
        return unpacked.hasEvidence;
    }

    /// Whether a profile in an archive was skipped for a copy that is no longer there.
    bool lacksOriginalUnder(const std::string& root) const
    {
        return std::ranges::any_of(m_present, [&](const auto& entry) {
            const auto original = liesUnder(entry.first, root) ? originalOfCopy(entry.second) : std::nullopt;
            if (!original)
                return false;
            const auto& [origin, fingerprint] = *original;
            const bool isUnchanged = m_present.contains(origin) && m_present.at(origin) == fingerprint;
            const bool staysUnseen = (m_others == OtherSources::Keep || m_holdsWork) && !m_planned.contains(origin);
            return !isUnchanged || !(m_origins.contains(origin) || staysUnseen);
        });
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
        while (auto next = m_finished.extract(m_committed)) {
            const bool isCapture = next.mapped().capture.has_value();
            if (isWorthOpening(next.mapped().source))
                put(next.mapped());
            else
                m_waiting.push_back(std::move(next.mapped()));
            if (++m_committed < m_jobs.size() && m_listener && isCapture)
                m_listener(m_casePath);
        }
    }

    bool isWorthOpening(const Source& source) const
    {
        return source.kind == SourceKind::Text ? m_plainText == PlainText::Accept : source.kind != SourceKind::Skipped;
    }

    /// Earlier logs step aside, since they may hold files that are gone by now.
    void put(const ImportedSource& imported)
    {
        const std::string& origin = imported.source.origin;
        m_origins.insert(origin);
        const std::string present = m_present[origin];
        if (present == imported.source.fingerprint)
            return;

        if (imported.bundle && !present.empty())
            m_writer.setAside(origin, present, origin + std::string(earlierLogsMark) + present);
        m_writer.put(imported);
        if (m_present.contains(failureOrigin(origin)))
            m_writer.remove(failureOrigin(origin));
    }

    void putReport(std::string_view kind, const std::string& path, const ImportReport& report)
    {
        const std::string origin = originOf(kind, path);
        if (!report.empty())
            put({skippedSource(path, origin, report)});
        else if (m_present.contains(origin))
            m_writer.remove(origin);
    }

    void mergeCases(Discovery& found)
    {
        for (const Path& other : found.cases) {
            m_progress.throwIfCancelled();
            const Result<CasePointer> opened = Case::open(other);
            if (!opened) {
                found.report.push_back({Severity::Error, {}, opened.error().message()});
                found.isMissing = true;
            } else if (!fs::equivalent(other, m_casePath)) {
                markUnfinished();
                std::ranges::copy(m_writer.copyFrom(other, m_origins), std::inserter(m_origins, m_origins.end()));
                NoteStore(m_casePath)
                    .merge(other, m_others == OtherSources::Remove ? Removals::Apply : Removals::Ignore);
            }
        }
    }

    /// Throws, with the reasons, unless the inputs have brought something to look at.
    void requireContent(const std::vector<Discovery>& discoveries)
    {
        ImportReport report;
        bool hasEarlierContent = false;
        for (const StoredSource& source : m_writer.sources()) {
            hasEarlierContent =
                hasEarlierContent || (!m_origins.contains(source.origin) && source.kind != SourceKind::Skipped);
            if (m_origins.contains(source.origin) && isWorthOpening(source))
                return;
            if (m_origins.contains(source.origin))
                std::ranges::copy(source.report, std::back_inserter(report));
        }
        for (const ImportedSource& waiting : m_waiting)
            std::ranges::copy(waiting.source.report, std::back_inserter(report));
        for (const Discovery& found : discoveries)
            std::ranges::copy(found.report, std::back_inserter(report));
        if (m_isMarkedUnfinished && !m_wasUnfinished)
            m_writer.remove(m_unfinished.origin);

        std::vector<Message> reasons;
        std::ranges::transform(report, std::back_inserter(reasons), &ImportNote::withFile);
        if (reasons.empty())
            reasons.push_back(msg("There is nothing to import."));
        if (hasEarlierContent && m_others == OtherSources::Remove)
            reasons.push_back(msg("What was read from there before is kept, with any notes. To see it, open %1")
                                  .with(m_casePath.string()));
        throw Error(joined(reasons, "\n"));
    }

    Path m_casePath;
    CaseWriter m_writer;
    OtherSources m_others;
    PlainText m_plainText;
    Progress& m_progress;
    const PartialCaseListener& m_listener;
    std::map<std::string, std::string> m_present = m_writer.fingerprints();
    bool m_holdsWork = NoteStore(m_casePath).holdsWork();
    std::set<std::string> m_planned;
    std::set<std::string> m_origins;
    std::vector<ImportJob> m_jobs;
    std::vector<UnpackedProfiles> m_unpacked;
    std::vector<ImportedSource> m_waiting; ///< Written only once it is sure that the import does not fail.
    std::size_t m_reused = 0;
    Source m_unfinished;
    bool m_wasUnfinished = false; ///< By an earlier import of the same paths.
    bool m_isMarkedUnfinished = false;

    std::mutex m_mutex;
    std::map<std::size_t, ImportedSource> m_finished;
    std::size_t m_committed = 0;
};

} // namespace

Result<ImportOutcome> importInto(const Path& casePath, const std::vector<GivenInput>& inputs, OtherSources others,
                                 PlainText plainText, Progress& progress, const PartialCaseListener& listener)
{
    return attempt([&] {
        ScratchFolder::removeAbandoned();
        std::vector<Discovery> discoveries;
        for (const auto& [input, omissions] : inputs) {
            progress.setActivity(msg("Looking through %1").with(input.name));
            discoveries.push_back(discover(input, progress));
            std::ranges::copy(omissions, std::back_inserter(discoveries.back().report));
        }
        return Importer(casePath, others, plainText, progress, listener).run(std::move(discoveries));
    });
}

} // namespace faultline
