#pragma once

#include "core/base/files/input_file.h"
#include "core/failures/aicore/needed_files.h"

#include <map>

namespace faultline::importers {

/// Reads dumps, kernel files and graphs into the faults that need them.
class FaultFiles {
public:
    FaultFiles(std::vector<Fault>& faults, std::map<std::string, failures::NeededFile> needed)
        : m_faults(faults), m_needed(std::move(needed))
    {}

    /// Whether `read` has any use for a file.
    bool wants(const std::string& name) const { return m_needed.contains(name); }

    /// Throws if the file is damaged; what was read up to there is kept.
    void read(InputFile& file);

    /// Call after all files were read.
    void finish();

private:
    void readDump(InputFile& file, Fault& fault);
    void readObject(const std::string& name, const std::string& object, Fault& fault);

    std::vector<Fault>& m_faults;
    std::map<std::string, failures::NeededFile> m_needed;
    std::map<std::size_t, std::map<std::string, std::string>> m_sources; ///< By fault, then by file name.
};

} // namespace faultline::importers
