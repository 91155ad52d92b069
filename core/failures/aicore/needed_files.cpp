#include "core/failures/aicore/needed_files.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <algorithm>

namespace faultline::failures {

namespace {

/// What the path of a dump says: `data-dump/<device>/exception_info.<stream>.<task>.<time>`,
/// or `<type>.<name>.<task>.<time>`.
Fault faultInDumpName(const BundleFile& file)
{
    static const RE2 devicePattern(R"(/data-dump/(\d+)/)", RE2::Latin1);
    static const RE2 namePattern(R"((?:exception_info\.(\d+)|[^.]+\.(.+))\.(\d+)\.\d{16,17})", RE2::Latin1);
    std::string device;
    std::string stream;
    std::string op;
    std::string task;
    RE2::PartialMatch(file.name, devicePattern, &device);
    RE2::FullMatch(fileNameOf(file.name), namePattern, &stream, &op, &task);

    Fault fault{.origin = file.origin,
                .device = parseInteger(device),
                .stream = parseInteger(stream),
                .task = parseInteger(task)};
    if (!op.empty())
        fault.op = op;
    fault.clues.push_back({.kind = ClueKind::DumpFile, .line = {file.name, 0, fileNameOf(file.name)}});
    return fault;
}

/// By entry point; failing that, by the longest file name that starts the kernel's name.
const KernelMetadata* findKernelMetadata(const std::vector<KernelMetadata>& all, const std::string& kernel)
{
    const std::string bare = bareKernelName(kernel);
    const auto fit = [&](const KernelMetadata& metadata) -> std::size_t {
        if (std::ranges::count(metadata.entryPoints, kernel) + std::ranges::count(metadata.entryPoints, bare) > 0)
            return SIZE_MAX;
        return kernel.starts_with(metadata.binaryName) ? metadata.binaryName.size() : 0;
    };

    const auto best = std::ranges::max_element(all, {}, fit);
    return best != all.end() && fit(*best) > 0 ? &*best : nullptr;
}

/// How well a dump fits a fault, from the worst on.
enum class DumpFit : std::uint8_t { None, ByIds, ByName, ByNameAndHost };

DumpFit fitOfDump(const BundleFile& file, const Fault& inName, const Fault& fault)
{
    if (const Clue* logged = fault.clue(ClueKind::DumpFile)) {
        if (fileNameOf(logged->field("path")) != fileNameOf(file.name))
            return DumpFit::None;
        return fault.origin == file.origin ? DumpFit::ByNameAndHost : DumpFit::ByName;
    }

    const bool isSameTask = inName.task && inName.task == fault.task;
    const bool isSameStream = !inName.stream || *inName.stream == fault.stream.value_or(0);
    const bool isSameDevice = !inName.device || !fault.device || inName.device == fault.device;
    return isSameTask && isSameStream && isSameDevice ? DumpFit::ByIds : DumpFit::None;
}

std::vector<std::size_t> faultsOfDump(const BundleFile& file, std::vector<Fault>& faults)
{
    const Fault inName = faultInDumpName(file);
    const auto fit = [&](const Fault& fault) { return fitOfDump(file, inName, fault); };
    const auto best = std::ranges::max_element(faults, {}, fit);
    if (best != faults.end() && fit(*best) != DumpFit::None)
        return {static_cast<std::size_t>(best - faults.begin())};

    // Ordinary data dumps have the same format, and mean no fault.
    if (!contains(file.name, "/data-dump/") && !fileNameOf(file.name).starts_with("exception_info."))
        return {};
    faults.push_back(inName);
    return {faults.size() - 1};
}

std::vector<std::size_t> faultsOfKernelFile(const BundleFile& file, const std::vector<Fault>& faults)
{
    static const RE2 stemPattern(R"((.+?)(?:_host|_loc)?\.\w+)", RE2::Latin1);
    std::string stem;
    RE2::FullMatch(fileNameOf(file.name), stemPattern, &stem);

    const auto isFor = [&](const Fault& fault) {
        if (file.role == FileRole::Graph)
            return contains(file.name, "Build") && (fault.kernel || fault.op);
        return !stem.empty() &&
               (fault.kernel.value_or("").starts_with(stem) || (fault.metadata && fault.metadata->binaryName == stem));
    };

    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < faults.size(); ++index) {
        if (isFor(faults[index]))
            found.push_back(index);
    }
    return found;
}

} // namespace

std::map<std::string, NeededFile> matchFilesToFaults(std::vector<Fault>& faults, const std::vector<BundleFile>& files,
                                                     const std::vector<KernelMetadata>& kernels)
{
    for (Fault& fault : faults) {
        if (const KernelMetadata* found = fault.kernel ? findKernelMetadata(kernels, *fault.kernel) : nullptr) {
            fault.metadata = *found;
            fault.metadata->entryPoints.clear();
        }
    }

    std::map<std::string, NeededFile> needed;
    for (const BundleFile& file : files) {
        std::vector<std::size_t> ofFile;
        if (file.role == FileRole::Dump && !file.isDamaged)
            ofFile = faultsOfDump(file, faults);
        else if (file.role == FileRole::KernelObject || file.role == FileRole::KernelSource ||
                 file.role == FileRole::Graph)
            ofFile = faultsOfKernelFile(file, faults);

        if (!ofFile.empty())
            needed[file.name] = {.role = file.role, .faults = std::move(ofFile)};
    }
    return needed;
}

std::string fileNameOf(const std::string& path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string bareKernelName(std::string name)
{
    for (const std::string_view ending : {"_mix_aic", "_mix_aiv", "__kernel0"}) {
        if (name.ends_with(ending))
            name.resize(name.size() - ending.size());
    }
    return name;
}

} // namespace faultline::failures
