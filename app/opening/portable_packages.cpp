#include "app/opening/portable_packages.h"

#include "core/base/platform/startup.h"
#include "core/base/platform/system.h"
#include "core/hosts/ssh/host_process.h"

#include <QSysInfo>

namespace faultline::app {

namespace {

constexpr const char* packagesForHosts = "share/faultline/hosts";

std::string ownMachine()
{
    const std::string architecture = QSysInfo::buildCpuArchitecture().toStdString();
    return architecture == "arm64" ? "aarch64" : architecture;
}

} // namespace

std::string nameOfPackage(const std::string& machine)
{
    return "faultline-" FAULTLINE_VERSION "-linux-" + machine;
}

std::optional<Path> findPackage(const std::string& machine, const Path& dataFolder)
{
    if (machine != "x86_64" && machine != "aarch64")
        return std::nullopt;

    const Path installation = ownProgram().parent_path().parent_path();
    for (const Path& folder : {dataFolder / "packages", installation / packagesForHosts, installation.parent_path()}) {
        Path archive = folder / (nameOfPackage(machine) + ".tar.gz");
        if (std::error_code ignored; std::filesystem::is_regular_file(archive, ignored))
            return archive;
    }
    if (!isWindows && !portableFolder().empty() && machine == ownMachine())
        return portableFolder();
    return std::nullopt;
}

Path archiveOfPackage(const Path& package, const ScratchFolder& scratch, const Progress& progress)
{
    // Users may keep files of their own in that folder, so the parts are named.
    constexpr const char* script = R"(tar -czf "$1" -C "$2" ./bin/faultline ./lib ./libexec ./licences)";
    if (!std::filesystem::is_directory(package))
        return package;

    Path archive = scratch.path() / "package.tar.gz";
    const hosts::ScriptResult result =
        hosts::askHost({}, script, {archive.string(), package.string()}, std::chrono::minutes(5), progress);
    if (result.status != 0)
        throw Error(verbatim(hosts::lastLinesOf(result.errors, 1)));
    return archive;
}

} // namespace faultline::app
