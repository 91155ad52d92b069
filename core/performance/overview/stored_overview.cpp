#include "core/performance/overview/stored_overview.h"

#include "core/base/platform/whole_file.h"
#include "core/performance/overview/overview_codec.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>

namespace faultline::performance {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostStoredOverviews = 100;

/// Empty if there is nowhere to keep it, or nothing to keep.
Path fileOfOverview(const OpenCase& openCase, const std::string& rules)
{
    const Case& source = openCase.source();
    if (openCase.resultFolder().empty() || source.isPartial())
        return {};

    // The results hold ids, and those of slices follow from the index.
    std::string key = rules;
    for (const StoredSource& stored : source.sources()) {
        key += fmt::format("\n{} {} {}", stored.id, stored.origin, stored.fingerprint);
        if (const Capture* capture = source.findCapture(stored.id))
            key += fmt::format(" {} {}", capture->sliceCount, capture->index.slicePlaces.size());
    }
    return openCase.resultFolder() / (fingerprintOf(key) + ".overview");
}

void removeOldestOverviews(const Path& folder)
{
    std::vector<std::pair<fs::file_time_type, Path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".overview")
            files.emplace_back(entry.last_write_time(), entry.path());
    }
    std::ranges::sort(files, std::greater());
    for (std::size_t index = mostStoredOverviews; index < files.size(); ++index)
        fs::remove(files[index].second);
}

} // namespace

bool restoreOverview(const OpenCase& openCase, const std::string& rules)
{
    const Path path = fileOfOverview(openCase, rules);
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return false;

    std::error_code ignored;
    Result<Overview> stored =
        attempt([&] { return decodeOverview(std::string(std::istreambuf_iterator<char>(file), {})); });
    if (!stored) {
        fs::remove(path, ignored);
        return false;
    }

    const Progress done;
    openCase.shared<Cluster>(done, [&] { return std::move(stored->cluster); });
    openCase.shared<JobSummary>(done, [&] { return std::move(stored->summary); });
    openCase.shared<Findings>(done, [&] { return std::move(stored->findings); });
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
    return true;
}

void storeOverview(const OpenCase& openCase, Progress& progress, const std::string& rules)
{
    const Path path = fileOfOverview(openCase, rules);
    if (std::error_code ignored; path.empty() || fs::exists(path, ignored))
        return;

    const Overview overview{.cluster = clusterOf(openCase, progress),
                            .summary = jobSummaryOf(openCase, progress),
                            .findings = findingsOf(openCase, progress)};
    std::ignore = attempt([&] {
        fs::create_directories(path.parent_path());
        writeWholeFile(path, encodeOverview(overview));
        removeOldestOverviews(path.parent_path());
    });
}

} // namespace faultline::performance
