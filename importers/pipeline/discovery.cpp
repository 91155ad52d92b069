#include "importers/pipeline/discovery.h"

#include "core/base/files/input_file.h"
#include "core/base/platform/file_facts.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/case/logs/text_kinds.h"
#include "importers/format/file_class.h"
#include "importers/input/given_input.h"

#include <algorithm>
#include <set>

namespace faultline::importers {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxFiles = 1'000'000;

class Explorer {
public:
    Explorer(const InputPath& root, const FormatList& formats, const Progress& progress)
        : m_found{root}, m_formats(formats), m_progress(progress)
    {}

    Discovery explore()
    {
        const Path& root = m_found.root.path;
        std::error_code error;
        std::error_code ignored;
        const fs::file_status status = fs::status(root, error);
        m_found.isMissing = error || (fs::is_directory(status) && fs::is_empty(root, ignored));
        if (error)
            fail(m_found.root.name, verbatim(error.message()));
        else if (fs::is_directory(status))
            visitFolder(root);
        else if (fs::is_regular_file(status))
            visitFile(m_found.root, true);
        else
            fail(m_found.root.name, msg("not a regular file or folder. To read a pipe, give - as the path."));

        completeFindings();
        reportLeftOut();
        return std::move(m_found);
    }

private:
    std::string nameOf(const Path& path) const { return m_found.root.relative(path).name; }

    void fail(const std::string& name, const Message& cause)
    {
        m_found.report.push_back({Severity::Error, name, cause});
    }

    void visitFolder(const Path& folder)
    {
        std::error_code error;
        if (!m_visited.insert(resolvedPath(folder)).second) // Links may lead in circles.
            return;

        std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
        if (error)
            fail(nameOf(folder), msg("cannot be read: %1").with(error.message()));
        std::ranges::sort(entries);

        for (const fs::directory_entry& entry : entries) {
            m_progress.throwIfCancelled();
            if (++m_entryCount > maxFiles)
                throw Error(msg("%1: holds more than %2 files, which is the limit. Open a folder inside it.")
                                .with(m_found.root.name, maxFiles));
            visitEntry(entry);
        }
    }

    void visitEntry(const fs::directory_entry& entry)
    {
        std::error_code error;
        const Path& path = entry.path();
        if (entry.is_directory(error) && isWorkingFolder(path, m_formats))
            m_workingFolders.push_back(path);
        else if (entry.is_directory(error) && !isPrivateFolder(path.filename().string()))
            visitFolder(path);
        else if (entry.is_regular_file(error) && !isCompanion(path, m_formats))
            visitFile(m_found.root.relative(path), false);
        else if (error)
            fail(nameOf(path), msg("cannot be read: %1").with(error.message()));
    }

    void visitFile(const InputPath& file, bool isRoot)
    {
        const Result<FileClass> found = attempt([&] { return classifyOnDisk(file, isRoot, m_formats); });
        if (!found) {
            fail(file.name, found.error().message());
            return;
        }

        switch (found->type) {
        case FileType::OfFormat:
            m_found.files.push_back({file, found->format, m_found.root.name, isRoot});
            break;
        case FileType::Case:
            if (isRoot || file.name.ends_with(fetchedCaseEnding))
                m_found.cases.push_back(file.path);
            else
                m_innerCases.push_back(file.path);
            break;
        case FileType::BrokenDatabase:
            fail(file.name, fs::is_empty(file.path) ? msg("the file is empty.")
                                                    : msg("not a SQLite database: it lacks the header of one."));
            break;
        case FileType::Archive:
            m_found.archives.push_back(file);
            break;
        case FileType::Empty:
            if (isRoot)
                fail(file.name, msg("the file is empty."));
            break;
        case FileType::Unknown:
            if (isRoot || mayHoldLogs(file.name))
                fail(file.name, msg("not read: it is neither a profile nor a log."));
            else
                m_binaries.push_back(file.path);
            break;
        case FileType::OwnReport:
            m_ownReports.push_back(file.path);
            break;
        }
    }

    void completeFindings()
    {
        for (const Format& format : m_formats) {
            if (!format.completeFindings)
                continue;

            std::vector<FoundFile> own;
            std::ranges::copy_if(m_found.files, std::back_inserter(own),
                                 [&](const FoundFile& file) { return file.format == &format; });
            const std::size_t before = own.size();
            format.completeFindings({m_found.root, own, m_workingFolders, m_found.report});
            m_found.files.insert(m_found.files.end(), own.begin() + static_cast<std::ptrdiff_t>(before), own.end());
        }
    }

    void reportFiles(const std::vector<Path>& files, Severity severity, const Message& cause)
    {
        if (!files.empty())
            m_found.report.push_back(noteOnMany(severity, nameOf(files.front()), cause, files.size()));
    }

    void reportLeftOut()
    {
        reportFiles(m_innerCases, Severity::Note, msg("a case inside a folder is read only if it is named itself."));
        reportFiles(m_binaries, Severity::Note, msg("not read: it is neither a profile nor a log."));
        reportFiles(m_ownReports, Severity::Note, msg("skipped: Faultline has written it, so it is no evidence."));

        if (m_found.cases.empty() && m_found.files.empty() && m_found.archives.empty() && m_found.report.empty())
            fail(m_found.root.name,
                 m_entryCount == 0 ? msg("the folder is empty.") : msg("the folder holds no profile, log or case."));
    }

    Discovery m_found;
    const FormatList& m_formats;
    const Progress& m_progress;
    std::size_t m_entryCount = 0;
    std::set<Path> m_visited;

    std::vector<Path> m_workingFolders;
    std::vector<Path> m_innerCases;
    std::vector<Path> m_binaries;
    std::vector<Path> m_ownReports;
};

} // namespace

Discovery discover(const InputPath& root, const FormatList& formats, const Progress& progress)
{
    return Explorer(root, formats, progress).explore();
}

} // namespace faultline::importers
