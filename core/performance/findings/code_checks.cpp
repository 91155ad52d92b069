#include "core/base/units.h"
#include "core/performance/code/fusion.h"
#include "core/performance/efficiency/kernel_work.h"
#include "core/performance/findings/checks.h"

#include <cmath>

namespace faultline::performance {
namespace {

Finding findingOfChain(const CaptureFacts& facts, const FusibleChain& chain)
{
    Finding finding{
        .jobRank = facts.jobRank,
        .cost = chain.time,
        .title = msg("The %1 is not fused").with(chain.name),
        .measured = msg("It runs %1 times as %2, which takes %3.")
                        .with(formatCount(chain.count), chain.kernels, durationText(chain.time)),
        .threshold = msg("Fusing would win %1 of the step time or more. A fused kernel is taken to last as long as the "
                         "longest one or two of the chain.")
                         .with(shareText(facts.limits.leastGain)),
        .advice = facts.advice(msg("Replace these operators with the fused %1 of your framework.").with(chain.name),
                               msg("In torch_npu, that is %1.").with(chain.fusedCall)),
        .slice = facts.scan.idOf(chain.longest.second),
        .subject = chain.id,
        .winnable = static_cast<double>(chain.gain) / static_cast<double>(chain.time),
        .details = Location{.page = "code", .choices = {{"view", "chain"}}}};
    if (chain.id.empty()) {
        finding.title = msg("A chain of small kernels repeats");
        finding.advice = msg("Do this work on one larger tensor, compute it once, or let a compiler fuse it.");
    } else if (!chain.shapes.empty()) {
        finding.measured =
            joined({finding.measured, msg("Its largest kernel has the shape %1.").with(chain.shapes)}, " ");
    }
    return finding;
}

/// The kernels of one type and shape.
struct ShapeRuns {
    KernelWork work;
    Nanos time = 0;
    std::int64_t count = 0;
    const Kernel* longest = nullptr;

    double mean() const { return static_cast<double>(time) / static_cast<double>(count); }
};

/// Twins have the same number of operations on the same types, such as a matmul and those of its two gradients.
std::map<std::tuple<std::int64_t, KernelClass, StringId>, std::vector<ShapeRuns>> twinsAmong(CaptureFacts& facts)
{
    KernelWorks works(facts.scan);
    std::map<std::array<StringId, 3>, ShapeRuns> shapes;
    for (const Kernel& kernel : facts.kernels) {
        const KernelWork& work = works.of(kernel);
        if (work.flops == 0 || work.bytes == 0)
            continue;
        ShapeRuns& runs = shapes[{kernel.type, kernel.shapes, kernel.outputShapes}];
        runs = {work, runs.time + kernel.time.length(), runs.count + 1,
                runs.longest && runs.longest->time.length() >= kernel.time.length() ? runs.longest : &kernel};
    }

    std::map<std::tuple<std::int64_t, KernelClass, StringId>, std::vector<ShapeRuns>> twins;
    for (const auto& [key, runs] : shapes)
        twins[{std::llround(std::log2(runs.work.flops) * 1000), classOfKernel({}, facts.scan.text(key[0]), {}),
               runs.longest->dataTypes}]
            .push_back(runs);
    return twins;
}

Finding findingOfTwin(CaptureFacts& facts, const ShapeRuns& slow, const ShapeRuns& quick)
{
    const auto teraflopsOf = [](const ShapeRuns& runs) { return runs.work.flops / runs.mean() / 1000; };
    const auto barOf = [&](const Message& label, const ShapeRuns& runs, document::Tone tone) {
        return document::EvidenceBar{.label = label,
                                     .value = teraflopsOf(runs),
                                     .text = verbatim(formatQuantity(teraflopsOf(runs), "TFLOPS")),
                                     .tone = tone};
    };
    const std::string& type = facts.scan.text(slow.longest->type);
    const std::string& shapes = facts.scan.text(slow.longest->shapes);
    return {.jobRank = facts.jobRank,
            .cost = slow.time - std::llround(quick.mean() * static_cast<double>(slow.count)),
            .title = msg("%1 of the shape %2 is slower than kernels with the same work").with(type, shapes),
            .measured = msg("It takes %1, but %2 of the shape %3 does the same number of operations in %4.")
                            .with(durationText(std::llround(slow.mean())), facts.scan.text(quick.longest->type),
                                  facts.scan.text(quick.longest->shapes), durationText(std::llround(quick.mean()))),
            .threshold =
                msg("At least one and a half times as long as a kernel with the same operations and a similar size."),
            .advice =
                msg("Try the operands transposed or in another layout, split the long axis into chunks, or pad "
                    "it to a multiple of 512. To see inside it, run faultline capture kernel --name %1 -- COMMAND.")
                    .with(type),
            .slice = facts.scan.idOf(slow.longest->index),
            .bars = {barOf(msg("This kernel"), slow, document::Tone::Slower),
                     barOf(msg("The quickest like it"), quick, document::Tone::Quiet)},
            .subject = type + ' ' + shapes,
            .details = Location{.page = "efficiency"}};
}

} // namespace

Found checkFusible(CaptureFacts& facts)
{
    Found found{.hasRun = !facts.kernels.empty() && !facts.traits.isGpu};
    for (const FusibleChain& chain :
         found.hasRun ? findFusibleChains(facts.scan, facts.kernels) : std::vector<FusibleChain>()) {
        if (facts.job.shareOf(chain.gain, facts.jobRank) >= facts.limits.leastGain)
            found.findings.push_back(findingOfChain(facts, chain));
    }
    return found;
}

Found checkSlowKernel(CaptureFacts& facts)
{
    const auto hasShapes = [](const Kernel& kernel) { return kernel.outputShapes != StringId::Empty; };
    Found found{.hasRun = std::ranges::any_of(facts.kernels, hasShapes)};
    for (const auto& [key, twins] : twinsAmong(facts)) {
        const ShapeRuns& quickest = *std::ranges::min_element(twins, {}, &ShapeRuns::mean);
        for (const ShapeRuns& runs : twins) {
            const bool isSlow = runs.mean() >= facts.limits.slowTwin * quickest.mean() &&
                                runs.work.bytes <= facts.limits.slowTwin * quickest.work.bytes;
            const Nanos lost = runs.time - std::llround(quickest.mean() * static_cast<double>(runs.count));
            if (isSlow && quickest.time > 0 && facts.job.shareOf(lost, facts.jobRank) >= facts.limits.leastGain)
                found.findings.push_back(findingOfTwin(facts, runs, quickest));
        }
    }
    return found;
}

} // namespace faultline::performance
