#include "core/performance/findings/host_calls.h"

#include "core/base/text.h"
#include "core/case/blocks/summary.h"
#include "core/case/model/mstx_message.h"

namespace faultline::performance {

namespace {

HostCalls::Kind kindOfCannCall(std::string_view name)
{
    if (name == "Node@launch")
        return HostCalls::Launch;

    name.remove_prefix(name.find('@') + 1);
    if (name.starts_with("aclrtLaunchKernel"))
        return HostCalls::DirectLaunch;
    if (name.starts_with("aclrtSynchronizeStream"))
        return HostCalls::StreamSync;
    if (name.starts_with("aclrtSynchronize"))
        return HostCalls::OtherSync;

    static const std::map<std::string_view, HostCalls::Kind> kinds = {{"aclopCompileAndExecute", HostCalls::Compile},
                                                                      {"aclMallocMemInner", HostCalls::Allocate},
                                                                      {"aclrtFreePhysical", HostCalls::FreePhysical},
                                                                      {"aclrtFree", HostCalls::Release},
                                                                      {"aclrtMemcpy", HostCalls::Copy},
                                                                      {"cudaMalloc", HostCalls::Allocate},
                                                                      {"cudaFree", HostCalls::Release},
                                                                      {"cudaMemcpy", HostCalls::Copy},
                                                                      {"cudaMemcpyAsync", HostCalls::Copy},
                                                                      {"cudaStreamSynchronize", HostCalls::OtherSync},
                                                                      {"cudaDeviceSynchronize", HostCalls::OtherSync}};
    const auto found = kinds.find(name);
    return found == kinds.end() ? HostCalls::Ordinary : found->second;
}

HostCalls::Kind kindOfOperatorOrRange(const std::string& name)
{
    if (contains(lowerCase(name), "dataloader"))
        return HostCalls::Dataloader;
    if (profilerStepNumber(name))
        return HostCalls::Step;
    if (name == "SyncBatchNorm")
        return HostCalls::SyncBatchNorm;
    return parseMstxMessage(name, {}).role == RangeRole::Checkpoint ? HostCalls::Checkpoint : HostCalls::Ordinary;
}

/// A range and an operator may both stand for one call.
void keepOutermost(std::vector<HostCall>& calls)
{
    std::ranges::sort(calls, opensBefore, &HostCall::time);
    const auto inner = std::ranges::unique(
        calls, [](TimeRange outer, TimeRange next) { return outer.contains(next); }, &HostCall::time);
    calls.erase(inner.begin(), inner.end());
}

} // namespace

HostCalls readHostCalls(CaptureScan& scan)
{
    NameMeanings<HostCalls::Kind> cannKinds(scan, kindOfCannCall);
    NameMeanings<HostCalls::Kind> otherKinds(scan, kindOfOperatorOrRange);
    const auto isWanted = [](const Track& track) {
        return isOperatorLane(track) || track.layer == Layer::Cann || track.layer == Layer::Mstx;
    };

    HostCalls calls;
    std::vector<Nanos> directLaunches;
    for (const BlockPlace& place : scan.blocksOf(isWanted)) {
        const Track& track = scan.capture().tracks[place.track];
        const bool holdsCollections = track.name.ends_with("(Python GC)");
        calls.hasCannCalls |= track.layer == Layer::Cann && track.layerTitle != "CUDA";
        calls.hasOperators |= track.layer == Layer::Python && !holdsCollections;
        calls.hasRanges |= track.layer == Layer::Mstx;

        NameMeanings<HostCalls::Kind>& kindOfName = track.layer == Layer::Cann ? cannKinds : otherKinds;
        const ScannedBlock block = scan.open(place);
        for (const Bar& bar : block.bars()) {
            const HostCalls::Kind kind = holdsCollections ? HostCalls::Collection : kindOfName(bar.name);
            if (kind == HostCalls::Launch)
                calls.launchStarts.push_back(bar.start);
            else if (kind == HostCalls::DirectLaunch)
                directLaunches.push_back(bar.start);
            else if (kind < HostCalls::Launch)
                calls.byKind.at(kind).push_back({{bar.start, bar.end}, block.indexOf(bar)});
            else if (kind == HostCalls::Ordinary && bar.kind == SliceKind::Op && place.depth <= 1)
                calls.operatorTime.push_back({bar.start, bar.end});
        }
    }

    // One launch may be recorded in both ways, so they are not added up.
    if (directLaunches.size() > calls.launchStarts.size())
        calls.launchStarts = std::move(directLaunches);

    std::ranges::for_each(calls.byKind, keepOutermost);
    calls.operatorTime = unionOf(std::move(calls.operatorTime));
    std::ranges::stable_sort(calls.launchStarts);
    return calls;
}

Nanos totalTime(std::span<const HostCall> calls)
{
    Nanos total = 0;
    for (const HostCall& call : calls)
        total += call.time.length();
    return total;
}

const HostCall& longestCall(std::span<const HostCall> calls)
{
    return *std::ranges::max_element(calls, {}, [](const HostCall& call) { return call.time.length(); });
}

std::vector<HostCall> callsLasting(std::span<const HostCall> calls, Nanos least)
{
    std::vector<HostCall> slow;
    std::ranges::copy_if(calls, std::back_inserter(slow),
                         [least](const HostCall& call) { return call.time.length() >= least; });
    return slow;
}

std::vector<TimeRange> timesOf(std::span<const HostCall> calls)
{
    std::vector<TimeRange> times;
    std::ranges::transform(calls, std::back_inserter(times), &HostCall::time);
    return unionOf(std::move(times));
}

} // namespace faultline::performance
