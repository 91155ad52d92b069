#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <string>
#include <vector>

namespace faultline {

enum class Severity : std::uint8_t { Note, Warning, Error };

std::string_view severityName(Severity severity);

/// One line of the import report: something that was read, skipped, cut short or missing.
struct ImportNote {
    Severity severity = Severity::Note;
    std::string file; ///< Empty if the text names it.
    Message text;

    Message withFile() const { return file.empty() ? text : msg("%1: %2").with(file, text); }
};

using ImportReport = std::vector<ImportNote>;

/// The values are stored in case files.
enum class SourceKind : std::uint8_t {
    Profile,
    Logs,
    Text,    ///< Searched like logs, but nothing in it comes from Ascend software.
    Skipped, ///< Holds nothing but the report that says why.
    Summary, ///< The profiler's own result tables, without events.
};

std::string_view kindName(SourceKind kind);

/// What is imported as a whole or not at all: one capture, or the logs of one job.
struct Source {
    SourceKind kind = SourceKind::Skipped;
    std::string path;
    std::string origin;      ///< Machine, kind and path. A case holds one source of each origin.
    std::string fingerprint; ///< Changes with the files and with the importer.
    bool isSynthetic = false;
    ImportReport report;

    /// Whether it is the warning that stays in a case when an import is cancelled or killed.
    bool marksUnfinishedImport() const { return origin.ends_with(":unfinished:" + path); }

    /// Whether it is the report on a source that could not be read.
    bool marksFailedImport() const { return kind == SourceKind::Skipped && origin.ends_with(":failed"); }
};

} // namespace faultline
