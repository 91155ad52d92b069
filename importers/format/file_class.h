#pragma once

#include "importers/format/format.h"

namespace faultline::importers {

enum class FileType : std::uint8_t {
    OfFormat,
    Empty,
    Case,
    BrokenDatabase, ///< Named like a database or a case, but without their header.
    Archive,        ///< Also a single compressed file.
    OwnReport,      ///< What Faultline has written about other files is no evidence.
    Unknown,
};

struct FileClass {
    FileType type = FileType::Unknown;
    const Format* format = nullptr; ///< The first in the list that recognises it.

    /// Whether an import copies such a member out of its archive.
    bool needsCopy() const { return format && !format->readsArchives; }
};

/// Goes by content. The name decides only what content cannot.
FileClass classify(const FileHead& file, const FormatList& formats);

/// The same for an open file. A text is left at its first line.
FileClass classify(InputFile& file, const FormatList& formats);

/// The same for a file on the disk, which may be compressed by itself. A trace that Faultline has exported counts as a
/// trace only if the user has named it; in a folder it would repeat its profile.
FileClass classifyOnDisk(const InputPath& input, bool isNamed, const FormatList& formats);

bool isCompanion(const Path& file, const FormatList& formats);
bool isWorkingFolder(const Path& folder, const FormatList& formats);
bool liesInWorkingFolder(const Path& file, const FormatList& formats);

/// Whether a member of an archive goes with those that are copied out.
bool goesWithCopies(const Path& member, FileClass found, const FormatList& formats);

} // namespace faultline::importers
