#include "widgets/logs/file_names.h"

#include <set>
#include <string_view>

namespace faultline::widgets {
namespace {

std::string_view lastPartsOf(std::string_view path, int parts)
{
    std::size_t slash = path.size();
    for (int part = 0; part < parts; ++part) {
        slash = path.substr(0, slash).rfind('/');
        if (slash == std::string_view::npos)
            return path;
    }
    return path.substr(slash + 1);
}

} // namespace

std::map<std::string, std::string> distinctFileNames(const std::vector<std::string>& paths)
{
    std::map<std::string, std::string> names;
    std::set<std::string_view> unnamed(paths.begin(), paths.end());
    for (int parts = 1; !unnamed.empty(); ++parts) {
        std::map<std::string_view, std::vector<std::string_view>> pathsByEnd;
        for (const std::string_view path : unnamed)
            pathsByEnd[lastPartsOf(path, parts)].push_back(path);

        for (const auto& [end, namesakes] : pathsByEnd) {
            if (namesakes.size() > 1)
                continue;
            names.emplace(namesakes.front(), end);
            unnamed.erase(namesakes.front());
        }
    }
    return names;
}

} // namespace faultline::widgets
