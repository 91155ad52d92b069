#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/hosts/ssh/host.h"
#include "core/hosts/ssh/printed_facts.h"

namespace faultline::hosts {

/// What the user has chosen for a host or a container. Empty stands for what a login gives.
struct HostChoices {
    std::string cann;   ///< Its root.
    std::string python; ///< The folder of an environment, which has `bin/python3`.
};

/// The settings file for the functions below. Until it is named, nothing is chosen.
void keepHostChoicesIn(const Path& settings);

HostChoices keptChoicesOf(const Host& host);
void keepChoices(const Host& host, const HostChoices& choices);

/// In which the jobs of this host run; empty for none.
std::string keptContainerOf(const std::string& destination);
void keepContainer(const Host& host);

/// Where the files of a host are imported.
enum class ImportPlace : std::uint8_t {
    Ask,         ///< There. If it has no Faultline, the user is asked whether to place one.
    There,       ///< A Faultline is placed there without a question.
    IfInstalled, ///< None is ever placed.
    Here,        ///< The files are always copied.
};

ImportPlace keptImportPlaceOf(const std::string& destination);
void keepImportPlace(const std::string& destination, ImportPlace place);

/// As the settings and the command line spell them.
const std::vector<std::pair<std::string, ImportPlace>>& importPlaceWords();
std::string wordOf(ImportPlace place);

struct Installation {
    std::string path;
    std::string version; ///< Of CANN, or such as "torch_npu 2.6.0". Empty if it is not known.
};

/// From the lines `KEY=VERSION|PATH`.
std::vector<Installation> installationsIn(const PrintedFacts& facts, const std::string& key);

/// What there is to choose from.
struct HostInventory {
    std::vector<std::string> containers; ///< Those that run.
    std::vector<Installation> canns;
    std::vector<Installation> pythons;
    std::optional<Message> problem; ///< Why the container could not be looked into.
};

/// Looks in the usual places, and at `wanted`. It changes nothing.
HostInventory inventoryOf(const Host& host, const HostChoices& wanted, const Progress& progress);

/// `typed` as full paths. A Python may be given by its program, its folder, or the name of a conda environment.
/// Throws if one is not there.
HostChoices checkedChoices(const Host& host, const HostChoices& typed, const Progress& progress);

} // namespace faultline::hosts
