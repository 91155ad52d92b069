#pragma once

#include "core/case/model/bundle.h"

#include <map>
#include <string>
#include <vector>

namespace faultline::failures {

/// A file that tells more about some faults.
struct NeededFile {
    FileRole role = FileRole::Dump;
    std::vector<std::size_t> faults;
};

/// By the names of the files. Logs name files by the paths of the failing host, so only the last part of a name counts.
/// It also gives each fault its kernel's metadata, and adds a fault for each exception dump that no log accounts for.
std::map<std::string, NeededFile> matchFilesToFaults(std::vector<Fault>& faults, const std::vector<BundleFile>& files,
                                                     const std::vector<KernelMetadata>& kernels);

/// The last part of a path.
std::string fileNameOf(const std::string& path);

/// The kernel's name without the endings that the runtime adds to it.
std::string bareKernelName(std::string name);

} // namespace faultline::failures
