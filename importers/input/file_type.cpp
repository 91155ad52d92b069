#include "importers/input/file_type.h"

#include "core/base/text.h"
#include "core/case/file/case_schema.h"
#include "core/case/logs/text_kinds.h"
#include "importers/lone_formats.h"
#include "importers/profile/layout/capture_files.h"

#include <QString>
#include <QStringDecoder>
#include <re2/re2.h>

#include <algorithm>

namespace faultline {
namespace {

/// Logs may hold zero bytes, as after a power cut. Binary files have other control characters too.
bool isText(std::string_view name, std::string_view head)
{
    if (!contains(head, std::string_view("\0", 1)) || contains(head, "[ERROR] ") || contains(head, "[INFO] "))
        return true;

    const auto isControl = [](char character) { return character > 0 && character < '\a'; };
    const bool hasLengthInFront = head.find('\0') < 8 && head.find('{') == 8; // safetensors
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(head, isControl));
    if (textKindOf(name) == TextKind::Log)
        return controls * 100 < head.size();
    return controls == 0 && !hasLengthInFront && contains(head, "\n") &&
           QString::fromUtf8(head.data(), std::ssize(head)).count(QChar::ReplacementCharacter) < 4;
}

std::string decodedHead(std::string_view head)
{
    const QByteArrayView bytes(head.data(), std::ssize(head));
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toStdString() : std::string(head);
}

/// A dump has no magic: it starts with a small length and its version field. A damaged one is known by its name.
bool isDump(const std::string& name, std::string_view head)
{
    static const RE2 start(R"((?s)...\x00{5}\x0a\x03\d\.\d)", RE2::Latin1);
    static const RE2 dumpName(R"(.*(?:/exception_info\.[\d.]+|/data-dump/.*[./]\d{16,}))", RE2::Latin1);
    return start.Match(head, 0, head.size(), RE2::ANCHOR_START, nullptr, 0) || RE2::FullMatch(name, dumpName);
}

/// A name decides only for files whose first event may be longer than the head, or which may be cut to nothing.
bool isTrace(const std::string& name, std::string_view head)
{
    static const RE2 content(
        R"re((?s)^(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{.*"(?:traceEvents"|deviceProperties"|ph"\s*:\s*"[A-Za-z]"))re",
        RE2::Latin1);
    static const RE2 traceName(R"(.*(?:/trace_view|/msprof(?:_slice)?(?:_\d+)+|\.pt\.trace)\.json)", RE2::Latin1);
    return RE2::PartialMatch(head, content) || RE2::FullMatch(name, traceName);
}

bool isResultJson(const std::string& name, std::string_view head)
{
    static const RE2 resultName(R"(.*/(?:cluster_)?communication(?:_matrix|_group)?\.json)", RE2::Latin1);
    return RE2::FullMatch(name, resultName) || (name.ends_with(".json") && contains(head, "\"Transit Time(ms)\""));
}

bool isTable(const std::string& name, std::string_view head)
{
    static const RE2 header(R"re((?i)(?:start[ _]time|timestamp|allocation time)\(us\)"?[,;\t|])re", RE2::Latin1);
    if (!name.ends_with(".csv") || name.ends_with("/mapping.csv"))
        return RE2::PartialMatch(head, header) && isText(name, head);

    const bool isLog = textKindOf(name) == TextKind::Log || isLogExport(head) || quotesCannRecord(head) ||
                       contains(head, "Traceback (most recent call last)");
    return !isLog || hasVendorName(name) || RE2::PartialMatch(head, header);
}

} // namespace

FileType fileTypeOf(std::string_view name, std::string_view head)
{
    const std::string lowerName = lowerCase(name);
    if (isSqliteHeader(head))
        return isCaseHeader(head) ? FileType::Case : FileType::Database;
    if (lowerName.ends_with(".db") || lowerName.ends_with(".faultline"))
        return FileType::BrokenDatabase;
    if (loneFormatOf(head))
        return FileType::LoneCapture;
    if (isArchive(head))
        return FileType::Archive;
    if (head.starts_with("\177ELF") || lowerName.ends_with(".o"))
        return FileType::Object;
    if (head.starts_with("\223NUMPY"))
        return FileType::Npy;
    if (isDump(lowerName, head))
        return FileType::Dump;
    if (isTrace(lowerName, head))
        return FileType::Trace;
    if (head.empty())
        return FileType::Empty;
    const std::string text = decodedHead(head);
    if (isOwnReport(text))
        return FileType::OwnReport;
    if (isResultJson(lowerName, text))
        return FileType::ResultJson;
    if (isTable(lowerName, text))
        return FileType::Table;
    return isText(name, text) ? FileType::Text : FileType::Binary;
}

bool isExport(FileType type)
{
    return type >= FileType::Database && type <= FileType::Table;
}

FileType fileTypeOf(InputFile& file)
{
    const bool isAllZero = file.peek(fileHeadSize).find_first_not_of('\0') == std::string_view::npos;
    const FileType type = fileTypeOf(file.name(), file.peek(fileHeadSize));
    if (type != FileType::Text && type != FileType::Binary)
        return type;

    file.skipHole();
    if (!isAllZero)
        return type;
    const std::string_view head = file.peek(fileHeadSize);
    return !head.empty() && isText(file.name(), head) ? FileType::Text : FileType::Binary;
}

bool mayHoldLogs(std::string_view name)
{
    static const RE2 archiveName(R"((?i).*\.(?:zip|7z|rar|tar|tgz|gz|bz2|xz|zst|lz4|z\d\d|(?:7z|zip|gz)\.\d{3}))",
                                 RE2::Latin1);
    static const RE2 logName(R"((?i).*\.(?:log|err)(?:\.[\d._-]+)?)", RE2::Latin1);
    return RE2::FullMatch(name, archiveName) || RE2::FullMatch(name, logName);
}

} // namespace faultline
