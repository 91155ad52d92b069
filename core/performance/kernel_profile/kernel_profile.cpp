#include "core/performance/kernel_profile/kernel_profile.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/file/dataset_row.h"

namespace faultline::performance {

namespace {

DatasetSchema kernelLaunchSchema()
{
    using enum ColumnType;
    return {.kind = "opprof_launch",
            .columns = {{"name", msg("Name")},
                        {"type", msg("Type")},
                        {"chip", msg("Chip")},
                        {"dur", msg("Duration"), Duration},
                        {"blocks", msg("Block count"), Count},
                        {"device", msg("Device"), Identifier},
                        {"mhz", msg("Frequency"), Count},
                        {"rated_mhz", msg("Rated frequency"), Count},
                        {"is_simulated", msg("Simulated"), Flag},
                        {"advice", msg("Advice")}}};
}

DatasetSchema kernelCounterSchema()
{
    using enum ColumnType;
    return {.kind = "opprof_counter",
            .columns = {{"kind", msg("Kind")},
                        {"block", msg("Block"), Identifier},
                        {"core", msg("Core")},
                        {"name", msg("Name")},
                        {"value", msg("Value"), Real},
                        {"share_of_peak", msg("Of the peak"), Share}}};
}

DatasetSchema rooflineSchema()
{
    using enum ColumnType;
    return {.kind = "opprof_roofline",
            .columns = {{"chart", msg("Chart")},
                        {"path", msg("Memory path")},
                        {"intensity", msg("Operations per byte"), Real},
                        {"tflops", msg("TFLOPS"), Real},
                        {"peak_tflops", msg("Peak TFLOPS"), Real},
                        {"peak_tb_per_s", msg("Peak TB/s"), Real}}};
}

DatasetSchema hotSpotSchema(std::string kind)
{
    using enum ColumnType;
    return {.kind = std::move(kind),
            .columns = {{"file", msg("File")},
                        {"line", msg("Line"), Identifier},
                        {"cycles", msg("Cycles"), Real},
                        {"calls", msg("Calls"), Real},
                        {"address", msg("Address")},
                        {"pipe", msg("Pipe")},
                        {"text", msg("Instruction")}}};
}

DatasetSchema kernelSourceSchema()
{
    return {.kind = "opprof_source", .columns = {{"file", msg("File")}, {"text", msg("Source code")}}};
}

constexpr const char* hotLineKind = "opprof_line";
constexpr const char* hotInstructionKind = "opprof_instruction";

EncodedDataset datasetOfHotSpots(const char* kind, const std::vector<KernelHotSpot>& spots)
{
    DatasetBuilder rows(hotSpotSchema(kind));
    for (const KernelHotSpot& spot : spots)
        rows.add({spot.file, spot.line, spot.cycles, spot.calls, spot.address, spot.pipe, spot.text});
    return rows.encoded();
}

KernelHotSpot hotSpotIn(DatasetRow& row)
{
    return {.file = row.text(),
            .line = row.integer().value_or(0),
            .cycles = row.real().value_or(0),
            .calls = row.real().value_or(0),
            .address = row.text(),
            .pipe = row.text(),
            .text = row.text()};
}

std::vector<KernelProfile> readKernelProfiles(const Case& source, const Progress& progress)
{
    constexpr std::int64_t mostBlocks = 1 << 20;
    std::map<CaptureId, KernelProfile> bySource;
    forEachRowOf(source, kernelLaunchSchema(), progress, [&](CaptureId id, DatasetRow& row) {
        bySource[id] = {.source = id,
                        .folder = pathOfSource(source, id),
                        .name = row.text(),
                        .type = row.text(),
                        .chip = row.text(),
                        .duration = row.upTo(longestSlice),
                        .blocks = row.upTo(mostBlocks),
                        .device = row.integer(),
                        .megahertz = row.upTo(INT32_MAX),
                        .ratedMegahertz = row.upTo(INT32_MAX),
                        .isSimulated = row.integer() == 1,
                        .vendorAdvice = row.text()};
    });
    forEachRowOf(source, kernelCounterSchema(), progress, [&](CaptureId id, DatasetRow& row) {
        std::vector<KernelCounter>& ofKind = bySource[id].counters[row.text()];
        ofKind.push_back({.block = row.integer().value_or(0),
                          .core = row.text(),
                          .name = row.text(),
                          .value = row.real().value_or(0),
                          .shareOfPeak = row.real()});
    });
    forEachRowOf(source, rooflineSchema(), progress, [&](CaptureId id, DatasetRow& row) {
        bySource[id].rooflines.push_back({.chart = row.text(),
                                          .path = row.text(),
                                          .intensity = row.real().value_or(1),
                                          .teraflops = row.real().value_or(1),
                                          .peakTeraflops = row.real().value_or(1),
                                          .terabytesPerSecond = row.real().value_or(1)});
    });
    forEachRowOf(source, hotSpotSchema(hotLineKind), progress,
                 [&](CaptureId id, DatasetRow& row) { bySource[id].lines.push_back(hotSpotIn(row)); });
    forEachRowOf(source, hotSpotSchema(hotInstructionKind), progress,
                 [&](CaptureId id, DatasetRow& row) { bySource[id].instructions.push_back(hotSpotIn(row)); });
    forEachRowOf(source, kernelSourceSchema(), progress, [&](CaptureId id, DatasetRow& row) {
        std::string& text = bySource[id].sources[row.text()];
        text = row.text();
    });

    std::vector<KernelProfile> profiles;
    for (auto& [id, profile] : bySource) {
        profile.id = std::ssize(profiles) + 1;
        profiles.push_back(std::move(profile));
    }
    return profiles;
}

} // namespace

std::span<const KernelCounter> KernelProfile::countersOf(const std::string& kind) const
{
    const auto found = counters.find(kind);
    return found == counters.end() ? std::span<const KernelCounter>() : found->second;
}

std::string KernelProfile::shortName() const
{
    static const RE2 suffix(R"((?:_[0-9a-f]{32}.*|(?:_\d+)?_mix_ai[cv]|_\d{6,})$)", RE2::Latin1);
    std::string shortened = name;
    RE2::Replace(&shortened, suffix, "");
    return shortened.empty() ? Path(folder).filename().string() : shortened;
}

std::string pipeName(std::string_view spelling)
{
    static const std::map<std::string, std::string> names = {
        {"cube", "Cube"}, {"mac", "Cube"},  {"vec", "Vector"}, {"vector", "Vector"}, {"scalar", "Scalar"},
        {"mte1", "MTE1"}, {"mte2", "MTE2"}, {"mte3", "MTE3"},  {"fixp", "Fixpipe"},  {"fixpipe", "Fixpipe"}};
    const auto found = names.find(lowerCase(trimmed(spelling)));
    return found == names.end() ? std::string() : found->second;
}

std::vector<EncodedDataset> datasetsOfKernelProfile(const KernelProfile& profile)
{
    DatasetBuilder launch(kernelLaunchSchema());
    launch.add({cellUnlessEmpty(profile.name), cellUnlessEmpty(profile.type), cellUnlessEmpty(profile.chip),
                cellOf(profile.duration), cellOf(profile.blocks), cellOf(profile.device), cellOf(profile.megahertz),
                cellOf(profile.ratedMegahertz), flagCell(profile.isSimulated), cellUnlessEmpty(profile.vendorAdvice)});
    DatasetBuilder counters(kernelCounterSchema());
    for (const auto& [kind, ofKind] : profile.counters) {
        for (const KernelCounter& counter : ofKind)
            counters.add({kind, counter.block, cellUnlessEmpty(counter.core), cellUnlessEmpty(counter.name),
                          counter.value, cellOf(counter.shareOfPeak)});
    }
    DatasetBuilder rooflines(rooflineSchema());
    for (const Roofline& roof : profile.rooflines)
        rooflines.add(
            {roof.chart, roof.path, roof.intensity, roof.teraflops, roof.peakTeraflops, roof.terabytesPerSecond});
    DatasetBuilder sources(kernelSourceSchema());
    for (const auto& [file, text] : profile.sources)
        sources.add({file, text});
    return {launch.encoded(),
            counters.encoded(),
            rooflines.encoded(),
            sources.encoded(),
            datasetOfHotSpots(hotLineKind, profile.lines),
            datasetOfHotSpots(hotInstructionKind, profile.instructions)};
}

bool hasKernelProfiles(const Case& source)
{
    return std::ranges::count(source.sources(), std::string(sourceKind::kernel), &StoredSource::kind) > 0;
}

const std::vector<KernelProfile>& kernelProfilesOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<std::vector<KernelProfile>>(progress,
                                                       [&] { return readKernelProfiles(openCase.source(), progress); });
}

} // namespace faultline::performance
