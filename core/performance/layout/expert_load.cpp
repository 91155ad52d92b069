#include "core/performance/layout/expert_load.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/performance/device/device_tasks.h"
#include "core/performance/device/job_traits.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

namespace {

enum class ExpertPart : std::uint8_t { Other, Experts, Dispatch, Attention };

ExpertPart expertPartNamed(const std::string& name)
{
    static const RE2 dispatch("(?i)dispatch|all_?to_?all", RE2::Latin1);
    static const RE2 attention("(?i)attention|mla|gating", RE2::Latin1);
    if (isExpertKernel(name))
        return ExpertPart::Experts;
    if (RE2::PartialMatch(name, dispatch))
        return ExpertPart::Dispatch;
    return RE2::PartialMatch(name, attention) ? ExpertPart::Attention : ExpertPart::Other;
}

/// Attention or an exchange of tokens ends a layer's experts.
void addLayersOfStep(CaptureScan& scan, std::span<const DeviceTask> tasks, NameMeanings<ExpertPart>& partOf,
                     std::vector<LayerLoad>& layers)
{
    std::size_t layerCount = 0;
    bool isInExperts = false;
    Nanos exchanging = 0;
    for (const DeviceTask& task : tasks) {
        const ExpertPart part = task.isWork() ? partOf(task.name) : ExpertPart::Other;
        if (part == ExpertPart::Other)
            continue;
        if (part != ExpertPart::Experts) {
            exchanging = part == ExpertPart::Dispatch ? exchanging + task.time.length() : 0;
            isInExperts = false;
            continue;
        }
        layerCount += isInExperts ? 0 : 1;
        isInExperts = true;
        layers.resize(std::max(layers.size(), layerCount));
        LayerLoad& layer = layers[layerCount - 1];
        layer.computing += task.time.length();
        layer.exchanging += std::exchange(exchanging, 0);
        layer.example = scan.idOf(task.index);
    }
}

ExpertLoads readExpertLoads(const OpenCase& openCase, Progress& progress)
{
    const JobTraits& traits = traitsOf(openCase, progress);
    const StepBreakdown& steps = stepsOf(openCase, progress);
    std::vector<const Capture*> captures = Scope().capturesOf(openCase.source());
    std::erase_if(captures, [&traits](const Capture* capture) { return !traits.captures.at(capture->id).hasExperts; });

    const auto all = mapCaptures(openCase.source(), captures, progress, [&steps](CaptureScan& scan) {
        NameMeanings<ExpertPart> partOf(scan, expertPartNamed);
        DeviceTasks devices = readDeviceTasks(scan);
        std::vector<LayerLoad> layers;
        for (const StepRow& step : steps.rowsOf(JobRank::of(scan.capture()))) {
            if (step.window && !step.isRare)
                addLayersOfStep(scan, tasksStartingIn(devices[step.device], *step.window), partOf, layers);
        }
        return layers;
    });
    ExpertLoads loads;
    for (std::size_t index = 0; index < captures.size(); ++index)
        loads.ranks[JobRank::of(*captures[index])] = all[index];
    return loads;
}

} // namespace

const ExpertLoads& expertLoadsOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<ExpertLoads>(progress, [&] { return readExpertLoads(openCase, progress); });
}

Table expertTable(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    Table table = tableByRank(
        {{"layer", msg("Layer"), Identifier,
          msg("Its place among the layers of experts in a step, from 0. Those of the backward pass follow.")},
         {"expert_ns", msg("In the experts"), Duration,
          msg("The time of the grouped matmuls, which grows with the tokens that the rank's experts get.")},
         {"dispatch_ns", msg("In dispatch"), Duration,
          msg("The time of the exchange before them. The rank that comes last has the least.")}});
    for (const auto& [jobRank, layers] : expertLoadsOf(openCase, progress).ranks) {
        for (std::size_t layer = 0; layer < layers.size() && scope.has(jobRank); ++layer) {
            table.rows.push_back(
                rowOfRank(jobRank, {countCell(layer), layers[layer].computing,
                                    layers[layer].exchanging > 0 ? Cell(layers[layer].exchanging) : Cell()}));
            table.rows.back().slice = layers[layer].example;
        }
    }
    table.notes = {table.rows.empty() ? msg("No grouped matmuls are recorded, so this job seems to have no experts.")
                                      : msg("The times are sums over all steps.")};
    return table;
}

} // namespace faultline::performance
