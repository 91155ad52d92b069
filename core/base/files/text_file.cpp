#include "core/base/files/text_file.h"

#include "core/base/result.h"

#include <QFile>
#include <QTextStream>

namespace faultline::inline base {

std::string readTextFile(const Path& path)
{
    constexpr qint64 largest = 64 << 20;
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        path == "-" ? nullptr : std::fopen(path.string().c_str(), "rb"), std::fclose);
    if (path != "-" && !opened)
        throw Error(msg("%1: cannot be read: %2").with(path.string(), std::generic_category().message(errno)));

    QFile file;
    if (is_directory(path) || !file.open(opened ? opened.get() : stdin, QIODevice::ReadOnly))
        throw Error(msg("%1: cannot be read: %2").with(path.string(), std::generic_category().message(EISDIR)));

    const QByteArray bytes = file.read(largest + 1);
    if (bytes.size() > largest)
        throw Error(msg("%1: is larger than 64 MiB, which is the limit.").with(path.string()));
    return QTextStream(bytes).readAll().toStdString();
}

} // namespace faultline::inline base
