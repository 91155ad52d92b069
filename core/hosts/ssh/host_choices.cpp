#include "core/hosts/ssh/host_choices.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/printed_facts.h"
#include "resources/resource_text.h"

#include <QSettings>

#include <algorithm>
#include <mutex>

namespace faultline::hosts {

namespace {

std::mutex choicesMutex;
QString choicesFile;

QString choiceKey(const Host& host, const char* name)
{
    const QByteArray place = QByteArray::fromStdString(host.destination + '+' + host.container).toPercentEncoding("@+");
    return QString("environments/%1/%2").arg(QString::fromLatin1(place), name);
}

std::string readChoice(const Host& host, const char* name)
{
    const std::scoped_lock lock(choicesMutex);
    if (choicesFile.isEmpty())
        return {};
    return QSettings(choicesFile, QSettings::IniFormat).value(choiceKey(host, name)).toString().toStdString();
}

void writeChoice(const Host& host, const char* name, const std::string& value)
{
    const std::scoped_lock lock(choicesMutex);
    QSettings settings(choicesFile, QSettings::IniFormat);
    if (value.empty())
        settings.remove(choiceKey(host, name));
    else
        settings.setValue(choiceKey(host, name), QString::fromStdString(value));
    settings.sync();
    if (settings.status() != QSettings::NoError)
        throw Error(msg("%1: could not be written to its end.").with(choicesFile.toStdString()));
}

PrintedFacts takeInventory(const Host& host, const HostChoices& wanted, const Progress& progress)
{
    const std::string script = std::string(resourceText("host/login.sh")).append(resourceText("host/inventory.sh"));
    return PrintedFacts(askHost(host, script, {wanted.cann, wanted.python}, std::chrono::minutes(2), progress).output);
}

} // namespace

std::vector<Installation> installationsIn(const PrintedFacts& facts, const std::string& key)
{
    std::vector<Installation> found;
    for (const std::string& line : facts.all(key)) {
        const std::size_t bar = line.find('|');
        found.push_back({line.substr(bar + 1), line.substr(0, bar)});
    }
    return found;
}

void keepHostChoicesIn(const Path& settings)
{
    const std::scoped_lock lock(choicesMutex);
    choicesFile = QString::fromStdString(settings);
}

HostChoices keptChoicesOf(const Host& host)
{
    return {readChoice(host, "cann"), readChoice(host, "python")};
}

void keepChoices(const Host& host, const HostChoices& choices)
{
    writeChoice(host, "cann", choices.cann);
    writeChoice(host, "python", choices.python);
}

std::string keptContainerOf(const std::string& destination)
{
    return readChoice({destination}, "container");
}

void keepContainer(const Host& host)
{
    writeChoice({host.destination}, "container", host.container);
}

ImportPlace keptImportPlaceOf(const std::string& destination)
{
    const std::string kept = readChoice({destination}, "import");
    for (const auto& [word, place] : importPlaceWords()) {
        if (word == kept)
            return place;
    }
    return ImportPlace::Ask;
}

void keepImportPlace(const std::string& destination, ImportPlace place)
{
    writeChoice({destination}, "import", wordOf(place));
}

const std::vector<std::pair<std::string, ImportPlace>>& importPlaceWords()
{
    static const std::vector<std::pair<std::string, ImportPlace>> words = {{"ask", ImportPlace::Ask},
                                                                           {"there", ImportPlace::There},
                                                                           {"if-installed", ImportPlace::IfInstalled},
                                                                           {"here", ImportPlace::Here}};
    return words;
}

std::string wordOf(ImportPlace place)
{
    return std::ranges::find(importPlaceWords(), place, &std::pair<std::string, ImportPlace>::second)->first;
}

HostInventory inventoryOf(const Host& host, const HostChoices& wanted, const Progress& progress)
{
    const PrintedFacts outside = takeInventory({host.destination}, wanted, progress);
    const Result<PrintedFacts> inside =
        host.container.empty() ? outside : attempt([&] { return takeInventory(host, wanted, progress); });
    progress.throwIfCancelled();
    if (!inside)
        return {.containers = outside.all("container"), .problem = inside.error().message()};
    return {outside.all("container"), installationsIn(*inside, "cann"), installationsIn(*inside, "python")};
}

HostChoices checkedChoices(const Host& host, const HostChoices& typed, const Progress& progress)
{
    static const RE2 cannEnding(R"((?:/set_env\.sh)?/*$)");
    static const RE2 pythonEnding(R"((?:/bin(?:/python3?)?)?/*$)");
    HostChoices folders = typed;
    RE2::Replace(&folders.cann, cannEnding, "");
    RE2::Replace(&folders.python, pythonEnding, "");

    const PrintedFacts facts = takeInventory(host, folders, progress);
    HostChoices found{facts["wanted_cann"], facts["wanted_python"]};
    for (const Installation& python : installationsIn(facts, "python")) {
        if (found.python.empty() && python.path.ends_with('/' + folders.python))
            found.python = python.path;
    }

    if (!typed.cann.empty() && found.cann.empty())
        throw Error(msg("%1 is not an installation of CANN on %2.").with(typed.cann, host.title()));
    if (!typed.python.empty() && found.python.empty())
        throw Error(msg("%1 is not a Python environment on %2. Give the folder that has bin/python3.")
                        .with(typed.python, host.title()));
    return found;
}

} // namespace faultline::hosts
