#pragma once

#include "core/base/files/input_file.h"
#include "core/case/model/bundle.h"

namespace faultline {

/// Matches faults with their dumps, kernel files and graphs, and reads those. Logs name files by the paths of
/// the failing host, so only the last part of a name counts.
class FaultFiles {
public:
    /// Adds a fault for each exception dump that no log accounts for.
    FaultFiles(Bundle& bundle, const std::vector<KernelMetadata>& metadata);

    /// Whether `read` has any use for a file.
    bool wants(const std::string& name) const { return m_readers.contains(name); }

    /// Throws if the file is damaged; what was read up to there is kept.
    void read(InputFile& file);

    /// Call after all files were read.
    void finish();

private:
    struct Readers {
        FileRole role = FileRole::Dump;
        std::vector<std::size_t> faults;
    };

    void matchDump(const BundleFile& file);
    void matchKernelFile(const BundleFile& file);
    void readDump(InputFile& file, Fault& fault);
    void readObject(const std::string& name, const std::string& object, Fault& fault);

    Bundle& m_bundle;
    std::map<std::string, Readers> m_readers;
    std::map<std::size_t, std::map<std::string, std::string>> m_sources; ///< By fault, then by file name.
};

} // namespace faultline
