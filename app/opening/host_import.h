#pragma once

#include "core/base/platform/scratch_folder.h"
#include "core/case/model/source.h"
#include "core/hosts/ssh/host_importer.h"
#include "importers/pipeline/import_options.h"

#include <QSemaphore>

#include <map>
#include <mutex>

namespace faultline::app {

/// Has files imported on their host, and fetches only the case. Thread-safe, for the hosts of one opening.
class HostImports {
public:
    struct Options {
        Path dataFolder;
        importers::PlainText plainText = importers::PlainText::Accept;
        bool mayAsk = false; ///< Whether to place a Faultline. One answer holds for all these hosts.
    };

    explicit HostImports(Options options) : m_options(std::move(options)) {}

    /// The case, which then lies in `folder`. Nothing if the files must be copied; `notes` then tells why, if the user
    /// can do something about it. Cancel and a dropped link are thrown, and a later call goes on from there.
    std::optional<Path> fetchCase(const hosts::HostImport& wanted, const Path& folder, ImportReport& notes,
                                  Progress& progress);

private:
    std::optional<std::string> programFor(const hosts::HostImport& wanted, ImportReport& notes, Progress& progress);
    std::string place(const Path& package, const std::string& name, const hosts::Host& host, const Progress& progress);
    bool mayPlaceOn(const hosts::HostImport& wanted, const Progress& progress);

    Options m_options;
    std::mutex m_mutex;
    bool m_hasAsked = false;
    std::optional<bool> m_answer;

    QSemaphore m_freeUploads{4}; ///< Each holds its archive in memory.
    std::mutex m_packingMutex;
    std::optional<ScratchFolder> m_scratch;
    std::map<Path, Path> m_archives; ///< By their packages.
};

} // namespace faultline::app
