#include "importers/pipeline/importer.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/base/platform/file_facts.h"
#include "core/base/spill/piece_sizes.h"
#include "core/case/file/case.h"
#include "core/case/file/case_writer.h"
#include "core/case/file/json_records.h"
#include "core/case/file/note_store.h"
#include "importers/pipeline/ahead_writer.h"
#include "importers/pipeline/import_job.h"
#include "importers/pipeline/leftover_sources.h"
#include "importers/pipeline/packed_copies.h"
#include "importers/pipeline/source_origins.h"
#include "importers/pipeline/unpacked_archive.h"

#include <QScopeGuard>
#include <QString>
#include <fmt/format.h>

#include <set>

namespace faultline::importers {
namespace {

namespace fs = std::filesystem;

constexpr const char* evidenceMark = " with logs";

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
    return skippedSource(paths, originOf("unfinished", paths),
                         {{Severity::Warning, paths,
                           msg("the import was interrupted, so sources are missing. The Sources page and the command "
                               "info list those that were read. Run it again.")}});
}

class Importer {
public:
    Importer(const Path& casePath, const FormatList& formats, const ImportOptions& options, Progress& progress)
        : m_casePath(casePath),
          m_writer(casePath),
          m_formats(formats),
          m_others(options.others),
          m_plainText(options.plainText),
          m_progress(progress),
          m_watch(options.watch)
    {}

    ImportOutcome run(std::vector<Discovery> discoveries)
    {
        const std::string roots = namesOfRoots(discoveries);
        m_unfinished = unfinishedSource(roots);
        planAll(discoveries);
        if (const Result<void> outcome = attempt([this] { runJobs(); }); !outcome) {
            std::ignore = attempt([this] { tellWhatIsMissing(); });
            required(outcome);
        }
        for (Discovery& found : discoveries)
            mergeCases(found);
        requireContent(discoveries);

        for (const ImportedSource& waiting : m_waiting)
            put(waiting);
        for (const Discovery& found : discoveries)
            putReport(sourceKind::skipped, found.root.name, found.report);
        m_origins.insert({originOf("gone", roots), m_unfinished.origin});
        putReport("gone", roots, settleLeftovers(m_writer, discoveries, m_others, m_holdsWork, m_origins));
        dropPackedCopies(m_writer);
        if (m_isMarkedUnfinished || m_wasUnfinished)
            m_writer.remove(m_unfinished.origin);
        return {m_jobs.size(), m_reused};
    }

private:
    /// Formats that read archives come last, since only unpacking tells which archives hold anything for them.
    void planAll(const std::vector<Discovery>& discoveries)
    {
        m_wasUnfinished = m_present.contains(m_unfinished.origin);

        std::vector<FoundFile> files;
        for (const Discovery& found : discoveries)
            std::ranges::copy(found.files, std::back_inserter(files));
        planFilesOnDisk(files, std::nullopt);

        files.clear();
        for (const Discovery& found : discoveries) {
            std::ranges::copy(found.files, std::back_inserter(files));
            for (const InputPath& archive : found.archives) {
                if (!planArchive(archive))
                    continue;
                for (const Format& format : m_formats)
                    files.push_back({archive, &format, found.root.name});
            }
        }

        for (const Format& format : m_formats) {
            if (!format.readsArchives)
                continue;
            for (ImportJob& job : jobsOfFormat(format, files))
                plan(std::move(job));
        }
    }

    /// The copies from an archive are new each time, so its own fingerprint stands for theirs.
    void planFilesOnDisk(const std::vector<FoundFile>& files, const std::optional<std::string>& archiveFingerprint)
    {
        for (const Format& format : m_formats) {
            if (format.readsArchives)
                continue;
            for (ImportJob& job : jobsOfFormat(format, files)) {
                m_progress.throwIfCancelled();
                job.source.fingerprint = archiveFingerprint.value_or(job.source.fingerprint);
                plan(std::move(job));
            }
        }
    }

    /// Before any long work, so that the case tells of it however that ends.
    void markUnfinished()
    {
        if (!std::exchange(m_isMarkedUnfinished, true))
            m_writer.put({m_unfinished});
    }

    /// After a kill, the general warning stays.
    void tellWhatIsMissing()
    {
        if (m_committed == m_jobs.size())
            return;
        const Message text =
            msg("the import was interrupted, so sources are missing: %1 of %2. The first is %3. Run it again.")
                .with(m_jobs.size() - m_committed, m_jobs.size() + m_reused, m_jobs[m_committed].source.path);
        m_writer.put(
            {skippedSource(m_unfinished.path, m_unfinished.origin, {{Severity::Warning, m_unfinished.path, text}})});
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
        const std::string origin = originOf("archive", archive.name);
        const std::string fingerprint = fingerprintOfArchive(archive, m_formats);
        const std::string recorded = m_present[origin];
        if (recorded.starts_with(fingerprint) && !lacksOriginalUnder(originOf(sourceKind::profile, archive.name))) {
            m_origins.insert(origin);
            std::set<std::string> kinds;
            for (const Format& format : m_formats) {
                if (!format.readsArchives && kinds.insert(format.kindOfSources()).second)
                    reuseAllUnder(originOf(format.kindOfSources(), archive.name));
            }
            return recorded.ends_with(evidenceMark);
        }

        markUnfinished();
        m_progress.setActivity(msg("Looking through %1").with(archive.name));
        m_progress.expect(stampOf(archive.path).size);
        const UnpackedArchive& unpacked = m_unpacked.emplace_back(unpackArchive(archive, m_formats, m_progress));
        const std::string stamp = unpacked.isComplete ? fingerprint : "incomplete";
        planFilesOnDisk(unpacked.files, stamp);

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

        std::vector<bool> wasImported;
        for (const ImportJob& job : m_jobs)
            wasImported.push_back(!m_present[job.source.origin].empty());

        if (m_watch) {
            m_watch->setCase(m_casePath);
            for (const std::string& origin : m_origins)
                m_watch->addWhole(origin, false);
        }

        const auto tidy = qScopeGuard([this] { m_writer.abandonAhead(); });
        AheadWriter ahead(m_writer, m_mutex);

        const std::size_t threads = availableThreads();
        forEachInParallel(m_jobs.size(), threads, [&](std::size_t job) {
            const std::size_t share = 1 + threads * m_jobs[job].bytes / (total + 1);
            const ReadContext context{
                .threads = share,
                .progress = m_progress,
                .formats = m_formats,
                .caseWithEarlierImport = wasImported[job] ? m_casePath : Path(),
                .showPreview = previewListenerOf(m_jobs[job]),
                .announceBlocks = [&ahead, job](const auto& blocks) { ahead.announce(job, blocks); }};
            commitInOrder(job, runJob(m_jobs[job], context), ahead);
        });
    }

    /// A small source is whole before anyone could look at its preview.
    std::function<void(EncodedCapture)> previewListenerOf(const ImportJob& job) const
    {
        constexpr std::size_t fewestPieces = 8;
        if (!m_watch || job.bytes < fewestPieces * PieceSizes::current().textBytes)
            return nullptr;
        return [this, &job](EncodedCapture capture) { m_watch->addPreview(job.source, std::move(capture)); };
    }

    /// In the order of the plan, so that the same inputs always give the same ids.
    void commitInOrder(std::size_t job, ImportedSource result, AheadWriter& ahead)
    {
        const std::scoped_lock lock(m_mutex);
        m_finished.emplace(job, std::move(result));
        while (auto next = m_finished.extract(m_committed)) {
            const bool isCapture = next.mapped().capture.has_value();
            if (isWorthOpening(next.mapped().source))
                put(next.mapped());
            else
                m_waiting.push_back(std::move(next.mapped()));
            const std::string& origin = m_jobs[m_committed].source.origin;
            ++m_committed;
            ahead.setNextJob(m_committed);
            if (m_watch)
                m_watch->addWhole(origin, isCapture && m_committed < m_jobs.size());
        }
    }

    bool isWorthOpening(const Source& source) const
    {
        return source.kind == sourceKind::text ? m_plainText == PlainText::Accept : source.kind != sourceKind::skipped;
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
        m_writer.put(imported, m_progress);
        if (m_present.contains(failureOrigin(origin)))
            m_writer.remove(failureOrigin(origin));
    }

    void putReport(std::string_view kind, const std::string& path, const ImportReport& report)
    {
        const std::string origin = originOf(kind, path);
        if (!report.empty())
            put({skippedSource(path, origin, report)});
        else if (m_present.contains(origin) && !m_merged.contains(origin))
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
                for (const std::string& origin : m_writer.copyFrom(other, m_origins)) {
                    m_origins.insert(origin);
                    m_merged.insert(origin);
                }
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
                hasEarlierContent || (!m_origins.contains(source.origin) && source.kind != sourceKind::skipped);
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
    const FormatList& m_formats;
    OtherSources m_others;
    PlainText m_plainText;
    Progress& m_progress;
    ImportWatch* m_watch;
    std::map<std::string, std::string> m_present = m_writer.fingerprints();
    bool m_holdsWork = NoteStore(m_casePath).holdsWork();
    std::set<std::string> m_planned;
    std::set<std::string> m_origins;
    std::set<std::string>
        m_merged; ///< Of those, the ones from other cases. That of a host has reports on the same paths.
    std::vector<ImportJob> m_jobs;
    std::vector<UnpackedArchive> m_unpacked;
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

ImportOutcome importDiscoveries(const Path& casePath, std::vector<Discovery> discoveries, const FormatList& formats,
                                const ImportOptions& options, Progress& progress)
{
    return Importer(casePath, formats, options, progress).run(std::move(discoveries));
}

} // namespace faultline::importers
