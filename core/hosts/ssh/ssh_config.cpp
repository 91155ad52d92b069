#include "core/hosts/ssh/ssh_config.h"

#include "core/base/platform/file_facts.h"
#include "core/base/re2.h"
#include "core/base/text.h"

#include <QDir>
#include <QProcess>

#include <algorithm>
#include <fstream>
#include <set>

namespace faultline::hosts {

namespace {

class SshConfigReader {
public:
    explicit SshConfigReader(Path folder) : m_folder(std::move(folder)) {}

    void readFiles(const std::string& pattern)
    {

        const std::string whole = pattern.starts_with('~') ? pattern : (m_folder / pattern).string();

        for (const Path& path : pathsMatching(whole)) {

            const bool isNew = m_seen.insert(resolvedPath(path)).second;
            if (isNew)
                readFile(path);
        }
    }

    std::vector<std::string> hosts;

private:
    void readFile(const Path& path)
    {
        static const RE2 entry(R"((?i)\s*(host|include)[\s=]+([^#]*).*)", RE2::Latin1);
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            std::string keyword;
            std::string values;
            if (!RE2::FullMatch(line, entry, &keyword, &values))
                continue;
            for (const QString& word : QProcess::splitCommand(QString::fromStdString(values))) {
                const std::string value = word.toStdString();
                if (lowerCase(keyword) == "include")
                    readFiles(value);
                else if (value.find_first_of("*?!") == std::string::npos && std::ranges::count(hosts, value) == 0)
                    hosts.push_back(value);
            }
        }
    }

    Path m_folder;
    std::set<Path> m_seen;
};

} // namespace

std::vector<std::string> hostsInSshConfig(const Path& sshFolder)
{
    SshConfigReader reader(sshFolder);
    reader.readFiles("config");
    return reader.hosts;
}

std::vector<std::string> configuredSshHosts()
{
    return hostsInSshConfig(QDir::home().filePath(".ssh").toStdString());
}

} // namespace faultline::hosts
