#pragma once

#include "core/base/progress.h"
#include "core/case/file/case_writer.h"
#include "importers/input/file_head.h"
#include "importers/input/input_path.h"

#include <functional>
#include <set>
#include <vector>

namespace faultline::importers {

struct Format;
using FormatList = std::vector<Format>;

/// A file that a format has recognised.
struct FoundFile : InputPath {
    const Format* format = nullptr;
    std::string root;     ///< The name of the path that the user gave, under which it lies.
    bool isNamed = false; ///< By the user, and not found in a folder.
};

/// What a format may use while it reads a source.
struct ReadContext {
    std::size_t threads = 1;
    Progress& progress; ///< It expects the sizes of the source's files.
    const FormatList& formats;
    Path caseWithEarlierImport; ///< Empty unless the case holds this source from before its files changed.

    /// For some of the slices of a capture that is not whole yet, from any thread. Null if nobody watches.
    std::function<void(EncodedCapture)> showPreview;

    /// For the buffer that the capture's blocks will come into, so that they can be written meanwhile. It may be null.
    std::function<void(std::shared_ptr<const BlockBuffer>)> announceBlocks;
};

/// Files that are imported together, as a whole or not at all.
struct PlannedSource {
    std::string path;             ///< What users know it by.
    std::vector<InputPath> files; ///< If none of them has changed, the source is not read again.
    /// Fills in captures, datasets or logs, and adds to `result.source.report` what it skips. It may throw.
    std::function<void(const ReadContext& context, ImportedSource& result)> read;
};

/// What one format has in one of the paths that the user gave.
struct FormatFindings {
    const InputPath& root;
    std::vector<FoundFile>& files;
    const std::vector<Path>& workingFolders;
    ImportReport& report;
};

/// A file on a host, of which only the start is known.
struct ListedFile {
    Path path;
    std::uint64_t size = 0;
    std::string_view head; ///< Empty for a small file, which is fetched unseen.
};

/// A kind of source. Folders, archives and fetching from a host all ask the one list in `importers/formats.cpp`.
struct Format {
    std::string id;  ///< The kind of its sources, unless `kind` is set.
    int version = 1; ///< Raise it when the same files would give another result. Only this format is then read again.
    std::function<bool(const FileHead& file)> recognises;

    /// For a format of which each file is a source: reads one, as `PlannedSource::read` does.
    std::function<void(const InputPath& file, const ReadContext& context, ImportedSource& result)> readFile;
    /// For any other: sorts the files of one import into sources. A file may be listed twice.
    std::function<std::vector<PlannedSource>(const std::vector<FoundFile>& files)> group;

    // Most formats need none of the rest.

    std::string kind;
    /// It is given the archives themselves. For other formats, their members are copied to a temporary folder.
    bool readsArchives = false;
    /// It reads a file that is compressed by itself without such a copy.
    bool readsCompressed = false;
    /// Files that only complete others, and folders that only hold a tool's working data. No format is asked about
    /// them.
    std::function<bool(const Path& file)> isCompanion;
    std::function<bool(const Path& folder)> isWorkingFolder;
    /// May add files that go with those found, and say what is missing.
    std::function<void(const FormatFindings& findings)> completeFindings;
    /// Of the files on a host, those that only repeat others.
    std::function<std::set<Path>(const std::vector<ListedFile>& files)> repeatsAmong;

    const std::string& kindOfSources() const { return kind.empty() ? id : kind; }
};

} // namespace faultline::importers
