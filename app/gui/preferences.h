#pragma once

#include "core/base/path.h"

#include <QSettings>

namespace faultline::app {

/// What the window remembers between runs, in `settings.ini` of the data folder.
class Preferences {
public:
    explicit Preferences(const Path& dataFolder);

    /// Newest first. Each entry is the paths that were opened together.
    QList<QStringList> recent() const;
    void addRecent(const QStringList& paths);

    /// `light`, `dark`, or empty to follow the desktop.
    QString theme() const;
    void setTheme(const QString& theme);

    /// See `languageSetting`.
    QString language() const;
    void setLanguage(const QString& language);

    /// Those that have answered, newest first.
    QStringList hosts() const;
    void addHost(const QString& destination);

    /// Of new notes; empty for the login name.
    QString author() const;
    void setAuthor(const QString& author);

    QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

private:
    QSettings m_settings;
};

} // namespace faultline::app
