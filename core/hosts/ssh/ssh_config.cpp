#include "core/hosts/ssh/ssh_config.h"

#include "core/base/text.h"

#include <QDir>
#include <QProcess>
#include <glob.h>
#include <re2/re2.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <span>

namespace faultline {

namespace {

class SshConfigReader {
public:
    explicit SshConfigReader(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    void readFiles(const std::string& pattern)
    {
        glob_t found{};
        const std::string whole = pattern.starts_with('~') ? pattern : (m_folder / pattern).string();
        glob(whole.c_str(), GLOB_TILDE, nullptr, &found);
        for (const char* path : std::span(found.gl_pathv, found.gl_pathc)) {
            if (std::error_code error; m_seen.insert(std::filesystem::canonical(path, error)).second)
                readFile(path);
        }
        globfree(&found);
    }

    std::vector<std::string> hosts;

private:
    void readFile(const char* path)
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

    std::filesystem::path m_folder;
    std::set<std::filesystem::path> m_seen;
};

} // namespace

std::vector<std::string> hostsInSshConfig(const std::filesystem::path& sshFolder)
{
    SshConfigReader reader(sshFolder);
    reader.readFiles("config");
    return reader.hosts;
}

std::vector<std::string> configuredSshHosts()
{
    return hostsInSshConfig(QDir::home().filePath(".ssh").toStdString());
}

} // namespace faultline
