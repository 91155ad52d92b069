#include "core/performance/steps/serving_steps.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/performance/device/job_traits.h"
#include "core/performance/device/shapes.h"

namespace faultline::performance {

namespace {

/// vLLM names a step after the requests and tokens of its prefill and of its decode.
std::optional<ServedBatch> batchInName(const std::string& name)
{
    static const RE2 pattern(R"(^execute_context_\d+\((\d{1,9})[^)]*\)_generation_\d+\((\d{1,9}))", RE2::Latin1);
    std::int64_t prefilled = 0;
    std::int64_t decoded = 0;
    if (!RE2::PartialMatch(name, pattern, &prefilled, &decoded))
        return std::nullopt;

    ServedBatch batch{.phase = ServingPhase::Mixed, .tokens = prefilled + decoded};
    if (prefilled == 0)
        batch.phase = ServingPhase::Decode;
    else if (decoded == 0)
        batch.phase = ServingPhase::Prefill;
    return batch;
}

/// One token for each request is decode, and so are a few with speculation. Shapes cannot tell how much of a larger
/// batch is prefill.
ServingPhase phaseOfBatch(std::int64_t tokens, std::int64_t requests)
{
    constexpr std::int64_t maxSpeculated = 4;
    if (tokens % requests == 0 && tokens / requests <= maxSpeculated)
        return ServingPhase::Decode;
    return requests == 1 ? ServingPhase::Prefill : ServingPhase::Mixed;
}

MaybeNumber firstExtentOf(const std::vector<Shape>& shapes, std::size_t place)
{
    const Shape shape = shapeAt(shapes, place);
    return shape.empty() ? std::nullopt : MaybeNumber(shape.front());
}

} // namespace

std::optional<ServingSteps> ServingSteps::of(CaptureScan& scan, const DeviceTasks& devices)
{
    NameMeanings<bool> usesCache(scan, isServingKernel);
    for (const auto& [device, tasks] : devices) {
        if (std::ranges::any_of(tasks, [&](const DeviceTask& task) { return usesCache(task.name); }))
            return ServingSteps(scan);
    }
    return std::nullopt;
}

ServingSteps::ServingSteps(CaptureScan& scan) : m_scan(&scan), m_kernels(readKernels(scan))
{
    cutByRanges();
    if (m_passes.empty())
        cutByKernels(
            [&scan](const Kernel& kernel) { return contains(scan.text(kernel.name), "_compute_slot_mapping_kernel"); });
    if (m_passes.empty())
        cutByKernels([this](const Kernel& kernel) { return isEmbedding(kernel); });
}

void ServingSteps::cutByRanges()
{
    NameMeanings<bool> isMark(*m_scan,
                              [](const std::string& name) { return name == "prepare input" || batchInName(name); });
    std::vector<Pass> preparations;
    m_scan->forEachBar([](const Track& track) { return isOperatorLane(track) || track.layer == Layer::Mstx; },
                       TimeRange::everything(),
                       [&](ScannedBlock&, const Bar& bar) {
                           if (!isMark(bar.name))
                               return;
                           if (const std::optional<ServedBatch> batch = batchInName(m_scan->text(bar.name)))
                               m_passes.push_back({.time = {bar.start, bar.end}, .batch = *batch});
                           else
                               preparations.push_back({.time = {bar.start, bar.end}});
                       });
    if (m_passes.empty())
        m_passes = std::move(preparations);

    // A step lasts until the next begins, since the scheduler and the sampler work in between.
    std::ranges::sort(m_passes, opensBefore, &Pass::time);
    for (std::size_t pass = 0; pass < m_passes.size() && !m_kernels.empty(); ++pass)
        m_passes[pass].time.end = pass + 1 < m_passes.size()
                                      ? m_passes[pass + 1].time.begin
                                      : std::max(m_passes[pass].time.end, m_kernels.back().time.end);
}

/// A mark without attention since the one before belongs to the same pass.
void ServingSteps::cutByKernels(const std::function<bool(const Kernel&)>& beginsPass)
{
    NameMeanings<bool> usesCache(*m_scan, isServingKernel);
    bool hasAttended = true;
    for (const Kernel& kernel : m_kernels) {
        if (hasAttended && beginsPass(kernel)) {
            m_passes.push_back({.time = kernel.time, .isOnDevice = true});
            hasAttended = false;
        }
        hasAttended = hasAttended || usesCache(kernel.name);
    }
    for (std::size_t pass = 0; pass < m_passes.size(); ++pass)
        m_passes[pass].time.end =
            pass + 1 < m_passes.size() ? m_passes[pass + 1].time.begin : m_kernels.back().time.end;
}

/// A gather from a table of the vocabulary by the hidden size. The table of rotary angles is narrower.
bool ServingSteps::isEmbedding(const Kernel& kernel)
{
    constexpr std::int64_t smallestVocabulary = 2000;
    constexpr std::int64_t smallestHiddenSize = 512;
    if (!m_scan->text(kernel.type).starts_with("GatherV"))
        return false;
    const std::vector<Shape> inputs = shapesIn(m_scan->text(kernel.shapes));
    const Shape table = shapeAt(inputs, 0);
    const bool isSampling = contains(m_scan->text(kernel.name), "IndexSelect");
    return table.size() == 2 && table[0] >= smallestVocabulary && table[1] >= smallestHiddenSize &&
           table[0] > 2 * table[1] && !isSampling;
}

void ServingSteps::readAttention(const Kernel& kernel, ServedBatch& batch)
{
    constexpr std::size_t placeOfBlockTable = 14;
    const std::string name = lowerCase(m_scan->text(kernel.typeOrName()));
    const std::vector<Shape> inputs = shapesIn(m_scan->text(kernel.shapes));
    const MaybeNumber tokens = firstExtentOf(inputs, 0);
    if (tokens > batch.tokens && batch.tokens)
        batch.paddedTokens = tokens;
    if (!batch.tokens)
        batch.tokens = tokens;
    if (batch.phase)
        return;

    if (contains(name, "splitfuse"))
        batch.phase = ServingPhase::Mixed;
    else if (contains(name, "paged") || contains(name, "incre"))
        batch.phase = ServingPhase::Decode;
    else if (const MaybeNumber requests = firstExtentOf(inputs, placeOfBlockTable); requests && tokens)
        batch.phase = phaseOfBatch(*tokens, *requests);
    else if (tokens || !contains(name, "infer"))
        batch.phase = ServingPhase::Prefill;
}

ServedBatch ServingSteps::batchOf(const StepRow& row)
{
    constexpr std::int64_t noModel = 4'294'967'295;
    const auto startOf = [](const auto& item) { return item.time.begin; };
    const TimeRange window = row.window.value_or(TimeRange());
    ServedBatch batch;
    if (const auto pass = std::ranges::lower_bound(m_passes, row.host.value_or(window).begin, {}, startOf);
        pass != m_passes.end() && pass->time.begin < window.end)
        batch = pass->batch;

    bool hasAttended = false;
    for (auto kernel = std::ranges::lower_bound(m_kernels, window.begin, {}, startOf);
         kernel != m_kernels.end() && kernel->time.begin < window.end; ++kernel) {
        const std::string& name = m_scan->text(kernel->name);
        const KernelClass kind = classOfKernel(name, m_scan->text(kernel->type), {});
        if (!batch.tokens && isEmbedding(*kernel))
            batch.tokens = firstExtentOf(shapesIn(m_scan->text(kernel->shapes)), 1);
        if (!hasAttended && (kind == KernelClass::FlashAttention || kind == KernelClass::PagedAttention)) {
            readAttention(*kernel, batch);
            hasAttended = true;
        }
        // A graph in pieces leaves attention out, so a matmul tells.
        if (kind == KernelClass::Matmul) {
            if (const std::optional<ArgValue> model = m_scan->reader().arg(m_scan->idOf(kernel->index), "Model Id"))
                batch.isGraph = *model != ArgValue(noModel);
            if (hasAttended)
                break;
        }
    }
    return batch;
}

} // namespace faultline::performance
