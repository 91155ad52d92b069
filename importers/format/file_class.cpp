#include "importers/format/file_class.h"

#include "core/base/re2.h"
#include "core/case/file/case_schema.h"
#include "core/case/logs/text_kinds.h"
#include "importers/input/synthetic_marker.h"

#include <algorithm>

namespace faultline::importers {

FileClass classify(const FileHead& file, const FormatList& formats)
{
    if (isCaseHeader(file.bytes))
        return {FileType::Case};
    if (!isSqliteHeader(file.bytes) && (file.name.ends_with(".db") || file.name.ends_with(".faultline")))
        return {FileType::BrokenDatabase};
    if (isArchive(file.bytes))
        return {FileType::Archive};
    if (isOwnReport(file.text))
        return {FileType::OwnReport};

    for (const Format& format : formats) {
        if (!format.recognises(file))
            continue;
        if (file.isCompressed && !format.readsCompressed) // It gets the unpacked copy, so no wider format may take it.
            return {FileType::Unknown};
        return {FileType::OfFormat, &format};
    }
    return {file.bytes.empty() ? FileType::Empty : FileType::Unknown};
}

// A log that was rotated while it was open starts with a long run of zeros.
FileClass classify(InputFile& file, const FormatList& formats)
{
    const bool isAllZero = file.peek(fileHeadSize).find_first_not_of('\0') == std::string_view::npos;
    const FileClass byStart = classify(FileHead(file.name(), file.peek(fileHeadSize)), formats);
    const bool mayBeLog = byStart.type == FileType::Unknown || (byStart.format && byStart.format->readsArchives);
    if (!mayBeLog)
        return byStart;

    file.skipHole();
    if (!isAllZero)
        return byStart;

    const FileHead afterHole(file.name(), file.peek(fileHeadSize));
    for (const Format& format : formats) {
        if (format.readsArchives && format.recognises(afterHole))
            return {FileType::OfFormat, &format};
    }
    return {FileType::Unknown};
}

FileClass classifyOnDisk(const InputPath& input, bool isNamed, const FormatList& formats)
{
    InputFile file = InputFile::open(input.path, input.name);
    const FileClass outer = classify(file, formats);
    if (outer.needsCopy() && !isNamed && isOwnTrace(file.peek(fileHeadSize)))
        return {FileType::OwnReport};
    if (outer.type != FileType::Archive || file.peek(2) == "PK")
        return outer;

    std::optional<Message> damage;
    InputFile content = decompressed(file, damage);
    FileHead head(Path(Path(input.name).replace_extension()).string(), content.peek(fileHeadSize));
    head.isCompressed = true;
    if (!isNamed && isOwnTrace(head.bytes))
        return {FileType::OwnReport};

    const FileClass inner = classify(head, formats);
    return inner.format ? inner : outer;
}

bool isCompanion(const Path& file, const FormatList& formats)
{
    static const RE2 journal(R"(.*\.(db|faultline)-(wal|shm|journal))");
    if (file.filename().string() == syntheticMarker || RE2::FullMatch(file.filename().string(), journal))
        return true;
    return std::ranges::any_of(formats,
                               [&](const Format& format) { return format.isCompanion && format.isCompanion(file); });
}

bool isWorkingFolder(const Path& folder, const FormatList& formats)
{
    return std::ranges::any_of(
        formats, [&](const Format& format) { return format.isWorkingFolder && format.isWorkingFolder(folder); });
}

bool liesInWorkingFolder(const Path& file, const FormatList& formats)
{
    for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (isWorkingFolder(folder, formats))
            return true;
    }
    return false;
}

bool goesWithCopies(const Path& member, FileClass found, const FormatList& formats)
{
    return found.needsCopy() || found.type == FileType::BrokenDatabase || isCompanion(member, formats) ||
           liesInWorkingFolder(member, formats);
}

} // namespace faultline::importers
