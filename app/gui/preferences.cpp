#include "app/gui/preferences.h"

#include "app/opening/language.h"
#include "app/opening/workspace.h"

namespace faultline::app {

Preferences::Preferences(const Path& dataFolder)
    : m_settings(QString::fromStdString(Workspace(dataFolder).settings()), QSettings::IniFormat)
{}

QList<QStringList> Preferences::recent() const
{
    QList<QStringList> recent;
    for (const QVariant& entry : m_settings.value("recent").toList())
        recent << entry.toStringList();
    return recent;
}

void Preferences::addRecent(const QStringList& paths)
{
    constexpr qsizetype maxRecent = 10;
    QVariantList entries = {QVariant(paths)};
    for (const QStringList& earlier : recent()) {
        if (earlier != paths && entries.size() < maxRecent)
            entries << QVariant(earlier);
    }
    m_settings.setValue("recent", entries);
}

QString Preferences::theme() const
{
    return m_settings.value("theme").toString();
}

void Preferences::setTheme(const QString& theme)
{
    m_settings.setValue("theme", theme);
}

QString Preferences::language() const
{
    return m_settings.value(languageSetting).toString();
}

void Preferences::setLanguage(const QString& language)
{
    m_settings.setValue(languageSetting, language);
}

QStringList Preferences::hosts() const
{
    return m_settings.value("hosts").toStringList();
}

void Preferences::addHost(const QString& destination)
{
    constexpr qsizetype maxHosts = 20;
    QStringList all = hosts();
    if (destination.isEmpty() || all.value(0) == destination)
        return;

    all.removeAll(destination);
    all.prepend(destination);
    m_settings.setValue("hosts", all.mid(0, maxHosts));
}

QString Preferences::author() const
{
    return m_settings.value("author").toString();
}

void Preferences::setAuthor(const QString& author)
{
    m_settings.setValue("author", author);
}

QByteArray Preferences::geometry() const
{
    return m_settings.value("geometry").toByteArray();
}

void Preferences::setGeometry(const QByteArray& geometry)
{
    m_settings.setValue("geometry", geometry);
}

} // namespace faultline::app
