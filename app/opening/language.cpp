#include "app/opening/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace faultline {

namespace {

/// All our texts share one context, so that a term reads the same in the window, in reports and on the terminal.
class Catalogue : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* disambiguation, int count) const override
    {
        return QTranslator::translate("faultline", text, disambiguation, count);
    }
};

std::unique_ptr<Catalogue> activeCatalogue; // Null for English. The language is one for the process, as its locale is.

} // namespace

void chooseLanguage(const std::string& language)
{
    const QLocale locale(language.empty() ? QLocale::system().uiLanguages().value(0)
                                          : QString::fromStdString(language));
    activeCatalogue.reset();
    if (locale.language() == QLocale::Chinese) {
        activeCatalogue = std::make_unique<Catalogue>();
        std::ignore = activeCatalogue->load(":/faultline_zh_CN.qm");
    }
}

std::string savedLanguage(const Path& dataFolder)
{
    const QSettings settings(QString::fromStdString(dataFolder / "settings.ini"), QSettings::IniFormat);
    return settings.value(languageSetting).toString().toStdString();
}

std::string inUsersLanguage(const std::string& text)
{
    const QString found =
        activeCatalogue ? activeCatalogue->translate("faultline", text.c_str(), nullptr, -1) : QString();
    return found.isEmpty() ? text : found.toStdString();
}

void installLanguage()
{
    if (!activeCatalogue)
        return;

    QCoreApplication::installTranslator(activeCatalogue.get());

    // The later one is asked first, so Qt keeps its own words.
    auto* qt = new QTranslator(activeCatalogue.get());
    if (qt->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace faultline
