#pragma once

#include "importers/format/format.h"

namespace faultline::importers {

/// One source, and how to read it.
struct ImportJob {
    Source source;
    std::uint64_t bytes = 0;
    std::function<void(const ReadContext&, ImportedSource&)> read;
};

/// One for each source that the format makes of its own among the files.
std::vector<ImportJob> jobsOfFormat(const Format& format, const std::vector<FoundFile>& files);

/// Changes with the archive, and with the version of any format.
std::string fingerprintOfArchive(const InputPath& archive, const FormatList& formats);

/// A source that cannot be read comes back as one that holds only its report. Only a cancellation is thrown.
ImportedSource runJob(const ImportJob& job, const ReadContext& context);

Source skippedSource(const std::string& path, const std::string& origin, const ImportReport& report);

} // namespace faultline::importers
