#include "importers/pipeline/discovery.h"

#include "core/base/files/input_file.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/case/logs/text_kinds.h"
#include "importers/input/archive.h"
#include "importers/input/file_type.h"
#include "importers/profile/layout/capture_files.h"
#include "importers/profile/layout/sidecars.h"
#include "importers/profile/tables/result_files.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace faultline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxFiles = 1'000'000;

/// The profilers' own working data, which their exports repeat.
bool isRawProfilerFolder(const Path& folder)
{
    static const RE2 msprofPart(R"(host|mindstudio_profiler_log)");
    const std::string name = folder.filename().string();
    if (isDeviceFolder(folder.parent_path()))
        return name != "timeline" && name != "summary"; // The exports of 2023.
    return name == "FRAMEWORK" || name == "sqlite" ||
           (isMsprofFolder(folder.parent_path()) && RE2::FullMatch(name, msprofPart));
}

bool isCompanion(const Path& file)
{
    static const RE2 journal(R"(.*\.(db|faultline)-(wal|shm|journal))");
    return file.filename() == syntheticMarker || isSidecar(file) || isDeviceFolder(file.parent_path()) ||
           RE2::FullMatch(file.filename().string(), journal);
}

/// An export of ours is a trace if it is named, and repeats its profile otherwise.
FileType typeOfFile(const InputPath& input, bool isNamed)
{
    InputFile file = InputFile::open(input.path, input.name);
    const FileType type = fileTypeOf(file);
    if (type == FileType::Database && isResultDatabase(input.path))
        return FileType::ResultDatabase;
    if (type == FileType::Trace && !isNamed && isOwnTrace(file.peek(fileHeadSize)))
        return FileType::OwnReport;
    if (type != FileType::Archive || file.peek(2) == "PK")
        return type;

    std::optional<Message> damage;
    InputFile content = decompressed(file, damage);
    const std::string_view head = content.peek(fileHeadSize);
    if (!isNamed && isOwnTrace(head))
        return FileType::OwnReport;
    const FileType inner = fileTypeOf(Path(input.name).replace_extension().string(), head);
    return inner == FileType::Trace || inner == FileType::Table || inner == FileType::ResultJson ? inner : type;
}

class Explorer {
public:
    Explorer(const InputPath& root, const Progress& progress) : m_found{root}, m_progress(progress) {}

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

        addTablesBesideTrace();
        reportRawCaptures();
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
        if (!m_visited.insert(fs::canonical(folder, error)).second) // Links may lead in circles.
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
        if (entry.is_directory(error) && isRawProfilerFolder(path))
            m_rawFolders.push_back(path);
        else if (entry.is_directory(error) && !isPrivateFolder(path.filename().string()))
            visitFolder(path);
        else if (entry.is_regular_file(error) && !isCompanion(path))
            visitFile(m_found.root.relative(path), false);
        else if (error)
            fail(nameOf(path), msg("cannot be read: %1").with(error.message()));
    }

    void visitFile(const InputPath& file, bool isRoot)
    {
        const auto type = attempt([&] { return typeOfFile(file, isRoot); });
        if (!type)
            return fail(file.name, type.error().message());

        switch (*type) {
        case FileType::Case:
            return (isRoot ? m_found.cases : m_innerCases).push_back(file.path);
        case FileType::Database:
        case FileType::ResultDatabase:
        case FileType::ResultJson:
        case FileType::LoneCapture:
        case FileType::Trace:
        case FileType::Table:
            return m_found.exports.push_back({file, *type, isRoot});
        case FileType::BrokenDatabase:
            return fail(file.name, fs::is_empty(file.path) ? msg("the file is empty.")
                                                           : msg("not a SQLite database: it lacks the header of one."));
        case FileType::Archive:
            return m_found.archives.push_back(file);
        case FileType::Text:
        case FileType::Object:
        case FileType::Dump:
            return m_found.evidence.push_back(file);
        case FileType::Empty:
            if (isRoot)
                fail(file.name, msg("the file is empty."));
            return;
        case FileType::Npy:
        case FileType::Binary:
            if (isRoot || mayHoldLogs(file.name))
                return fail(file.name, msg("not read: it is neither a profile nor a log."));
            return m_binaries.push_back(file.path);
        case FileType::OwnReport:
            return m_ownReports.push_back(file.path);
        }
    }

    /// A trace that is named alone still gets the shapes and types of its kernels.
    void addTablesBesideTrace()
    {
        const Path& trace = m_found.root.path;
        if (m_entryCount > 0 || m_found.exports.empty() || m_found.exports.front().type != FileType::Trace ||
            !hasVendorName(trace))
            return;

        std::error_code error;
        for (const fs::directory_entry& entry : fs::directory_iterator(trace.parent_path(), error)) {
            const InputPath file = m_found.root.relative(entry.path());
            const auto type = hasVendorName(file.path) && entry.is_regular_file(error)
                                  ? attempt([&] { return typeOfFile(file, false); })
                                  : FileType::Empty;
            if (type == FileType::Table || type == FileType::ResultJson || type == FileType::ResultDatabase)
                m_found.exports.push_back({file, *type});
        }
    }

    void reportRawCaptures()
    {
        std::set<Path> exported;
        for (const ExportFile& file : m_found.exports) {
            const Path folder = captureFolderOf(file.path);
            exported.insert(isDeviceFolder(folder) ? folder.parent_path() : folder);
        }

        std::set<Path> ofFramework;
        std::set<Path> ofMsprof;
        for (const Path& raw : m_rawFolders) {
            const Path folder = isDeviceFolder(raw.parent_path()) ? raw.parent_path().parent_path() : raw.parent_path();
            if (!exported.contains(folder) && !(isMsprofFolder(folder) && exported.contains(folder.parent_path())))
                (raw.filename() == "FRAMEWORK" ? ofFramework : ofMsprof).insert(folder);
        }
        std::erase_if(ofMsprof, [&](const Path& folder) { return ofFramework.contains(folder.parent_path()); });

        reportFiles({ofFramework.begin(), ofFramework.end()}, Severity::Warning,
                    msg("a raw capture that was never exported. On a machine with torch_npu, run: python3 -c \"from "
                        "torch_npu.profiler.profiler import analyse; analyse('DIR')\", with this folder for DIR."));
        reportFiles({ofMsprof.begin(), ofMsprof.end()}, Severity::Warning,
                    msg("a raw capture that was never exported. On a machine with CANN, run: msprof --export=on "
                        "--output=DIR, with this folder for DIR."));
    }

    void reportFiles(const std::vector<Path>& files, Severity severity, const Message& cause)
    {
        if (files.size() == 1)
            m_found.report.push_back({severity, nameOf(files.front()), cause});
        else if (!files.empty())
            m_found.report.push_back(
                {severity, nameOf(files.front()), msg("%1 The same goes for %2 more.").with(cause, files.size() - 1)});
    }

    void reportLeftOut()
    {
        reportFiles(m_innerCases, Severity::Note, msg("a case inside a folder is read only if it is named itself."));
        reportFiles(m_binaries, Severity::Note, msg("not read: it is neither a profile nor a log."));
        reportFiles(m_ownReports, Severity::Note, msg("skipped: Faultline has written it, so it is no evidence."));

        if (m_found.cases.empty() && m_found.exports.empty() && m_found.archives.empty() && m_found.evidence.empty() &&
            m_found.report.empty())
            fail(m_found.root.name,
                 m_entryCount == 0 ? msg("the folder is empty.") : msg("the folder holds no profile, log or case."));
    }

    Discovery m_found;
    const Progress& m_progress;
    std::size_t m_entryCount = 0;
    std::set<Path> m_visited;

    std::vector<Path> m_rawFolders;
    std::vector<Path> m_innerCases;
    std::vector<Path> m_binaries;
    std::vector<Path> m_ownReports;
};

} // namespace

Discovery discover(const InputPath& root, const Progress& progress)
{
    return Explorer(root, progress).explore();
}

bool belongsToProfile(const Path& file, FileType type)
{
    return isExport(type) || isCompanion(file) || liesInRawFolder(file);
}

bool liesInRawFolder(const Path& file)
{
    for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (isRawProfilerFolder(folder))
            return true;
    }
    return false;
}

bool isSynthetic(const Path& path)
{
    std::error_code error;
    for (Path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / syntheticMarker, error))
            return true;
    }
    return false;
}

} // namespace faultline
