#include "app/opening/host_import.h"

#include "app/opening/portable_packages.h"
#include "core/base/files/checksum.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/login_prompts.h"

#include <QScopeGuard>

namespace faultline::app {

namespace {

namespace fs = std::filesystem;

/// Less than this is copied before anyone could answer.
constexpr std::uint64_t leastBytesWorthAQuestion = 4 << 20;

hosts::ConsentQuestion questionAbout(const hosts::Host& host)
{
    return {.title = msg("Place Faultline on %1?").with(host.title()),
            .text = msg("Faultline can import the files on the host, and fetch only the case, which is about a tenth "
                        "of their size. For that it puts a copy of itself into ~/.cache/faultline there, of up to "
                        "150 MB. Your answer is kept for each host that you are opening now."),
            .yes = msg("Place It"),
            .no = msg("Copy the Files")};
}

/// A case is named after its checksum, so one that is there already is not fetched again.
Path bringCase(const hosts::Host& host, const hosts::HostCase& remote, const Path& folder, Progress& progress)
{
    Path whole = folder / (remote.checksum + ".faultline");
    if (fs::exists(whole))
        return whole;

    const Path part = folder / (remote.checksum + ".part");
    fs::create_directories(folder);
    hosts::fetchRest(host, remote.file, part, progress);
    if (checksumOf(part, progress) != remote.checksum) {
        fs::remove(part);
        throw Error(msg("The case changed while it was fetched."));
    }
    fs::rename(part, whole);
    return whole;
}

} // namespace

std::optional<Path> HostImports::fetchCase(const hosts::HostImport& wanted, const Path& folder, ImportReport& notes,
                                           Progress& progress)
{
    const hosts::Host& host = wanted.place.host;
    if (host.destination.empty() || hosts::keptImportPlaceOf(host.destination) == hosts::ImportPlace::Here)
        return std::nullopt;

    try {
        const std::optional<std::string> program = programFor(wanted, notes, progress);
        if (!program)
            return std::nullopt;

        const bool acceptsPlainText = m_options.plainText == importers::PlainText::Accept;
        progress.setActivity(msg("Importing on %1").with(host.title()));
        const hosts::HostCase remote = hosts::importOnHost(wanted, *program, acceptsPlainText, progress);
        progress.setActivity(msg("Fetching the case from %1").with(host.title()));
        return bringCase(host, remote, folder, progress);
    } catch (const hosts::LinkDropped&) {
        throw;
    } catch (const Error& error) {
        progress.throwIfCancelled();
        notes.push_back(
            {Severity::Warning, wanted.name,
             msg("the files were copied, since they could not be imported on the host. %1").with(error.message())});
        return std::nullopt;
    }
}

/// Only this very version fits, since another might read the same files differently.
std::optional<std::string> HostImports::programFor(const hosts::HostImport& wanted, ImportReport& notes,
                                                   Progress& progress)
{
    const hosts::Host& host = wanted.place.host;
    const hosts::HostPrograms programs = hosts::faultlinesOn(host, progress);
    const auto fitting = std::ranges::find(programs.found, FAULTLINE_VERSION, &hosts::Installation::version);
    if (fitting != programs.found.end())
        return fitting->path;

    const std::string packageName = nameOfPackage(programs.machine);
    const std::optional<Path> package = findPackage(programs.machine, m_options.dataFolder);
    if (package && mayPlaceOn(wanted, progress)) {
        progress.setActivity(msg("Placing Faultline on %1").with(host.title()));
        return place(*package, packageName, host, progress);
    }

    const bool isWanted = hosts::keptImportPlaceOf(host.destination) == hosts::ImportPlace::There;
    if (!programs.found.empty()) {
        const hosts::Installation& other = programs.found.front();
        notes.push_back({Severity::Warning, wanted.name,
                         msg("the files were copied, since %1 on the host has version %2, and this Faultline has %3.")
                             .with(other.path, other.version, FAULTLINE_VERSION)});
    } else if (!package && (isWanted || wanted.bytes >= leastBytesWorthAQuestion)) {
        notes.push_back({isWanted ? Severity::Warning : Severity::Note, wanted.name,
                         msg("the files were copied. To have them imported on the host, put %1.tar.gz into %2.")
                             .with(packageName, (m_options.dataFolder / "packages").string())});
    }
    return std::nullopt;
}

std::string HostImports::place(const Path& package, const std::string& name, const hosts::Host& host,
                               const Progress& progress)
{
    while (!m_freeUploads.tryAcquire(1, std::chrono::milliseconds(100)))
        progress.throwIfCancelled();
    const auto release = qScopeGuard([this] { m_freeUploads.release(); });

    std::unique_lock lock(m_packingMutex);
    if (!m_archives.contains(package))
        m_archives.emplace(package, archiveOfPackage(package, m_scratch ? *m_scratch : m_scratch.emplace(), progress));
    const Path archive = m_archives.at(package);
    lock.unlock();
    return hosts::placePackage(host, archive, name, progress);
}

bool HostImports::mayPlaceOn(const hosts::HostImport& wanted, const Progress& progress)
{
    const hosts::Host& host = wanted.place.host;
    const hosts::ImportPlace kept = hosts::keptImportPlaceOf(host.destination);
    if (kept != hosts::ImportPlace::Ask || !m_options.mayAsk || wanted.bytes < leastBytesWorthAQuestion)
        return kept == hosts::ImportPlace::There;

    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_hasAsked, true))
        m_answer = hosts::askForConsent(questionAbout(host), [&] { return !progress.isCancelled(); });
    progress.throwIfCancelled();

    if (m_answer)
        hosts::keepImportPlace(host.destination,
                               *m_answer ? hosts::ImportPlace::There : hosts::ImportPlace::IfInstalled);
    return m_answer.value_or(false);
}

} // namespace faultline::app
