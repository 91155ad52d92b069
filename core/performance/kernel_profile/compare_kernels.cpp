#include "core/performance/kernel_profile/compare_kernels.h"

#include "core/base/units.h"
#include "core/performance/kernel_profile/kernel_figures.h"
#include "core/performance/kernel_profile/kernel_verdict.h"

#include <cmath>

namespace faultline::performance {

namespace {

using LaunchesByName = std::map<std::string, const KernelProfile*>;

LaunchesByName medianLaunchesOf(const std::vector<KernelProfile>& profiles)
{
    std::map<std::string, std::vector<const KernelProfile*>> all;
    for (const KernelProfile& profile : profiles) {
        if (profile.duration.value_or(0) > 0)
            all[profile.shortName()].push_back(&profile);
    }
    LaunchesByName medians;
    for (auto& [name, launches] : all) {
        std::ranges::stable_sort(launches, {}, &KernelProfile::duration);
        medians[name] = launches[launches.size() / 2];
    }
    return medians;
}

struct ComparedFigure {
    Message name;
    double value = 0;
    ColumnType type = ColumnType::Share;

    Message text() const
    {
        return readable(type == ColumnType::Duration || type == ColumnType::Count
                            ? Cell(std::int64_t{std::llround(value)})
                            : Cell(value),
                        type);
    }
};

/// A pipe's time tells more than its share, which rises when only the rest gets shorter.
std::vector<ComparedFigure> comparedFiguresOf(const KernelProfile& profile)
{
    const KernelFigures figures = KernelFigures::of(profile);
    std::vector<ComparedFigure> compared = {
        {.name = msg("Duration"), .value = static_cast<double>(*profile.duration), .type = ColumnType::Duration}};
    if (profile.blocks)
        compared.push_back(
            {.name = msg("Block count"), .value = static_cast<double>(*profile.blocks), .type = ColumnType::Count});
    if (figures.imbalance)
        compared.push_back({.name = msg("Imbalance"), .value = *figures.imbalance});
    if (figures.hitRate)
        compared.push_back({.name = msg("L2 hit rate"), .value = *figures.hitRate});

    const std::vector<MeanCounter> times = meansOverBlocks(profile.countersOf(counterKind::time));
    for (const MeanCounter& pipe : meansOverBlocks(profile.countersOf(counterKind::pipe))) {
        const auto time = std::ranges::find(times, pipe.core, &MeanCounter::core);
        if (time != times.end() && pipe.value > 0)
            compared.push_back({.name = msg("%1, busy").with(titleOfCounter(profile, pipe)),
                                .value = pipe.value * time->value,
                                .type = ColumnType::Duration});
    }
    return compared;
}

void addFigureRows(Table& table, const KernelProfile& base, const KernelProfile& changed)
{
    const std::vector<ComparedFigure> ofChanged = comparedFiguresOf(changed);
    for (const ComparedFigure& before : comparedFiguresOf(base)) {
        const auto after = std::ranges::find(ofChanged, before.name, &ComparedFigure::name);
        if (after == ofChanged.end())
            continue;
        const Cell change =
            before.value > 0 && before.type != ColumnType::Share ? Cell(after->value / before.value - 1) : Cell();
        table.rows.push_back(
            {{changed.shortName(), before.name, before.text(), after->text(), change, before.value, after->value}});
    }
}

Message describeKernelChange(const KernelProfile& base, const KernelProfile& changed, double change, double tolerance)
{
    Message pattern = msg("%1 is about as fast: %2, and %3 before.");
    if (change > tolerance)
        pattern = msg("%1 is %4 slower: %2, and %3 before.");
    else if (change < -tolerance)
        pattern = msg("%1 takes %4 less time: %2, and %3 before.");
    Message text = pattern.with(changed.shortName(), formatDuration(*changed.duration), formatDuration(*base.duration),
                                formatShare(std::abs(change)));

    const document::Answer answer = judgeKernel(changed);
    if (const document::Answer::Finding* bottleneck = bottleneckOf(answer))
        text = msg("%1 %2.").with(text, bottleneck->card.title.wordsIn(document::Medium::Report));
    return text;
}

void requireSameSetUp(const KernelProfile& base, const KernelProfile& changed, Table& table)
{
    if (base.isSimulated != changed.isSimulated)
        throw Error(
            msg("%1 ran in the simulator on one side, and on a chip on the other. Their times cannot be compared.")
                .with(base.shortName()));
    if (!base.chip.empty() && !changed.chip.empty() && base.chip != changed.chip)
        table.notes.push_back(msg("The two ran on different chips: %1 and %2.").with(base.chip, changed.chip));
}

} // namespace

FileComparison compareKernelProfiles(const std::vector<KernelProfile>& base, const std::vector<KernelProfile>& changed,
                                     double tolerance)
{
    using enum ColumnType;
    const LaunchesByName before = medianLaunchesOf(base);
    LaunchesByName after = medianLaunchesOf(changed);
    if (before.empty() || after.empty())
        throw Error(msg("%1 holds no kernel profile with a duration.").with(before.empty() ? msg("Base") : msg("New")));
    if (before.size() == 1 && after.size() == 1)
        after = {{before.begin()->first, after.begin()->second}};

    FileComparison result{.table = {{{"name", msg("Kernel")},
                                     {"figure", msg("Figure")},
                                     {"base_text", msg("Base")},
                                     {"new_text", msg("New")},
                                     {"change", msg("Change"), Share},
                                     {"base", msg("Base"), Real},
                                     {"new", msg("New"), Real}}}};
    double worst = -HUGE_VAL;
    for (const auto& [name, earlier] : before) {
        const auto later = after.find(name);
        if (later == after.end()) {
            result.table.notes.push_back(msg("%1 is missing in the new build.").with(name));
            result.cases.push_back({.name = name, .failure = result.table.notes.back()});
            continue;
        }
        requireSameSetUp(*earlier, *later->second, result.table);
        addFigureRows(result.table, *earlier, *later->second);
        const double change =
            static_cast<double>(*later->second->duration) / static_cast<double>(*earlier->duration) - 1;
        const Message text = describeKernelChange(*earlier, *later->second, change, tolerance);
        result.cases.push_back({.name = name, .failure = change > tolerance ? std::optional(text) : std::nullopt});
        if (change > worst) {
            worst = change;
            result.headline = text;
        }
    }
    if (result.headline.empty())
        throw Error(msg("The two have no kernel of the same name. Name one launch's folder on each side."));
    return result;
}

} // namespace faultline::performance
