#include "importers/pipeline/source_origins.h"

#include "core/base/platform/system.h"

#include <fmt/format.h>

namespace faultline::importers {

namespace {

std::string machineOfOrigins;

} // namespace

void setMachineOfOrigins(std::string name)
{
    machineOfOrigins = std::move(name);
}

std::string originOf(std::string_view kind, std::string_view path)
{
    return fmt::format("{}:{}:{}", machineOfOrigins.empty() ? hostName() : machineOfOrigins, kind, path);
}

std::string failureOrigin(const std::string& origin)
{
    return origin + ":failed";
}

bool liesUnder(std::string_view path, std::string_view root)
{
    return path.starts_with(root) && (path.size() == root.size() || root.ends_with('/') || path[root.size()] == '/');
}

} // namespace faultline::importers
