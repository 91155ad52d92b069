#include "core/hosts/ssh/remote_files.h"

#include "core/base/files/foreign_names.h"
#include "core/base/platform/file_facts.h"
#include "core/base/platform/whole_file.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/hosts/ssh/host_process.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <span>

namespace faultline::hosts {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxRemoteFiles = 1'000'000;

constexpr const char* listingScript = R"(
path=$1
[[ $path != "~" && $path != "~/"* ]] || path=$HOME${path:1}
[[ -e $path ]] || { echo "No such file or directory" >&2; exit 1; }
root=$(realpath -s -- "$path") || exit 1
printf '%s\0' "$root"
find -L "$root" -name .git -prune -o -type f -printf '%s %Ts %C@ %p\0'
exit 0
)";

constexpr const char* headsScript =
    R"(while IFS= read -r -d '' file; do head -c "$1" -- "$file" | base64 -w 0; echo; done)";

/// A host is not trusted to name files outside its mirror.
bool isPlainAbsolute(const Path& path)
{
    return path.string().starts_with('/') && path == path.lexically_normal();
}

/// The copy's time, whose fraction of a second stands for when the file last changed on the host. So one that was
/// replaced by another of the same size and time is fetched again.
FileTime fileTimeOf(const RemoteFile& file)
{
    constexpr std::size_t microsPerSecond = 1'000'000;
    const std::chrono::microseconds stamp(std::hash<std::string>()(file.changed) % microsPerSecond);
    return std::chrono::sys_seconds(std::chrono::seconds(file.modified)) + stamp;
}

bool isUpToDate(const Path& copy, const RemoteFile& file)
{
    std::error_code error;
    return fs::file_size(copy, error) == file.size && timeOfWriting(copy) == fileTimeOf(file);
}

/// The members of the tar that a script prints.
class TarStream {
public:
    TarStream(HostProcess& process, const Progress& progress) : m_process(process), m_progress(progress)
    {
        const auto read = [](archive*, void* self, const void** bytes) {
            return static_cast<TarStream*>(self)->read(bytes);
        };
        archive_read_support_format_tar(m_reader.get());
        archive_read_support_format_empty(m_reader.get());
        archive_read_open(m_reader.get(), this, nullptr, read, nullptr);
    }

    /// Nothing after the last.
    std::optional<std::string> nextName()
    {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_reader.get(), &entry);
        if (status == ARCHIVE_EOF)
            return std::nullopt;
        check(status >= ARCHIVE_WARN && archive_entry_pathname(entry) != nullptr);
        return archive_entry_pathname(entry);
    }

    void copyTo(WholeFile& file, Progress& progress)
    {
        std::vector<char> piece(1 << 20);
        while (const la_ssize_t size = archive_read_data(m_reader.get(), piece.data(), piece.size())) {
            check(size > 0);
            file.write({piece.data(), static_cast<std::size_t>(size)});
            progress.advance(static_cast<std::uint64_t>(size));
        }
    }

private:
    la_ssize_t read(const void** bytes)
    {
        m_piece.clear();
        while (m_piece.empty() && !m_process.isAtEnd() && !m_progress.isCancelled())
            m_piece = m_process.readSome();
        *bytes = m_piece.data();
        return std::ssize(m_piece);
    }

    void check(bool isRead) const
    {
        m_progress.throwIfCancelled();
        if (isRead)
            return;
        if (m_process.isAtEnd())
            m_process.exitStatus();
        throw Error(msg("The transfer was interrupted. %1").with(lastLinesOf(m_process.errors(), 2)));
    }

    HostProcess& m_process;
    const Progress& m_progress;
    std::string m_piece;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
};

} // namespace

Path Mirror::pathOf(const Path& file) const
{
    std::string relative = file.string().substr(remote.string().size());
    relative.erase(0, relative.find_first_not_of('/'));
    return pathOfCopy(local, relative.empty() ? "." : relative);
}

RemoteListing listRemoteFiles(const RemotePath& place, const Progress& progress)
{
    static const RE2 entry(R"((?s)(\d{1,18}) (-?\d{1,9}|[1-3]\d{9}) (\S+) (.*))", RE2::Latin1);
    const std::string name = place.host.destination + ':' + place.path;
    const ScriptResult result = runScript(place.host, listingScript, {place.path}, std::chrono::minutes(10), progress);
    const std::vector<std::string_view> entries = split(result.output, '\0');
    if (result.status != 0 || !isPlainAbsolute(entries.front()))
        throw Error(msg("%1: %2").with(name, result.status ? verbatim(lastLinesOf(result.errors, 1))
                                                           : msg("listing it took too long.")));
    if (entries.size() > maxRemoteFiles)
        throw Error(msg("%1: holds more than %2 files, which is the limit. Open a folder inside it.")
                        .with(name, maxRemoteFiles));

    RemoteListing listing{entries.front(), {}, lastLinesOf(result.errors, 3)};
    for (const std::string_view text : std::span(entries).subspan(1)) {
        RemoteFile file;
        if (std::string path; RE2::FullMatch(text, entry, &file.size, &file.modified, &file.changed, &path) &&
                              isPlainAbsolute(path) && path.starts_with(entries.front())) {
            file.path = path;
            listing.files.push_back(std::move(file));
        } else if (!text.empty()) {
            listing.problem += ' ' + msg("Left out: %1").with(text).english();
        }
    }
    return listing;
}

void readHeads(const Host& host, const std::vector<RemoteFile*>& files, std::size_t size, const Progress& progress)
{
    if (files.empty())
        return;

    std::string names;
    for (const RemoteFile* file : files)
        names += file->path.string() + '\0';
    HostProcess process(host, headsScript, {std::to_string(size)}, progress);
    process.sendAll(names);

    const std::string output = process.readToEnd(progress);
    const std::vector<std::string_view> lines = split(output, '\n');
    for (std::size_t index = 0; index < std::min(files.size(), lines.size()); ++index)
        files[index]->head =
            QByteArray::fromBase64(QByteArray(lines[index].data(), std::ssize(lines[index]))).toStdString();
}

std::vector<Path> fetchFiles(const Host& host, const std::vector<RemoteFile>& files, const Mirror& mirror,
                             Progress& progress)
{
    std::map<std::string, const RemoteFile*> awaited;
    std::string names;
    for (const RemoteFile& file : files) {
        if (isUpToDate(mirror.pathOf(file.path), file))
            continue;
        awaited[file.path] = &file;
        names += file.path.string() + '\0';
        progress.expect(file.size);
    }
    if (awaited.empty())
        return {};

    HostProcess process(
        host,
        "tar --create --format=gnu --absolute-names --dereference --hard-dereference --null --files-from=- --file=-",
        {}, progress);
    process.sendAll(names);
    TarStream tar(process, progress);
    while (const std::optional<std::string> name = tar.nextName()) {
        const auto wanted = awaited.extract(*name);
        if (!wanted)
            continue;

        const Path path = mirror.pathOf(*name);
        progress.setActivity(msg("Fetching %1 from %2").with(*name, host.title()));
        fs::create_directories(path.parent_path());
        WholeFile copy(path);
        tar.copyTo(copy, progress);
        copy.commit();
        setTimeOfWriting(path, fileTimeOf(*wanted.mapped()));
    }
    process.readToEnd(progress);

    std::vector<Path> withheld;
    for (const auto& [name, file] : awaited)
        withheld.emplace_back(name);
    return withheld;
}

void fetchRest(const Host& host, const RemoteFile& file, const Path& part, Progress& progress)
{
    std::ofstream copy(part, std::ios::binary | std::ios::app);
    const auto check = [&] {
        if (!copy)
            throw Error(msg("%1: cannot be written: %2").with(part.string(), std::generic_category().message(errno)));
    };
    check();

    std::uint64_t size = std::min(fs::file_size(part), file.size);
    progress.expect(file.size - size);
    HostProcess process(host, R"(exec tail -c "+$1" -- "$2")", {std::to_string(size + 1), file.path.string()},
                        progress);
    while (!process.isAtEnd() && size <= file.size) {
        const std::string piece = process.readSome();
        copy << piece << std::flush;
        check();
        size += piece.size();
        progress.advance(piece.size());
    }
    if (process.isAtEnd() && process.exitStatus() != 0)
        throw Error(msg("The transfer was interrupted. %1").with(lastLinesOf(process.errors(), 2)));
}

} // namespace faultline::hosts
