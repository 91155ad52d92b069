#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <string>
#include <vector>

namespace faultline::inline cases {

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

/// Kinds of sources. Any other text is a kind too: that of a format with no code of its own here, or of a later
/// release.
namespace sourceKind {
constexpr const char* profile = msgid("profile");
constexpr const char* summary = msgid("summary"); ///< The profiler's own result tables, without events.
constexpr const char* logs = msgid("logs");
constexpr const char* text = msgid("text"); ///< Searched like logs, but nothing in it comes from Ascend software.
constexpr const char* snapshot = msgid("snapshot");
constexpr const char* kernel = msgid("kernel"); ///< One launch under `msprof op`.
constexpr const char* serving = msgid("serving");
constexpr const char* skipped = msgid("skipped"); ///< Holds nothing but the report that says why.
} // namespace sourceKind

/// What is imported as a whole or not at all: one capture, or the logs of one job.
struct Source {
    std::string kind = sourceKind::skipped;
    std::string path;
    std::string origin;      ///< Machine, kind and path. A case holds one source of each origin.
    std::string fingerprint; ///< Changes with the files and with the importer.
    bool isSynthetic = false;
    ImportReport report;

    bool holdsLogs() const { return kind == sourceKind::logs || kind == sourceKind::text; }

    bool holdsProfile() const { return kind == sourceKind::profile || kind == sourceKind::summary; }

    /// Whether it is the warning that stays in a case when an import is cancelled or killed.
    bool marksUnfinishedImport() const { return origin.ends_with(":unfinished:" + path); }
};

/// One note for `count` files with the same cause. It names the first.
ImportNote noteOnMany(Severity severity, const std::string& firstFile, const Message& cause, std::size_t count);

} // namespace faultline::inline cases
