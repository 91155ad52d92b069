#include "app/output/output_file.h"

#include "core/base/platform/file_facts.h"
#include "core/case/file/case_schema.h"
#include "core/case/logs/text_kinds.h"
#include "importers/format/file_class.h"
#include "importers/formats.h"
#include "importers/input/archive.h"
#include "importers/pipeline/source_origins.h"
#include "importers/profile/layout/capture_files.h"
#include "importers/profile/layout/sidecars.h"

namespace faultline::app {

namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwIsSource(const Path& output)
{
    throw Error(msg("%1: is one of the sources, so it is left as it is. Choose another name.").with(output.string()));
}

/// What a file that is about to be replaced would be to an import.
struct EarlierFile {
    bool wouldBeRead = false;
    bool isIrreplaceable = false; ///< A case, a history, a database or a recording.
};

EarlierFile lookAtEarlierFile(const Path& output)
{
    const auto look = [&] {
        const importers::FileClass found =
            importers::classifyOnDisk({output, output.string()}, false, importers::allFormats());
        InputFile file = InputFile::open(output, output.string());
        const importers::FileHead head(file.name(), file.peek(fileHeadSize));

        const bool isSourceCode = found.format && found.format->id == sourceKind::logs && head.isText() &&
                                  textKindOf(output.string()) == TextKind::NoLog;
        const bool isPassedOver = found.type == importers::FileType::Empty ||
                                  found.type == importers::FileType::Unknown ||
                                  found.type == importers::FileType::OwnReport;
        const bool isRecording = found.format && found.format->id == "recording";
        return EarlierFile{.wouldBeRead = !isSourceCode && !isPassedOver,
                           .isIrreplaceable = isSqliteHeader(head.bytes) || isRecording};
    };
    return attempt(look).value_or(EarlierFile());
}

/// Whether the file is the source of that name, or the archive that holds it.
bool isOrHolds(const Path& file, const std::string& sourceName)
{
    std::error_code error;
    const std::string resolved = resolvedPath(file);
    const Path unpacked = Path(resolved).replace_extension(); // Of a log that is compressed by itself.
    return importers::liesUnder(sourceName, resolved) || fs::equivalent(file, Path(sourceName), error) ||
           (sourceName == unpacked.string() && !fs::exists(Path(sourceName), error));
}

} // namespace

void refuseToReplaceInput(const std::vector<std::string>& given, const Path& output)
{
    std::error_code error;
    if (!fs::is_regular_file(output, error))
        return;

    const EarlierFile earlier = lookAtEarlierFile(output);
    for (const Path path : given) {
        const bool liesInside = fs::is_directory(path, error) &&
                                importers::liesUnder(resolvedPath(output).string(), resolvedPath(path).string());
        if (fs::equivalent(path, output, error) || (liesInside && earlier.wouldBeRead))
            throwIsSource(output);
    }
    if (earlier.isIrreplaceable)
        throw Error(msg("%1: is a case, a history or a profile, so it is left as it is. Choose another name.")
                        .with(output.string()));
}

void refuseToReplaceSource(const Case& source, const Path& output)
{
    std::error_code error;
    if (!fs::is_regular_file(output, error))
        return;

    // The files beside an export complete it.
    std::vector<std::string> paths = {source.path()};
    for (const StoredSource& stored : source.sources()) {
        if (stored.holdsLogs() || stored.kind == sourceKind::skipped)
            continue;
        const bool isFile = fs::is_regular_file(Path(stored.path), error);
        const bool mayCompleteIt = importers::hasVendorName(output) || importers::isSidecar(output);
        if (isOrHolds(output, stored.path))
            throwIsSource(output);
        if (mayCompleteIt || importers::hasOwnFolder(resolvedPath(output)))
            paths.push_back(isFile ? importers::captureFolderOf(stored.path).string() : stored.path);
    }
    for (const Bundle& bundle : source.bundles()) {
        for (const BundleFile& file : bundle.files) {
            if (isOrHolds(output, file.name))
                throwIsSource(output);
        }
    }
    refuseToReplaceInput(paths, output);
}

} // namespace faultline::app
