#include "app/opening/language.h"

#include "core/failures/catalogue/catalogue.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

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

std::unique_ptr<Translations>
    activeTranslations; // Null for English. The language is one for the process, as its locale is.

} // namespace

void chooseLanguage(const std::string& language)
{
    const QLocale locale(language.empty() ? QLocale::system().uiLanguages().value(0)
                                          : QString::fromStdString(language));
    activeTranslations.reset();
    if (locale.language() == QLocale::Chinese) {
        activeTranslations = std::make_unique<Translations>();
        std::ignore = activeTranslations->load(":/faultline_zh_CN.qm");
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
        activeTranslations ? activeTranslations->translate("faultline", text.c_str(), nullptr, -1) : QString();
    return found.isEmpty() ? text : found.toStdString();
}

void installLanguage()
{
    if (!activeTranslations)
        return;

    QCoreApplication::installTranslator(activeTranslations.get());

    // The later one is asked first, so Qt keeps its own words.
    auto* qt = new QTranslator(activeTranslations.get());
    if (qt->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace faultline::app
