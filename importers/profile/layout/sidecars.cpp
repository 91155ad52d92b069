#include "importers/profile/layout/sidecars.h"

#include "core/base/platform/file_facts.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "importers/input/json_file.h"
#include "importers/profile/layout/capture_files.h"

#include <simdjson.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <set>

namespace faultline::importers {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestSidecar = std::size_t{64} << 20;

/// The entries of a folder that may be sidecars or hold some. Thousands of captures may lie in one folder, so the
/// last large listing is remembered for as long as that folder stays unchanged.
std::shared_ptr<const std::vector<Path>> sidecarEntriesOf(const Path& folder)
{
    static const RE2 pattern(R"((?:profiler_|info\.json|start_info|device_|PROF_).*)", RE2::Latin1);
    constexpr std::size_t entriesOfLargeFolder = 100;
    static std::mutex mutex;
    static std::pair<Path, std::string> rememberedState;
    static std::shared_ptr<const std::vector<Path>> remembered;

    const std::pair state(folder, stampOf(folder).version);
    if (const std::scoped_lock lock(mutex); state == rememberedState)
        return remembered;

    const auto paths = std::make_shared<std::vector<Path>>();
    std::error_code error;
    std::size_t entries = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        ++entries;
        if (RE2::FullMatch(entry.path().filename().string(), pattern))
            paths->emplace_back(entry.path());
    }
    std::ranges::sort(*paths);
    if (const std::scoped_lock lock(mutex); entries >= entriesOfLargeFolder) {
        rememberedState = state;
        remembered = paths;
    }
    return paths;
}

std::vector<Path> entriesMatching(const Path& folder, const RE2& pattern)
{
    std::vector<Path> paths;
    std::ranges::copy_if(*sidecarEntriesOf(folder), std::back_inserter(paths),
                         [&](const Path& path) { return RE2::FullMatch(path.filename().string(), pattern); });
    return paths;
}

/// `rank_id` is a number in some releases and a string in others.
std::optional<std::int64_t> rankInSidecar(simdjson::dom::element root)
{
    std::int64_t number = -1;
    std::string_view text;
    if (root["rank_id"].get(number) != simdjson::SUCCESS && root["rank_id"].get(text) == simdjson::SUCCESS)
        number = parseInteger(trimmed(text)).value_or(-1);
    return number >= 0 ? std::optional(number) : std::nullopt;
}

/// A file with a name that all captures share goes by its folder.
std::string labelOfExport(const Path& exported)
{
    const Path folder = captureFolderOf(exported);
    if (isDeviceFolder(folder))
        return (folder.parent_path().filename() / folder.filename()).string();

    const bool isCommonName = hasVendorName(exported) && exported.extension() != ".db";
    if (hasOwnFolder(exported) || isCommonName)
        return folder.filename().string();
    return exported.filename().string();
}

/// From msprof's `info.json.N`. The cores are numbers, and their frequency a text.
void takeChipFacts(simdjson::dom::element root, CaptureInfo& info)
{
    for (const char* key : {"ai_core_num", "aiv_num", "aic_frequency"}) {
        if (simdjson::dom::element value; root["DeviceInfo"].at(0)[key].get(value) == simdjson::SUCCESS)
            info.properties.emplace(key, value.is_string() ? std::string(value.get_string().value())
                                                           : simdjson::minify(value));
    }
}

void takeProperties(simdjson::dom::element root, CaptureInfo& info)
{
    for (const char* key : {"parallel_group_info", "distributed_args"}) {
        if (simdjson::dom::element value; root[key].get(value) == simdjson::SUCCESS)
            info.properties.emplace(key, simdjson::minify(value));
    }
    if (simdjson::dom::element variables; root["ENV_VARIABLES"].get(variables) == simdjson::SUCCESS)
        takeVariables(simdjson::minify(variables), info);
    for (const char* pointer : {"/config/experimental_config/_profiler_level", "/cann_version", "/torch_npu_version"}) {
        const std::string_view path = pointer;
        const std::string_view key = path.substr(path.find_first_not_of("/_", path.rfind('/')));
        if (std::string_view text; root.at_pointer(pointer).get(text) == simdjson::SUCCESS)
            info.properties.emplace(key, text);
    }
}

} // namespace

void takeVariables(const std::string& json, CaptureInfo& info)
{
    simdjson::dom::parser parser;
    const auto variables = parser.parse(json);
    for (const char* name : {"ASCEND_LAUNCH_BLOCKING", "ASCEND_GLOBAL_LOG_LEVEL", "TASK_QUEUE_ENABLE"}) {
        if (std::string_view text; variables[name].get(text) == simdjson::SUCCESS)
            info.properties.emplace(name, text);
    }
}

Path captureFolderOf(const Path& exported)
{
    const Path folder = exported.parent_path();
    const Path name = folder.filename();
    const bool isOutputFolder =
        name == "ASCEND_PROFILER_OUTPUT" || name == "mindstudio_profiler_output" ||
        (name == "analyze" && isMsprofFolder(folder.parent_path())) ||
        ((name == "timeline" || name == "summary") && folder.parent_path().filename().string().starts_with("device_"));
    return isOutputFolder ? folder.parent_path() : folder;
}

bool hasOwnFolder(const Path& exported)
{
    return captureFolderOf(exported) != exported.parent_path() || isMsprofFolder(exported.parent_path());
}

bool isMsprofFolder(const Path& folder)
{
    return folder.filename().string().starts_with("PROF_");
}

bool isDeviceFolder(const Path& folder)
{
    return folder.filename().string().starts_with("device_") && isMsprofFolder(folder.parent_path());
}

/// The number after `msprof_` is a time, not a rank.
std::optional<std::int64_t> rankInFileName(const Path& file)
{
    static const RE2 ofVendor(R"(^(?:ascend_\w+_profiler|profiler_info|msmonitor_\d+_\d+)_(\d+)\.)");
    static const RE2 ofUser(R"((?i)(?:^|[^a-z])rank[-_]?(\d{1,7})(?:\D|$))");
    const std::string name = file.filename().string();
    std::int64_t rank = 0;
    return RE2::PartialMatch(name, ofVendor, &rank) || RE2::PartialMatch(name, ofUser, &rank) ? std::optional(rank)
                                                                                              : std::nullopt;
}

bool isSidecar(const Path& file)
{
    static const RE2 pattern(
        R"((profiler_(info(_\d+)?|metadata)\.json|(info\.json|start_info|end_info)\.\d+)(\.done|\.gz|\.zst)*)");
    return RE2::FullMatch(file.filename().string(), pattern);
}

std::vector<Path> sidecarsOf(const Path& exported)
{
    static const RE2 frameworkFiles(
        R"((profiler_info(_\d+)?\.json|profiler_metadata\.json|info\.json\.\d+)(\.gz|\.zst)?)");
    static const RE2 deviceFolders(R"(device_\d+)");
    static const RE2 deviceFiles(R"(info\.json\.\d+)");

    const Path folder = captureFolderOf(exported);
    std::vector<Path> files = entriesMatching(folder, frameworkFiles);
    for (const Path& device : entriesMatching(folder, deviceFolders))
        std::ranges::copy(entriesMatching(device, deviceFiles), std::back_inserter(files));

    static const RE2 rawFolders("PROF_.*");
    if (hasOwnFolder(exported)) {
        for (const Path& raw : entriesMatching(folder, rawFolders)) {
            for (const Path& device : entriesMatching(raw, deviceFolders))
                std::ranges::copy(entriesMatching(device, deviceFiles), std::back_inserter(files));
        }
    }

    // Where the files of several ranks were put into one folder, each export goes with its own.
    const std::optional<std::int64_t> rank = rankInFileName(exported);
    if (std::ranges::count_if(files, [](const Path& file) { return rankInFileName(file).has_value(); }) > 1)
        std::erase_if(files, [&](const Path& file) { return rankInFileName(file) && rankInFileName(file) != rank; });
    return files;
}

void describeFromNeighbours(const InputPath& exported, CaptureInfo& info, ImportReport& report)
{
    info.label = labelOfExport(exported.name);

    std::set<std::int64_t> ranks;
    simdjson::dom::parser parser;
    for (const Path& file : sidecarsOf(exported.path)) {
        const auto loaded = attempt([&] { return loadJson(file, largestSidecar, parser); });
        if (!loaded) {
            report.push_back({Severity::Warning, exported.relative(file).name,
                              msg("not read, since %1").with(loaded.error().message())});
            continue;
        }

        const simdjson::dom::element root = *loaded;
        takeChipFacts(root, info);
        if (isDeviceFolder(file.parent_path()) && !isMsprofFolder(captureFolderOf(exported.path)) &&
            !isDeviceFolder(captureFolderOf(exported.path)))
            continue; // The framework's own files tell the rest.

        if (std::string_view host; !info.host && root["hostname"].get(host) == simdjson::SUCCESS)
            info.host = host;
        if (const auto rank = rankInSidecar(root))
            ranks.insert(*rank);
        takeProperties(root, info);
    }

    if (!info.rank)
        info.rank = ranks.size() == 1 ? *ranks.begin() : rankInFileName(exported.path);
}

std::optional<Nanos> bootTimeOf(const Path& exported)
{
    static const RE2 startInfo(R"(start_info\.\d+(\.gz|\.zst)?)");
    const std::vector<Path> files = entriesMatching(captureFolderOf(exported), startInfo);
    simdjson::dom::parser parser;
    const auto root = attempt([&] { return loadJson(files.at(0), largestSidecar, parser); });

    const auto timeAt = [&](const char* key, int power) {
        std::string_view text;
        return root && (*root)[key].get(text) == simdjson::SUCCESS ? parseScaled(text, power) : std::nullopt;
    };
    const std::optional<Nanos> start = timeAt("collectionTimeBegin", 3);
    const std::optional<Nanos> uptime = timeAt("clockMonotonicRaw", 0);
    return uptime >= 0 && start >= uptime && start <= latestTime ? std::optional(*start - *uptime) : std::nullopt;
}

} // namespace faultline::importers
