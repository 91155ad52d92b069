#include "importers/input/file_head.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/text_kinds.h"

#include <QString>
#include <QStringDecoder>

#include <algorithm>

namespace faultline::importers {

namespace {

std::string decodedHead(std::string_view head)
{
    const QByteArrayView bytes(head.data(), std::ssize(head));
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toStdString() : std::string(head);
}

} // namespace

FileHead::FileHead(std::string_view name, std::string_view bytes)
    : name(lowerCase(name)), bytes(bytes), text(decodedHead(bytes))
{}

/// Logs may hold zero bytes, as after a power cut. Binary files have other control characters too.
bool FileHead::isText() const
{
    const std::string_view head = text;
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

bool mayHoldLogs(std::string_view name)
{
    static const RE2 archiveName(R"((?i).*\.(?:zip|7z|rar|tar|tgz|gz|bz2|xz|zst|lz4|z\d\d|(?:7z|zip|gz)\.\d{3}))",
                                 RE2::Latin1);
    static const RE2 logName(R"((?i).*\.(?:log|err)(?:\.[\d._-]+)?)", RE2::Latin1);
    return RE2::FullMatch(name, archiveName) || RE2::FullMatch(name, logName);
}

} // namespace faultline::importers
