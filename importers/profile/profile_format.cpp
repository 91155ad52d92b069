#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/format/format.h"
#include "importers/input/database_file.h"
#include "importers/profile/database/vendor_db.h"
#include "importers/profile/layout/sidecars.h"
#include "importers/profile/profile_import.h"
#include "importers/profile/tables/result_files.h"

namespace faultline::importers {

namespace {

/// The profilers' own working data, which their exports repeat.
bool isRawProfilerFolder(const Path& folder)
{
    static const RE2 msprofPart(R"(host|mindstudio_profiler_log)");
    const std::string name = folder.filename().string();
    if (isDeviceFolder(folder.parent_path()))
        return name != "timeline" && name != "summary"; // The exports of 2023.
    return name == "FRAMEWORK" || name == "sqlite" ||
           (isMsprofFolder(folder.parent_path()) && RE2::FullMatch(name, msprofPart));
}

bool isCompanionOfExport(const Path& file)
{
    return isSidecar(file) || isDeviceFolder(file.parent_path());
}

/// Nothing if the file cannot be read, or is no export.
std::optional<ExportType> exportTypeOnDisk(const InputPath& input)
{
    const auto read = [&] {
        InputFile file = InputFile::open(input.path, input.name);
        const bool isCompressed = isArchive(file.peek(fileHeadSize));
        std::optional<Message> damage;
        InputFile content = decompressed(file, damage);

        FileHead head(isCompressed ? Path(Path(input.name).replace_extension()).string() : input.name,
                      content.peek(fileHeadSize));
        head.isCompressed = isCompressed;
        return exportTypeOf(head);
    };

    const std::optional<ExportType> type = attempt(read).value_or(std::nullopt);
    if (type == ExportType::Database && attempt([&] { return isResultDatabase(input.path); }).value_or(false))
        return ExportType::ResultDatabase;
    return type;
}

PlannedSource sourceOfCapture(const CaptureFiles& capture)
{
    PlannedSource source{.path = capture.root.name, .files = capture.all()};
    const InputPath first = source.files.front();
    for (const Path& sidecar : sidecarsOf(first.path))
        source.files.push_back(first.relative(sidecar));
    if (const std::optional<Path> log = capture.database ? writeAheadLogOf(first.path) : std::nullopt)
        source.files.push_back(first.relative(*log));

    source.read = [capture](const ReadContext& context, ImportedSource& result) {
        importProfile(capture, context, result);
    };
    return source;
}

std::vector<PlannedSource> groupExports(const std::vector<FoundFile>& files)
{
    // For a file that has changed since it was found, reading it as a trace reports the cause.
    std::vector<ExportFile> exports;
    for (const FoundFile& file : files)
        exports.push_back({file, exportTypeOnDisk(file).value_or(ExportType::Trace), file.isNamed});

    std::vector<PlannedSource> sources;
    for (const CaptureFiles& capture : groupIntoCaptures(exports))
        sources.push_back(sourceOfCapture(capture));
    return sources;
}

/// A trace that is named alone still gets the shapes and types of its kernels.
void addTablesBesideTrace(const FormatFindings& findings)
{
    if (findings.files.empty())
        return;
    const FoundFile trace = findings.files.front();
    if (!trace.isNamed || !hasVendorName(trace.path) || exportTypeOnDisk(trace) != ExportType::Trace)
        return;

    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(trace.path.parent_path(), error)) {
        const InputPath file = findings.root.relative(entry.path());
        if (!hasVendorName(file.path) || !entry.is_regular_file(error))
            continue;
        const std::optional<ExportType> type = exportTypeOnDisk(file);
        if (type == ExportType::Table || type == ExportType::ResultJson || type == ExportType::ResultDatabase)
            findings.files.push_back({file, trace.format, trace.root});
    }
}

void reportRawCaptures(const FormatFindings& findings)
{
    std::set<Path> exported;
    for (const FoundFile& file : findings.files) {
        const Path folder = captureFolderOf(file.path);
        exported.insert(isDeviceFolder(folder) ? folder.parent_path() : folder);
    }

    std::set<Path> ofFramework;
    std::set<Path> ofMsprof;
    for (const Path& raw : findings.workingFolders) {
        const Path above = raw.parent_path();
        const Path folder = isDeviceFolder(above) ? above.parent_path() : above;
        const bool isExported =
            exported.contains(folder) || (isMsprofFolder(folder) && exported.contains(folder.parent_path()));
        if (isExported || !isRawProfilerFolder(raw))
            continue;
        if (raw.filename() == "FRAMEWORK")
            ofFramework.insert(folder);
        else
            ofMsprof.insert(folder);
    }
    std::erase_if(ofMsprof, [&](const Path& folder) { return ofFramework.contains(folder.parent_path()); });

    const auto warn = [&](const std::set<Path>& folders, const Message& text) {
        if (!folders.empty())
            findings.report.push_back(
                noteOnMany(Severity::Warning, findings.root.relative(*folders.begin()).name, text, folders.size()));
    };
    warn(ofFramework, msg("a raw capture that was never exported. On a machine with torch_npu, run: python3 -c \"from "
                          "torch_npu.profiler.profiler import analyse; analyse('DIR')\", with this folder for DIR."));
    warn(ofMsprof, msg("a raw capture that was never exported. On a machine with CANN, run: msprof --export=on "
                       "--output=DIR, with this folder for DIR."));
}

/// A capture's database stands for its trace, and for all exports of msprof inside it.
std::set<Path> repeatedExports(const std::vector<ListedFile>& files)
{
    std::set<Path> withDatabase;
    for (const ListedFile& file : files) {
        const std::string name = file.path.filename().string();
        const bool isMain = name.starts_with("msprof_") || (name.starts_with("ascend_") && contains(name, "_profiler"));
        if (isMain && name.ends_with(".db") && file.size > 0 && hasOwnFolder(file.path))
            withDatabase.insert(captureFolderOf(file.path));
    }

    std::set<Path> repeats;
    for (const ListedFile& file : files) {
        const std::optional<ExportType> type =
            file.head.empty() ? std::nullopt : exportTypeOf(FileHead(file.path.string(), file.head));
        if (!type)
            continue;
        const Path folder = captureFolderOf(file.path);
        const bool isInsideCapture = isMsprofFolder(folder) && withDatabase.contains(folder.parent_path());
        if (isInsideCapture || (type == ExportType::Trace && withDatabase.contains(folder)))
            repeats.insert(file.path);
    }
    return repeats;
}

} // namespace

/// What the Ascend profilers export, and Chrome traces. The files of one capture complete each other.
Format profileFormat()
{
    return {.id = sourceKind::profile,
            .version = 2,
            .recognises = [](const FileHead& file) { return exportTypeOf(file).has_value(); },
            .group = groupExports,
            .readsCompressed = true,
            .isCompanion = isCompanionOfExport,
            .isWorkingFolder = isRawProfilerFolder,
            .completeFindings =
                [](const FormatFindings& findings) {
                    addTablesBesideTrace(findings);
                    reportRawCaptures(findings);
                },
            .repeatsAmong = repeatedExports};
}

} // namespace faultline::importers
