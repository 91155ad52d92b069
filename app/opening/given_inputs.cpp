#include "app/opening/given_inputs.h"

#include "app/opening/remote_input.h"
#include "core/base/bytes.h"
#include "core/base/files/checksum.h"
#include "core/base/files/input_file.h"
#include "core/base/parallel.h"
#include "core/base/platform/whole_file.h"
#include "core/case/file/case_schema.h"
#include "importers/input/file_head.h"

#include <algorithm>
#include <map>

namespace faultline::app {

namespace fs = std::filesystem;

GivenInputs::GivenInputs(const std::vector<std::string>& paths, const Path& dataFolder, Progress& progress,
                         HostImports* onHosts)
{
    constexpr std::size_t mostHostsAtOnce = 32;

    // The paths of one host take turns, since each import has all its cores.
    std::map<std::string, std::vector<std::pair<std::size_t, hosts::RemotePath>>> pathsOfHosts;
    for (const std::string& path : paths) {
        if (const std::optional<hosts::RemotePath> remote = hosts::RemotePath::parse(path)) {
            pathsOfHosts[remote->host.destination].emplace_back(m_inputs.size(), *remote);
            m_inputs.push_back({.root = {{}, path}, .isOutOfReach = true});
        } else if (path != "-") {
            m_inputs.push_back({importers::InputPath::of(path)});
        } else if (!m_standardInput) {
            m_inputs.push_back({saveStandardInput(progress)});
        }
    }

    forEachInParallel(pathsOfHosts.size(), mostHostsAtOnce, [&](std::size_t host) {
        for (const auto& entry : std::next(pathsOfHosts.begin(), static_cast<std::ptrdiff_t>(host))->second) {
            Result<importers::GivenInput> fetched =
                attempt([&] { return fetchInput(entry.second, dataFolder / "fetched", onHosts, progress); });
            progress.throwIfCancelled();
            if (fetched || m_inputs.size() == 1)
                m_inputs[entry.first] = required(std::move(fetched));
            else
                m_inputs[entry.first].omissions = {{Severity::Error, {}, fetched.error().message()}};
        }
    });
}

std::string GivenInputs::identity() const
{
    std::vector<std::string> names;
    for (const importers::GivenInput& input : m_inputs)
        names.push_back(input.root.name);
    std::ranges::sort(names);

    std::string identity;
    for (const std::string& name : names)
        identity = fingerprintOf(identity + name);
    return identity;
}

bool GivenInputs::isLoneCase() const
{
    const importers::InputPath& input = m_inputs.front().root;
    std::error_code error;
    if (m_inputs.size() > 1 || input.name != input.path.string() || !fs::is_regular_file(input.path, error))
        return false;
    return attempt([&] { return isCaseHeader(InputFile::open(input.path, input.name).peek(fileHeadSize)); })
        .value_or(false);
}

/// The name carries a hash of the text, so that two different texts are two sources.
importers::InputPath GivenInputs::saveStandardInput(const Progress& progress)
{
    constexpr std::size_t pieceSize = 1 << 20;
    InputFile input = InputFile::standardInput("stdin");
    const Result<Path> saved = attempt([&] {
        Path path = m_standardInput.emplace().path() / "stdin";
        WholeFile copy(path);
        for (std::string_view piece; !(piece = input.read(pieceSize)).empty();)
            copy.write(piece);
        copy.commit();
        return path;
    });
    progress.throwIfCancelled();
    if (!saved)
        throw Error(msg("Standard input cannot be saved to a temporary file: %1").with(saved.error().message()));
    return {*saved, "<stdin " + checksumOf(*saved, progress).substr(0, 8) + ">"};
}

} // namespace faultline::app
