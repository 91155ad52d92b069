#include "importers/pipeline/leftover_sources.h"

#include "core/base/text.h"
#include "core/case/logs/text_kinds.h"
#include "importers/pipeline/source_origins.h"

#include <algorithm>
#include <utility>

// When inputs are imported again, the case may hold sources that this import did not produce. The case may be the only
// copy of them by now. Say that it holds the captures of ranks 0 and 1, and the folder of rank 1 has been deleted:
//
// - A case that mirrors its inputs and holds no work of the user drops rank 1.
// - Any other case keeps rank 1, with a warning.
// - Had the folder only become unreadable, both would keep it.
//
// A source of logs holds many files, so it is settled file by file. It keeps the logs that are lost, unless a newer
// source has them, and in a case that does not mirror its inputs also the files of other imports.

namespace faultline::importers {

namespace {

/// Whether the set has the path, a folder or an archive that it lies in, or its compressed form.
bool coversPath(const std::set<std::string>& paths, const std::string& path)
{
    for (const char* ending : {".gz", ".xz", ".bz2", ".zst"}) {
        if (paths.contains(path + ending))
            return true;
    }
    for (std::size_t end = path.size(); end > 0 && end != std::string::npos; end = path.rfind('/', end - 1)) {
        if (paths.contains(path.substr(0, end)))
            return true;
    }
    return false;
}

class Leftovers {
public:
    Leftovers(CaseWriter& writer, const std::vector<Discovery>& discoveries, OtherSources others, bool holdsWork,
              std::set<std::string>& current)
        : m_writer(writer),
          m_mirrorsInputs(others == OtherSources::Remove),
          m_keepsGone(!m_mirrorsInputs || holdsWork),
          m_current(current)
    {
        for (const Discovery& found : discoveries)
            noteInputs(found);
    }

    ImportReport settle()
    {
        std::vector<StoredSource> leftovers;
        for (const StoredSource& source : m_writer.sources()) {
            if (m_current.contains(source.origin))
                noteCurrent(source);
            else
                leftovers.push_back(source);
        }

        // Newest first, since of two copies of a log the later one counts.
        std::ranges::reverse(leftovers);
        for (const StoredSource& source : leftovers) {
            if (source.holdsLogs())
                settleLogs(source);
            else if (source.kind != sourceKind::skipped)
                settleWholeSource(source);
            else if (m_mirrorsInputs)
                m_writer.remove(source.origin);
        }
        return warnings();
    }

private:
    void noteInputs(const Discovery& found)
    {
        m_roots.insert(found.root.name);
        if (found.isMissing)
            m_unreadable.insert(found.root.name);
        m_lacksRoot = m_lacksRoot || found.isMissing;
        for (const InputPath& file : found.files)
            m_seen.insert(file.name);
        for (const InputPath& file : found.archives)
            m_seen.insert(file.name);
    }

    void noteCurrent(const StoredSource& source)
    {
        for (const ImportNote& note : source.report) {
            if (note.severity == Severity::Error && !note.file.empty())
                m_unreadable.insert(note.file);
        }
        if (source.holdsLogs())
            m_currentLogs.push_back(source);
    }

    bool isSeen(const std::string& path) const
    {
        const auto inside = m_seen.lower_bound(path + '/');
        return coversPath(m_seen, path) || (inside != m_seen.end() && liesUnder(*inside, path));
    }

    bool isLost(const std::string& path) const
    {
        // A source that lies under no input has come from a case among them.
        if (!coversPath(m_roots, path))
            return m_mirrorsInputs && m_lacksRoot;
        return coversPath(m_unreadable, path) || (m_keepsGone && !isSeen(path));
    }

    void settleWholeSource(const StoredSource& source)
    {
        if (m_current.contains(failureOrigin(source.origin)) || isLost(source.path)) {
            m_current.insert(source.origin);
            m_kept.push_back(source.path);
        } else if (m_mirrorsInputs) {
            m_writer.remove(source.origin);
        }
    }

    void settleLogs(const StoredSource& source)
    {
        for (const StoredSource& logs : std::exchange(m_currentLogs, {}))
            std::ranges::copy(m_writer.filesOf(logs), std::inserter(m_storedFiles, m_storedFiles.end()));

        const std::vector<std::string> files = m_writer.filesOf(source);
        std::set<std::string> kept;
        for (const std::string& file : files) {
            const bool isOfOtherImport = !m_mirrorsInputs && !coversPath(m_roots, file);
            const bool isLostLog = !m_storedFiles.contains(file) && textKindOf(file) != TextKind::NoLog && isLost(file);
            if (isLostLog)
                m_kept.push_back(file);
            if (isLostLog || isOfOtherImport)
                kept.insert(file);
        }

        if (!m_mirrorsInputs && !contains(source.origin, earlierLogsMark))
            return;
        if (kept.empty()) {
            m_writer.remove(source.origin);
            return;
        }
        if (kept.size() < files.size())
            m_writer.keepOnlyFiles(source, kept);
        m_current.insert(source.origin);
        m_storedFiles.merge(kept);
    }

    ImportReport warnings()
    {
        if (m_kept.empty())
            return {};
        std::ranges::sort(m_kept);
        const Message text = msg("it is gone, or cannot be read now. The case keeps what was read from it before.");
        return {{Severity::Warning, m_kept.front(),
                 m_kept.size() == 1 ? text : msg("%1 The same is true of %2 more.").with(text, m_kept.size() - 1)}};
    }

    CaseWriter& m_writer;
    bool m_mirrorsInputs;
    bool m_keepsGone;
    bool m_lacksRoot = false;
    std::set<std::string>& m_current;
    std::set<std::string> m_roots;
    std::set<std::string> m_seen;
    std::set<std::string> m_unreadable;
    std::vector<StoredSource> m_currentLogs; ///< Their files are listed only if there are leftover logs.
    std::set<std::string> m_storedFiles;
    std::vector<std::string> m_kept;
};

} // namespace

ImportReport settleLeftovers(CaseWriter& writer, const std::vector<Discovery>& discoveries, OtherSources others,
                             bool holdsWork, std::set<std::string>& current)
{
    return Leftovers(writer, discoveries, others, holdsWork, current).settle();
}

} // namespace faultline::importers
