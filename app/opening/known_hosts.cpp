#include "app/opening/known_hosts.h"

#include "app/opening/workspace.h"
#include "core/chips/history/history.h"

#include <QSettings>

namespace faultline::app {

std::set<std::string> knownHostsIn(const Path& dataFolder)
{
    const Workspace workspace(dataFolder);
    std::set<std::string> hosts = chips::History(workspace.history()).hostNames();
    const QSettings settings(QString::fromStdString(workspace.settings()), QSettings::IniFormat);
    for (const QString& destination : settings.value("hosts").toStringList())
        hosts.insert(chips::plainHostName(destination.toStdString()));
    return hosts;
}

} // namespace faultline::app
