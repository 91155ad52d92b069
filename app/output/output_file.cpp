#include "app/output/output_file.h"

#include "core/case/logs/text_kinds.h"
#include "importers/input/archive.h"
#include "importers/pipeline/source_origins.h"
#include "importers/profile/layout/capture_files.h"
#include "importers/profile/layout/sidecars.h"

namespace faultline {

namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwIsSource(const Path& output)
{
    throw Error(msg("%1: is one of the sources, so it is left as it is. Choose another name.").with(output.string()));
}

/// `Empty` if there is no such file, or none that can be read.
FileType typeOfEarlierFile(const Path& output)
{
    const auto type = attempt([&] {
        InputFile file = InputFile::open(output, output.string());
        const FileType outer = fileTypeOf(file);
        std::optional<Message> damage;
        return isOwnTrace(decompressed(file, damage).peek(fileHeadSize)) ? FileType::OwnReport : outer;
    });
    return type.value_or(FileType::Empty);
}

bool wouldBeRead(const Path& file, FileType type)
{
    if (type == FileType::Text)
        return textKindOf(file.string()) != TextKind::NoLog;
    return type != FileType::Empty && type != FileType::Binary && type != FileType::OwnReport;
}

/// Whether the file is the source of that name, or the archive that holds it.
bool isOrHolds(const Path& file, const std::string& sourceName)
{
    std::error_code error;
    const std::string resolved = fs::canonical(file, error);
    const std::string unpacked = Path(resolved).replace_extension(); // Of a log that is compressed by itself.
    return liesUnder(sourceName, resolved) || fs::equivalent(file, sourceName, error) ||
           (sourceName == unpacked && !fs::exists(sourceName, error));
}

} // namespace

void refuseToReplaceInput(const std::vector<std::string>& given, const Path& output)
{
    std::error_code error;
    if (!fs::is_regular_file(output, error))
        return;

    const FileType type = typeOfEarlierFile(output);
    for (const std::string& path : given) {
        const bool liesInside =
            fs::is_directory(path, error) && liesUnder(fs::canonical(output).string(), fs::canonical(path).string());
        if (fs::equivalent(path, output, error) || (liesInside && wouldBeRead(output, type)))
            throwIsSource(output);
    }
    if (type == FileType::Case || type == FileType::Database || type == FileType::LoneCapture)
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
        if (stored.kind != SourceKind::Profile && stored.kind != SourceKind::Summary)
            continue;
        const bool isFile = fs::is_regular_file(stored.path, error);
        const bool mayCompleteIt = hasVendorName(output) || isSidecar(output);
        if (isOrHolds(output, stored.path))
            throwIsSource(output);
        if (mayCompleteIt || hasOwnFolder(fs::canonical(output)))
            paths.push_back(isFile ? captureFolderOf(stored.path).string() : stored.path);
    }
    for (const Bundle& bundle : source.bundles()) {
        for (const BundleFile& file : bundle.files) {
            if (isOrHolds(output, file.name))
                throwIsSource(output);
        }
    }
    refuseToReplaceInput(paths, output);
}

} // namespace faultline
