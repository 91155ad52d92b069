#include "widgets/kit/qt_text.h"

#include "core/base/units.h"

#include <QCoreApplication>
#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace faultline::widgets {

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

std::string translated(const std::string& pattern)
{
    return QCoreApplication::translate("faultline", pattern.c_str()).toStdString();
}

QString toQString(const Message& message)
{
    return toQString(message.render(translated));
}

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().remove('\r').replace('\n', "<br>");
}

QString plainTooltip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    constexpr qsizetype longestUnwrapped = 110;
    const char* style = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return QString("<p style='white-space:%1'>%2</p>").arg(style, escaped(text.left(longest)));
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

QString typedPath(const QString& text)
{
    QString path = text.trimmed();
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"')) // As Explorer copies a path.
        path = path.mid(1, path.size() - 2);
    if (path.startsWith("file://"))
        return QUrl(path).toLocalFile();
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

QString durationString(Nanos duration)
{
    return toQString(formatDuration(duration));
}

QString formatMoment(Nanos moment, Nanos origin)
{
    return QString("%1 ms").arg(static_cast<double>(moment - origin) / 1e6, 0, 'f', 3);
}

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace faultline::widgets
