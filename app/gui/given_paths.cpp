#include "app/gui/given_paths.h"

#include "core/hosts/ssh/host.h"
#include "widgets/kit/qt_text.h"

#include <QDir>

namespace faultline::app {

QStringList absolutePaths(QStringList paths)
{
    for (QString& path : paths) {
        if (path != "-" && !hosts::RemotePath::parse(path.toStdString()))
            path = QDir::cleanPath(QDir().absoluteFilePath(path));
    }
    return paths;
}

std::vector<std::string> toStdStrings(const QStringList& texts)
{
    std::vector<std::string> strings;
    for (const QString& text : texts)
        strings.push_back(text.toStdString());
    return strings;
}

QStringList toQStrings(const std::vector<std::string>& texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list << widgets::toQString(text);
    return list;
}

} // namespace faultline::app
