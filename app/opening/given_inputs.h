#pragma once

#include "app/opening/host_import.h"
#include "core/base/path.h"
#include "core/base/platform/scratch_folder.h"
#include "importers/import.h"

#include <optional>

namespace faultline::app {

/// The paths that the user gave: those on hosts fetched, and standard input saved to a file for as long as this lives.
class GivenInputs {
public:
    /// With `onHosts`, a path on a host may come as the case of an import there. Among several paths, one that cannot
    /// be fetched costs only itself.
    GivenInputs(const std::vector<std::string>& paths, const Path& dataFolder, Progress& progress,
                HostImports* onHosts = nullptr);

    const std::vector<importers::GivenInput>& all() const { return m_inputs; }

    /// The same for the same paths in any order.
    std::string identity() const;

    /// A copy from a host is none, since notes on it would go with the next fetch.
    bool isLoneCase() const;

private:
    importers::InputPath saveStandardInput(const Progress& progress);

    std::optional<ScratchFolder> m_standardInput;
    std::vector<importers::GivenInput> m_inputs;
};

} // namespace faultline::app
