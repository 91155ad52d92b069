#include "app/opening/language.h"

#include "core/base/platform/startup.h"
#include "core/failures/catalogue/catalogue.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <atomic>

namespace faultline::app {

namespace {

/// All our texts share one context, so that a term reads the same in the window, in reports and on the terminal.
class Translations : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* disambiguation, int count) const override
    {
        QString found = QTranslator::translate("faultline", text, disambiguation, count);
        // The entries of the catalogue bring their own.
        if (const failures::CataloguePointer catalogue = found.isEmpty() ? failures::loadedCatalogue() : nullptr) {
            if (const std::string own = catalogue->inChinese(text); !own.empty())
                return QString::fromStdString(own);
        }
        return found;
    }
};

/// The language is one for the process, as its locale is.
std::atomic<bool> speaksChinese = false;

/// It is never replaced, so other threads can use it while the language changes.
Translations& chineseTranslations()
{
    static Translations translations;
    [[maybe_unused]] static const bool isLoaded = translations.load(":/faultline_zh_CN.qm");
    return translations;
}

} // namespace

void chooseLanguage(const std::string& language)
{
    const QLocale locale(language.empty() ? QLocale::system().uiLanguages().value(0)
                                          : QString::fromStdString(language));
    speaksChinese = locale.language() == QLocale::Chinese;
}

std::string savedLanguage(const Path& dataFolder)
{
    const QSettings settings(QString::fromStdString(dataFolder / "settings.ini"), QSettings::IniFormat);
    return settings.value(languageSetting).toString().toStdString();
}

std::string inUsersLanguage(const std::string& text)
{
    const QString found =
        speaksChinese ? chineseTranslations().translate("faultline", text.c_str(), nullptr, -1) : QString();
    return found.isEmpty() ? text : found.toStdString();
}

void installLanguage()
{
    static QTranslator wordsOfQt;
    QCoreApplication::removeTranslator(&wordsOfQt);
    QCoreApplication::removeTranslator(&chineseTranslations());
    if (!speaksChinese)
        return;

    // The later one is asked first, so Qt keeps its own words.
    QCoreApplication::installTranslator(&chineseTranslations());
    const QString folder = portableFolder().empty()
                               ? QLibraryInfo::path(QLibraryInfo::TranslationsPath)
                               : QString::fromStdString((portableFolder() / "share/translations").string());
    if (wordsOfQt.load("qtbase_zh_CN", folder))
        QCoreApplication::installTranslator(&wordsOfQt);
}

} // namespace faultline::app
