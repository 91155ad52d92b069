#include "core/performance/device/job_traits.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/performance/device/device_tasks.h"

namespace faultline::performance {

namespace {

/// What one name gives away.
struct NameSigns {
    Phase phase = Phase::ForwardOnly;
    bool isMindSpore = false;
    bool isOfExperts = false;
    bool isAllToAll = false;
};

NameSigns signsInName(const std::string& name)
{
    static const RE2 allToAll("(?i)all_?to_?all", RE2::Latin1);
    NameSigns signs{.isMindSpore =
                        name.starts_with("Default/") || name.starts_with("Gradients/") || name.starts_with("Kernel::"),
                    .isOfExperts = isExpertKernel(name),
                    .isAllToAll = RE2::PartialMatch(name, allToAll)};
    if (isBackwardKernel(name) || isOptimizerKernel(name))
        signs.phase = Phase::Training;
    else if (isServingKernel(name))
        signs.phase = Phase::Serving;
    return signs;
}

CaptureTraits traitsInFiles(const Capture& capture)
{
    const auto isOfGpu = [](const Track& track) { return track.layerTitle == "GPU" || track.layerTitle == "CUDA"; };
    CaptureTraits traits{.isGpu = std::ranges::any_of(capture.tracks, isOfGpu),
                         .isMegatron = capture.properties.contains("distributed_args")};
    static const RE2 oneReplica(R"re("data_parallel_size": ?1\b)re", RE2::Latin1);
    traits.lacksDataParallelism =
        traits.isMegatron && RE2::PartialMatch(capture.properties.at("distributed_args"), oneReplica);
    if (contains(capture.label, "_ascend_ms"))
        traits.framework = Framework::MindSpore;
    else if (contains(capture.label, "_ascend_pt") || capture.properties.contains("torch_npu_version") ||
             std::ranges::any_of(capture.tracks, isOperatorLane))
        traits.framework = Framework::PyTorch;
    return traits;
}

CaptureTraits readTraits(CaptureScan& scan)
{
    CaptureTraits traits = traitsInFiles(scan.capture());
    NameMeanings<NameSigns> signsOf(scan, signsInName);
    // The names of a GPU's kernels say little, so there the host's operators count too.
    const auto isWanted = [&traits](const Track& track) {
        return isStreamLane(track) || isCollectiveLane(track) ||
               (traits.isGpu && (isOperatorLane(track) || track.layer == Layer::Mstx));
    };
    scan.forEachBar(isWanted, TimeRange::everything(), [&](ScannedBlock&, const Bar& bar) {
        const NameSigns signs = signsOf(bar.name);
        if (bar.kind == SliceKind::Kernel || signs.phase != Phase::ForwardOnly)
            traits.phase = std::max(traits.phase, signs.phase);
        if (signs.isMindSpore)
            traits.framework = Framework::MindSpore;
        traits.hasExperts = traits.hasExperts || signs.isOfExperts;
        traits.hasAllToAll = traits.hasAllToAll || signs.isAllToAll;
    });
    return traits;
}

/// The ranks of a run do the same, also those whose kernels are missing.
JobTraits readJobTraits(const OpenCase& openCase, Progress& progress)
{
    const std::vector<const Capture*> captures = Scope().capturesOf(openCase.source());
    const std::vector<CaptureTraits> all = mapCaptures(openCase.source(), captures, progress, readTraits);
    JobTraits traits;
    std::map<std::size_t, Phase> phasesOfRuns;
    for (std::size_t index = 0; index < captures.size(); ++index) {
        traits.captures[captures[index]->id] = all[index];
        Phase& phase = phasesOfRuns[openCase.runs().of(JobRank::of(*captures[index]))];
        phase = std::max(phase, all[index].phase);
    }
    for (const Capture* capture : captures) {
        if (Phase& phase = traits.captures.at(capture->id).phase; phase == Phase::Unknown)
            phase = phasesOfRuns.at(openCase.runs().of(JobRank::of(*capture)));
    }
    return traits;
}

} // namespace

Message nameOf(Framework framework)
{
    if (framework == Framework::Unknown)
        return {};
    return verbatim(framework == Framework::PyTorch ? "PyTorch" : "MindSpore");
}

Message nameOf(Phase phase)
{
    switch (phase) {
    case Phase::ForwardOnly:
        return msg("forward only");
    case Phase::Serving:
        return msg("serving");
    case Phase::Training:
        return msg("training");
    case Phase::Unknown:
        break;
    }
    return {};
}

const JobTraits& traitsOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<JobTraits>(progress, [&] { return readJobTraits(openCase, progress); });
}

bool isBackwardKernel(const std::string& name)
{
    static const RE2 pattern("Grad(?:[^a-z]|ients/|$)|[Bb]ackward|Backprop|_bwd|[wd]grad", RE2::Latin1);
    return RE2::PartialMatch(name, pattern);
}

bool isOptimizerKernel(const std::string& name)
{
    static const RE2 pattern(R"(Adam|ApplyMomentum|Lamb[A-Z]|Optimizer\.step)", RE2::Latin1);
    return RE2::PartialMatch(name, pattern);
}

bool isExpertKernel(const std::string& name)
{
    static const RE2 pattern("(?i)grouped_?(?:matmul|gemm)|fused_moe_kernel", RE2::Latin1);
    return RE2::PartialMatch(name, pattern);
}

bool isServingKernel(const std::string& name)
{
    static const RE2 pattern(
        "(?i)FusedInferAttention|paged_?attention|(?:Incre|Prompt)FlashAttention|ScatterPaKvCache|reshape_?and_?cache",
        RE2::Latin1);
    return RE2::PartialMatch(name, pattern);
}

} // namespace faultline::performance
