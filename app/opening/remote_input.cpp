#include "app/opening/remote_input.h"

#include "core/base/bytes.h"
#include "core/base/files/input_file.h"
#include "core/base/platform/file_facts.h"
#include "core/base/platform/whole_file.h"
#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/failures/scan/small_reports.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/remote_files.h"
#include "importers/format/file_class.h"
#include "importers/formats.h"
#include "importers/logs/evidence_type.h"

#include <set>

namespace faultline::app {

namespace {

namespace fs = std::filesystem;

/// Asking what a smaller file is would cost more than fetching it.
constexpr std::uint64_t largestFetchedUnseen = 1 << 20;

/// Checkpoints and data sets are not.
bool isWorthFetching(const hosts::RemoteFile& file)
{
    if (file.size <= largestFetchedUnseen)
        return true;
    const importers::FileType type =
        importers::classify(importers::FileHead(file.path.string(), file.head), importers::allFormats()).type;
    if (type == importers::FileType::Unknown) // A rotated log starts with zeros.
        return importers::mayHoldLogs(file.path.string());
    return type != importers::FileType::Case;
}

std::set<Path> repeatsAmong(const std::vector<hosts::RemoteFile>& files)
{
    std::vector<importers::ListedFile> listed;
    for (const hosts::RemoteFile& file : files)
        listed.push_back({.path = file.path, .size = file.size, .head = file.head});

    std::set<Path> repeats;
    for (const importers::Format& format : importers::allFormats()) {
        if (format.repeatsAmong)
            repeats.merge(format.repeatsAmong(listed));
    }
    return repeats;
}

bool isRawData(const hosts::RemoteFile& file, const Path& root)
{
    return importers::liesInWorkingFolder(file.path.lexically_relative(root.parent_path()), importers::allFormats());
}

std::string nameOfListing(const hosts::Host& host, const hosts::RemoteListing& listing)
{
    return host.destination + ':' + listing.root.string();
}

hosts::HostImport importOfListing(const hosts::Host& host, const hosts::RemoteListing& listing)
{
    hosts::HostImport import{.place = {host, listing.root.string()}, .name = nameOfListing(host, listing)};
    for (const hosts::RemoteFile& file : listing.files)
        import.bytes += isRawData(file, listing.root) ? 0 : file.size;
    return import;
}

/// What has been imported or fetched by then is kept, so each try goes on from the last.
template<typename Fetch>
auto despiteDroppedLinks(const hosts::Host& host, Progress& progress, const Fetch& fetch)
{
    constexpr int mostDrops = 3;
    for (int drops = 0; drops < mostDrops; ++drops) {
        try {
            return fetch();
        } catch (const hosts::LinkDropped&) {
            progress.setActivity(msg("The link to %1 dropped.").with(host.title()));
        }
    }
    return fetch();
}

/// A raw folder is made empty, so that the import can still say that its capture was never exported.
std::vector<hosts::RemoteFile> filesToFetch(const hosts::Host& host, hosts::RemoteListing listing,
                                            const hosts::Mirror& mirror, const Progress& progress)
{
    std::vector<hosts::RemoteFile>& files = listing.files;
    if (files.size() == 1 && files.front().path == listing.root)
        return files;

    std::erase_if(files, [&](const hosts::RemoteFile& file) {
        const bool isRaw = isRawData(file, listing.root);
        if (isRaw)
            fs::create_directories(mirror.pathOf(file.path).parent_path());
        return isRaw;
    });

    std::vector<hosts::RemoteFile*> large;
    for (hosts::RemoteFile& file : files) {
        if (file.size > largestFetchedUnseen)
            large.push_back(&file);
    }
    hosts::readHeads(host, large, fileHeadSize, progress);

    const std::set<Path> repeats = repeatsAmong(files);
    std::erase_if(files,
                  [&](const hosts::RemoteFile& file) { return repeats.contains(file.path) || !isWorthFetching(file); });
    return files;
}

void removeStaleCopies(const hosts::Mirror& mirror, const std::vector<Path>& current)
{
    std::set<Path> stale;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(mirror.local)) {
        if (entry.is_regular_file())
            stale.insert(entry.path());
    }
    for (const Path& path : current)
        stale.erase(path);
    for (const Path& path : stale)
        fs::remove(path);
}

void removeUnusedMirrors(const Path& mirrors)
{
    const fs::file_time_type oldest = fs::file_time_type::clock::now() - std::chrono::weeks(1);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(mirrors, ignored)) {
        if (entry.last_write_time(ignored) < oldest && !ignored)
            fs::remove_all(entry, ignored);
    }
}

ImportReport omissionsOf(const std::string& name, const hosts::RemoteListing& listing,
                         const std::vector<Path>& withheld)
{
    ImportReport omissions;
    if (!listing.problem.empty())
        omissions.push_back({Severity::Warning, name, msg("not all of it could be listed: %1").with(listing.problem)});
    if (!withheld.empty())
        omissions.push_back({Severity::Warning, name,
                             msg("files that could not be read on the host: %1. The first is %2.")
                                 .with(withheld.size(), withheld.front().string())});
    return omissions;
}

/// Only logs and reports change. A copy that cannot be masked is not kept.
void maskSecretsInFile(const Path& path)
{
    constexpr std::size_t pieceSize = 4 << 20;
    if (!fs::exists(path))
        return;
    InputFile file = InputFile::open(path, path.string());
    const importers::Format* format = importers::classify(file, importers::allFormats()).format;
    const bool isText = importers::evidenceTypeOf(importers::FileHead(file.name(), file.peek(fileHeadSize))) ==
                        importers::EvidenceType::Text;
    if (!format || format->id != sourceKind::logs || !isText || path.extension() == ".json")
        return;

    InputFile text = file.asText();
    const std::string head(text.peek(fileHeadSize));

    const Result<void> masked = attempt([&] {
        WholeFile copy(path);
        for (std::string lines; !(lines = text.readLines(pieceSize)).empty();) {
            maskSecrets(lines);
            copy.write(failures::reportKindOf(file.name(), head) == failures::ReportKind::InfoTable
                           ? failures::withEnvironmentMasked(lines)
                           : lines);
        }
        copy.commit();
    });
    if (!masked)
        fs::remove(path);
    required(masked);
}

importers::GivenInput updateMirror(const hosts::RemotePath& place, const Path& mirrors, HostImports* onHost,
                                   Progress& progress)
{
    progress.setActivity(msg("Looking through %1:%2").with(place.host.destination, place.path));
    const hosts::RemoteListing listing = hosts::listRemoteFiles(place, progress);
    const std::string name = nameOfListing(place.host, listing);

    // Copied files are as the host has them, with any secrets.
    const hosts::Mirror mirror{mirrors / fingerprintOf(name)};
    fs::create_directories(mirror.local);
    fs::permissions(mirrors, fs::perms::owner_all);
    setTimeOfWriting(mirror.local, std::chrono::floor<FileTime::duration>(std::chrono::system_clock::now()));
    removeUnusedMirrors(mirrors);

    ImportReport notes;
    if (onHost && listing.root.extension() != ".faultline") {
        const hosts::HostImport import = importOfListing(place.host, listing);
        if (const std::optional<Path> fetched = onHost->fetchCase(import, mirror.local, notes, progress)) {
            removeStaleCopies(mirror, {*fetched});
            return {{*fetched, name}};
        }
    }

    const std::vector<hosts::RemoteFile> files = filesToFetch(place.host, listing, mirror, progress);
    std::vector<Path> copies;
    for (const hosts::RemoteFile& file : files)
        copies.push_back(mirror.pathOf(file.path));
    removeStaleCopies(mirror, copies);
    if (files.empty())
        fs::create_directories(mirror.pathOf(listing.root));

    const std::vector<Path> withheld = hosts::fetchFiles(place.host, files, mirror, progress);
    std::ranges::copy(omissionsOf(name, listing, withheld), std::back_inserter(notes));
    return {{mirror.pathOf(listing.root), name}, notes};
}

} // namespace

importers::GivenInput fetchInput(const hosts::RemotePath& place, const Path& mirrors, HostImports* onHost,
                                 Progress& progress)
{
    return despiteDroppedLinks(place.host, progress, [&] { return updateMirror(place, mirrors, onHost, progress); });
}

bool fetchCaseOfCapture(const hosts::RemotePath& place, const Path& folder, const Path& dataFolder, ImportReport& notes,
                        Progress& progress)
{
    // Smaller exports are copied, so that nothing has to stay on the host.
    constexpr std::uint64_t leastBytes = 64 << 20;
    if (place.host.destination.empty())
        return false;

    return despiteDroppedLinks(place.host, progress, [&] {
        const hosts::HostImport import = importOfListing(place.host, hosts::listRemoteFiles(place, progress));
        if (import.bytes < leastBytes)
            return false;

        const std::optional<Path> fetched =
            HostImports({dataFolder}).fetchCase(import, folder.parent_path(), notes, progress);
        if (fetched)
            fs::rename(*fetched, Path(folder) += importers::fetchedCaseEnding);
        return fetched.has_value();
    });
}

ImportReport fetchCapture(const hosts::RemotePath& place, const Path& folder, Progress& progress)
{
    const hosts::RemoteListing listing = hosts::listRemoteFiles(place, progress);
    const hosts::Mirror mirror{folder, listing.root};
    const std::vector<hosts::RemoteFile> files = filesToFetch(place.host, listing, mirror, progress);
    const Result<std::vector<Path>> withheld =
        attempt([&] { return hosts::fetchFiles(place.host, files, mirror, progress); });

    for (const hosts::RemoteFile& file : files)
        maskSecretsInFile(mirror.pathOf(file.path));
    return omissionsOf(place.path, listing, required(withheld));
}

} // namespace faultline::app
