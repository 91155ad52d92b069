#include "importers/input/archive.h"

#include "core/base/files/archive_reader.h"
#include "core/base/platform/scratch_folder.h"
#include "core/base/platform/utf8_locale.h"
#include "core/base/platform/whole_file.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/base/units.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace faultline::importers {
namespace {

constexpr int deepestArchive = 4;
constexpr std::uint64_t freeExpansion = std::uint64_t{1} << 30;
constexpr std::uint64_t expansionFactor = 200;
constexpr std::size_t maxMembers = 1'000'000;
constexpr std::size_t maxRefusalsNamed = 20;

ArchiveHandle newArchiveReader()
{
    ArchiveHandle reader = newStreamReader();
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_zip(reader.get());
    archive_read_support_format_7zip(reader.get());
    archive_read_support_format_rar(reader.get());
    archive_read_support_format_rar5(reader.get());
    return reader;
}

/// 7z has its index at the end, so one inside another archive needs a copy on the disk.
Path copyInto(const ScratchFolder& folder, InputFile& file)
{
    Path path = folder.path() / "inner.7z";
    WholeFile copy(path);
    for (std::string_view piece; !(piece = file.read(archiveBufferSize)).empty();)
        copy.write(piece);
    copy.commit();
    return path;
}

bool leavesRoot(std::string path)
{
    std::ranges::replace(path, '\\', '/');
    const std::vector<std::string_view> parts = split(path, '/');
    return path.starts_with('/') || parts.front().ends_with(':') || std::ranges::count(parts, "..") > 0;
}

class ArchiveWalker {
public:
    ArchiveWalker(const InputPath& input, Progress& progress, ImportReport& report, const FileVisitor& visit)
        : m_input(input), m_progress(progress), m_report(report), m_visit(visit)
    {}

    void walk()
    {
        guarded(m_input.name, [this] {
            m_limit = freeExpansion + expansionFactor * std::filesystem::file_size(m_input.path);
            InputFile disk = InputFile::open(m_input.path, m_input.name);
            InputFile file = disk.counted(m_progress);
            visitFile(file, 0);
        });

        if (m_refusals > maxRefusalsNamed)
            m_report.push_back({Severity::Warning, m_input.name,
                                msg("more members (%1) were refused.").with(m_refusals - maxRefusalsNamed)});
    }

private:
    void guarded(const std::string& name, const std::function<void()>& work)
    {
        const bool wasStopped = m_isStopped;
        const Result<void> outcome = attempt(work);
        m_progress.throwIfCancelled();
        if (!outcome && (wasStopped || !m_isStopped))
            m_report.push_back({Severity::Error, name, outcome.error().message()});
    }

    void visitFile(InputFile& file, int depth)
    {
        if (!isArchive(file.peek(fileHeadSize))) {
            m_visit(file);
            return;
        }
        if (depth == deepestArchive)
            throw Error(msg("refused: archives may be nested %1 deep at most.").with(deepestArchive));

        // Only the index at a zip's end tells links from files, so a zip is read from disk where possible.
        std::optional<ScratchFolder> scratch;
        Path onDisk;
        if (depth == 0 && (file.peek(2) == "PK" || file.peek(2) == "7z"))
            onDisk = m_input.path;
        else if (file.peek(2) == "7z")
            onDisk = copyInto(scratch.emplace(), file);

        const Utf8Locale locale;
        const ArchiveHandle reader = newArchiveReader();
        const int status = onDisk.empty()
                               ? archive_read_open(reader.get(), &file, nullptr, readOuterFile, nullptr)
                               : archive_read_open_filename(reader.get(), onDisk.string().c_str(), archiveBufferSize);
        if (status < ARCHIVE_WARN)
            throw archiveError(reader.get());
        visitMembers(reader.get(), file.name(), depth + 1);
    }

    void visitMembers(archive* reader, const std::string& archiveName, int depth)
    {
        archive_entry* entry = nullptr;
        while (!m_isStopped) {
            const int status = archive_read_next_header(reader, &entry);
            if (status == ARCHIVE_EOF)
                return;
            if (status < ARCHIVE_WARN)
                throw archiveError(reader);
            if (archive_format(reader) == ARCHIVE_FORMAT_RAW) {
                visitLoneFile(reader, archiveName, depth);
                return;
            }

            const std::string path = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "?";
            const std::string name = archiveName + '/' + (path.starts_with("./") ? path.substr(2) : path);
            const auto declared = static_cast<std::uint64_t>(std::max<la_int64_t>(0, archive_entry_size(entry)));
            ++m_members;
            if (m_members > maxMembers)
                stop(name,
                     msg("the archive has more than %1 members, which is the limit").with(formatCount(maxMembers)));
            else if (charge(name, declared) && admits(entry, path, name))
                guarded(name, [&] {
                    if (archive_entry_is_data_encrypted(entry))
                        throw lockedArchive();
                    visitMember(reader, name, declared, depth);
                });
        }
    }

    /// libarchive takes whatever it cannot read as a tar for a file that is compressed by itself.
    void visitLoneFile(archive* reader, const std::string& archiveName, int depth)
    {
        const std::string name = Path(archiveName).replace_extension().string();
        const bool isCompressed = archive_filter_code(reader, 0) != ARCHIVE_FILTER_NONE;
        if (!isCompressed || name.ends_with(".tar") || archiveName.ends_with(".tgz"))
            throw damagedArchive(msg("its first header is not valid"));
        visitMember(reader, name, 0, depth);
    }

    bool admits(archive_entry* entry, const std::string& path, const std::string& name)
    {
        const bool isLink = archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry);
        if (!isLink && !leavesRoot(path))
            return archive_entry_filetype(entry) == AE_IFREG && !contains('/' + path, "/._") &&
                   !path.starts_with("__MACOSX/");

        // A link to a file in the same archive loses nothing.
        const char* target = archive_entry_symlink(entry);
        const bool isElsewhere = !isLink || (target && leavesRoot(target));
        const bool hidesLog = isElsewhere && mayHoldLogs(path) && !m_hasRefusedLog;
        if (hidesLog)
            m_hasRefusedLog = true;
        ++m_refusals;
        if (m_refusals <= maxRefusalsNamed || hidesLog)
            m_report.push_back(
                {hidesLog ? Severity::Error : Severity::Warning, name,
                 isLink ? msg("refused: it is a link.") : msg("refused: its path leaves the archive's root.")});
        return false;
    }

    void visitMember(archive* reader, const std::string& name, std::uint64_t declared, int depth)
    {
        std::uint64_t paid = declared;
        std::uint64_t size = 0;
        InputFile member(name, [&](std::span<char> buffer) {
            m_progress.throwIfCancelled();
            const la_ssize_t count = archive_read_data(reader, buffer.data(), buffer.size());
            if (count < 0)
                throw archiveError(reader);

            size += static_cast<std::uint64_t>(count);
            if (size > paid) {
                const std::uint64_t unpaid = size - paid;
                paid = size;
                if (!charge(name, unpaid))
                    throw Error(Message());
            }
            return static_cast<std::size_t>(count);
        });
        visitFile(member, depth);
    }

    /// Counts bytes against the limit of expansion.
    bool charge(const std::string& name, std::uint64_t bytes)
    {
        if (bytes > m_limit - m_expanded) {
            stop(name, msg("the archive would expand past its limit of %1 (1 GiB plus %2 times its size)")
                           .with(formatBytes(static_cast<double>(m_limit)), expansionFactor));
            return false;
        }
        m_expanded += bytes;
        return true;
    }

    void stop(const std::string& name, const Message& cause)
    {
        if (m_isStopped)
            return;
        m_isStopped = true;
        m_report.push_back(
            {Severity::Error, name,
             msg("refused, with all that follows it: %1. If you trust it, unpack it first.").with(cause)});
    }

    const InputPath& m_input;
    Progress& m_progress;
    ImportReport& m_report;
    const FileVisitor& m_visit;
    std::uint64_t m_limit = 0;
    std::uint64_t m_expanded = 0;
    std::size_t m_members = 0;
    std::size_t m_refusals = 0;
    bool m_isStopped = false;
    bool m_hasRefusedLog = false;
};

} // namespace

void forEachFileIn(const InputPath& input, Progress& progress, ImportReport& report, const FileVisitor& visit)
{
    ArchiveWalker(input, progress, report, visit).walk();
}

Path memberPathOf(const InputPath& archive, const std::string& member)
{
    const bool isInside = member.starts_with(archive.name + '/');
    return isInside ? Path(member.substr(archive.name.size())).relative_path() : Path(member).filename();
}

} // namespace faultline::importers
