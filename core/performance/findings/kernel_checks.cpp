#include "core/base/text.h"
#include "core/base/units.h"
#include "core/performance/findings/checks.h"
#include "core/performance/memory/memory.h"

#include <cmath>

namespace faultline::performance {

namespace {

enum class CoreKind : std::uint8_t { Unknown, Cube, MixedCube, Vector, AiCpu, Other };

NameMeanings<CoreKind> coreKinds(CaptureScan& scan)
{
    return {scan, [](const std::string& core) {
                static const std::map<std::string, CoreKind> kinds = {{"", CoreKind::Unknown},
                                                                      {"AI_CORE", CoreKind::Cube},
                                                                      {"MIX_AIC", CoreKind::MixedCube},
                                                                      {"AI_VECTOR_CORE", CoreKind::Vector},
                                                                      {"AI_CPU", CoreKind::AiCpu}};
                return kinds.contains(core) ? kinds.at(core) : CoreKind::Other;
            }};
}

/// Kernels that a check objects to, and what each costs.
class FlaggedKernels {
public:
    void add(const Kernel& kernel, double lostShare = 1)
    {
        const auto lost = static_cast<Nanos>(static_cast<double>(kernel.time.length()) * lostShare);
        m_byType[kernel.typeOrName()] += lost;
        cost += lost;
        ++count;
        longest = std::max(longest, kernel.time.length());
        m_worst = std::max(m_worst, {lost, kernel.index});
    }

    /// "12 kernels, above all MatMulV2, Cast."
    Message summary(CaptureScan& scan) const
    {
        constexpr std::size_t maxNamed = 3;
        std::vector<std::pair<StringId, Nanos>> types(m_byType.begin(), m_byType.end());
        std::ranges::sort(types, {}, [&](const std::pair<StringId, Nanos>& type) {
            return std::pair(-type.second, scan.text(type.first));
        });

        std::vector<Message> names;
        for (const auto& [type, lost] : std::span(types).first(std::min(maxNamed, types.size())))
            names.push_back(verbatim(scan.text(type)));
        return msg("Kernels: %1, mostly %2.").with(formatCount(count), joined(names, ", "));
    }

    Found found(CaptureFacts& facts, Finding finding) const
    {
        finding.jobRank = facts.jobRank;
        finding.cost = cost;
        finding.slice = facts.scan.idOf(m_worst.second);
        finding.measured =
            finding.measured.empty() ? summary(facts.scan) : joined({finding.measured, summary(facts.scan)}, " ");
        return Found::one(std::move(finding));
    }

    Nanos cost = 0;
    std::int64_t count = 0;
    Nanos longest = 0;

private:
    std::map<StringId, Nanos> m_byType;
    std::pair<Nanos, std::uint32_t> m_worst = {-1, noSlice};
};

bool knowsCores(const CaptureFacts& facts)
{
    return std::ranges::any_of(facts.kernels, [](const Kernel& kernel) { return kernel.core != StringId::Empty; });
}

/// Tuning a kernel's tiling needs a shape that does not change.
bool hasStaticShapes(CaptureFacts& facts)
{
    NameMeanings<bool> isStatic(facts.scan, [](const std::string& state) { return lowerCase(state) == "static"; });
    return std::ranges::any_of(facts.kernels, [&](const Kernel& kernel) { return isStatic(kernel.state); });
}

using FrequencySamples = std::map<MaybeNumber, std::vector<Sample>>;

FrequencySamples frequenciesOf(const CaptureFacts& facts)
{
    FrequencySamples devices;
    const Capture& capture = facts.scan.capture();
    for (std::uint32_t index = 0; index < capture.tracks.size(); ++index) {
        const Track& track = capture.tracks[index];
        if (track.layer != Layer::Frequency || track.type != TrackType::Counter || devices.contains(track.device))
            continue;
        forEachReading(facts.job.source, {capture.id, index},
                       [&](const Reading& reading) { devices[track.device].push_back({reading.time, reading.value}); });
    }
    return devices;
}

/// The chip's own figure, or else the highest that this capture or another of its run reached.
double ratedFrequency(const CaptureFacts& facts)
{
    return facts.property("aic_frequency").value_or(facts.job.highestFrequencies.at(facts.job.runs.of(facts.jobRank)));
}

/// The lowest that was in force at some moment of the range. Nothing before the first sample.
std::optional<double> lowestDuring(const std::vector<Sample>& samples, TimeRange range)
{
    auto first = std::ranges::upper_bound(samples, range.begin, {}, &Sample::time);
    if (first != samples.begin())
        --first;
    const auto last = std::ranges::lower_bound(first, samples.end(), range.end, {}, &Sample::time);
    if (first == last)
        return std::nullopt;
    return std::ranges::min_element(first, last, {}, &Sample::value)->value;
}

Message megahertzText(double frequency)
{
    return verbatim(formatQuantity(frequency, "MHz"));
}

std::vector<document::EvidenceBar> clockBars(double lowest, double rated)
{
    return {
        {.label = msg("Lowest frequency"),
         .value = lowest,
         .text = megahertzText(lowest),
         .tone = document::Tone::Slower},
        {.label = msg("Rated frequency"), .value = rated, .text = megahertzText(rated), .tone = document::Tone::Quiet}};
}

Message clockAdvice()
{
    return msg("A chip lowers its frequency when it is too hot or short of power. Check its temperature and power with "
               "npu-smi, and the host's cooling.");
}

} // namespace

Found checkAiCpu(CaptureFacts& facts)
{
    NameMeanings<CoreKind> kindOf = coreKinds(facts.scan);
    FlaggedKernels flagged;
    bool hasDoubles = false;
    for (const Kernel& kernel : facts.kernels) {
        if (kindOf(kernel.core) == CoreKind::AiCpu) {
            flagged.add(kernel);
            hasDoubles |= contains(facts.scan.text(kernel.dataTypes), "DOUBLE");
        }
    }
    if (flagged.longest < facts.limits.notableKernel)
        return {.hasRun = knowsCores(facts)};

    return flagged.found(
        facts,
        {.title = msg("Kernels run on the AI CPU"),
         .measured = hasDoubles ? msg("Some have DOUBLE inputs.") : Message(),
         .threshold = msg("Any, if the longest takes %1 or more.").with(durationText(facts.limits.notableKernel)),
         .advice = msg("Give them a data type that the AI Cores support, such as float32 for double, or use an "
                       "equivalent operator.")});
}

Found checkConversions(CaptureFacts& facts)
{
    NameMeanings<bool> converts(
        facts.scan, [](const std::string& label) { return classOfKernel(label, {}, {}) == KernelClass::Conversion; });
    FlaggedKernels flagged;
    Nanos all = 0;
    for (const Kernel& kernel : facts.kernels) {
        all += kernel.time.length();
        if (converts(kernel.typeOrName()))
            flagged.add(kernel);
    }

    const double share = static_cast<double>(flagged.cost) / static_cast<double>(std::max<Nanos>(all, 1));
    if (share < facts.limits.mediumPriority)
        return {.hasRun = all > 0};

    return flagged.found(
        facts, {.title = msg("Kernels convert types and formats"),
                .measured = msg("They take %1 of all kernel time.").with(shareText(share)),
                .threshold = msg("%1 of the kernel time or more. Half of them are taken to be avoidable.")
                                 .with(shareText(facts.limits.mediumPriority)),
                .advice = facts.advice(msg("Keep tensors in one data type and layout."),
                                       msg("To avoid TransData, try torch.npu.config.allow_internal_format = False.")),
                .winnable = 0.5});
}

Found checkFrequencyDrop(CaptureFacts& facts)
{
    struct Drop {
        double sum = 0;
        std::vector<std::pair<const Kernel*, double>> kernels;
    };

    const FrequencySamples devices = frequenciesOf(facts);
    if (devices.empty() || !knowsCores(facts))
        return Found::lacksData();

    const double rated = std::max(1.0, ratedFrequency(facts));
    NameMeanings<CoreKind> kindOf = coreKinds(facts.scan);
    std::unordered_map<StringId, Drop> byName;
    for (const Kernel& kernel : facts.kernels) {
        const auto own =
            devices.size() == 1 ? devices.begin() : devices.find(facts.scan.capture().tracks[kernel.track].device);
        const bool isCube = kindOf(kernel.core) == CoreKind::Cube || kindOf(kernel.core) == CoreKind::MixedCube;
        if (!isCube || own == devices.end())
            continue;
        const std::optional<double> lowest = lowestDuring(own->second, kernel.time);
        if (!lowest)
            continue;
        const double lost = std::clamp(1 - *lowest / rated, 0.0, 1.0);
        Drop& drop = byName[kernel.name];
        drop.kernels.emplace_back(&kernel, lost);
        drop.sum += lost;
    }

    FlaggedKernels flagged;
    double deepest = 0;
    for (const auto& [name, drop] : byName) {
        if (drop.sum < facts.limits.frequencyDrop * static_cast<double>(drop.kernels.size()))
            continue;
        for (const auto& [kernel, lost] : drop.kernels) {
            flagged.add(*kernel, lost);
            deepest = std::max(deepest, lost);
        }
    }
    if (flagged.count == 0)
        return Found::nothing();

    return flagged.found(
        facts, {.title = msg("The AI Cores run below their rated frequency"),
                .measured = msg("As low as %1 of %2.").with(megahertzText(rated * (1 - deepest)), megahertzText(rated)),
                .threshold = msg("A mean drop of %1 or more during the cube kernels of one name.")
                                 .with(shareText(facts.limits.frequencyDrop)),
                .advice = clockAdvice(),
                .bars = clockBars(rated * (1 - deepest), rated)});
}

Found checkFrequencyLevels(CaptureFacts& facts)
{
    const FrequencySamples devices = frequenciesOf(facts);
    if (devices.empty())
        return Found::lacksData();

    const double rated = ratedFrequency(facts);
    Sample lowest{0, rated * (1 - facts.limits.frequencyDrop)};
    for (const auto& [device, samples] : devices) {
        for (const Sample& sample : samples) {
            if (sample.value < lowest.value && sample.value != facts.limits.idleMegahertz)
                lowest = sample;
        }
    }
    if (lowest.time == 0)
        return Found::nothing();

    return Found::one(
        {.jobRank = facts.jobRank,
         .title = msg("The AI Cores run at neither their rated nor their idle frequency"),
         .measured = msg("As low as %1 of %2.").with(megahertzText(lowest.value), megahertzText(rated)),
         .threshold = msg("Over %1 below the rated frequency, and not %2.")
                          .with(shareText(facts.limits.frequencyDrop), megahertzText(facts.limits.idleMegahertz)),
         .advice = clockAdvice(),
         .time = ClockedRange{{lowest.time, lowest.time}, facts.jobRank.capture},
         .bars = clockBars(lowest.value, rated)});
}

Found checkBlockCount(CaptureFacts& facts)
{
    const auto cubes = static_cast<int>(facts.property("ai_core_num").value_or(0));
    const auto vectors = static_cast<int>(facts.property("aiv_num").value_or(cubes));
    if (cubes == 0 || !hasStaticShapes(facts))
        return Found::lacksData();

    NameMeanings<CoreKind> kindOf = coreKinds(facts.scan);
    FlaggedKernels flagged;
    for (const Kernel& kernel : facts.kernels) {
        const CoreKind kind = kindOf(kernel.core);
        const int cores = kind == CoreKind::Cube ? cubes : vectors;
        const bool fillsVectors =
            kind == CoreKind::MixedCube && kernel.mixBlocks > 0 && kernel.mixBlocks % vectors == 0;
        if (kind == CoreKind::Unknown || kind > CoreKind::Vector || kernel.blocks % cores == 0 || fillsVectors ||
            kernel.time.length() < facts.limits.notableKernel)
            continue;

        const double places = std::ceil(static_cast<double>(kernel.blocks) / cores) * cores;
        flagged.add(kernel, 1 - kernel.blocks / places);
    }
    if (flagged.count == 0)
        return Found::nothing();

    return flagged.found(
        facts,
        {.title = msg("Kernels leave some cores unused"),
         .threshold =
             msg("A kernel of %1 or more whose block count is not a multiple of the %2 AI Cores or %3 vector cores.")
                 .with(durationText(facts.limits.notableKernel), cubes, vectors),
         .advice = msg("Choose shapes that divide evenly among the cores, or tune the kernels' tiling with AOE.")});
}

Found checkNoBound(CaptureFacts& facts)
{
    if (std::ranges::none_of(facts.kernels, &Kernel::hasPmu) || !hasStaticShapes(facts))
        return Found::lacksData();

    FlaggedKernels flagged;
    for (const Kernel& kernel : facts.kernels) {
        const double busiest = std::ranges::max(kernel.ratios);
        if (kernel.hasPmu && busiest <= facts.limits.busyPipe)
            flagged.add(kernel, 1 - busiest / facts.limits.busyPipe);
    }
    if (flagged.longest <= facts.limits.notableKernel)
        return Found::nothing();

    return flagged.found(
        facts, {.title = msg("Kernels use little of every compute pipe"),
                .threshold = msg("No pipe is busy for over %1 of the time, in a kernel of over %2. Tuning is taken to "
                                 "win half of the shortfall.")
                                 .with(shareText(facts.limits.busyPipe), durationText(facts.limits.notableKernel)),
                .advice = msg(
                    "Their pipes wait for each other. Fuse them with their neighbours, or tune their tiling with AOE."),
                .winnable = 0.5});
}

} // namespace faultline::performance
