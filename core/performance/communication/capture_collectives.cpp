#include "core/performance/communication/capture_collectives.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/model/mstx_message.h"
#include "core/performance/communication/plane_steps.h"
#include "core/performance/device/device_tasks.h"
#include "core/performance/device/parallel_groups.h"

namespace faultline::performance {

// Reads the collectives of one capture, and works out what each moved from its HCCL tasks.
//
// A collective is one slice, such as `hcom_allReduce__865_0_1`. Its tasks (`Notify_Wait`, `Memcpy`, `RDMASend`) lie on
// the lanes of the planes and give the collective's name in an argument. Names repeat in each step, so a task belongs
// to the last collective of that name that had begun. A capture without collectives may still have MSTX ranges around
// them, which then stand in.

namespace {

constexpr std::int64_t largestTransfer = std::int64_t{1} << 44;
constexpr std::int64_t largestGroup = 1 << 24;

/// From `FP32`, `BFP16`, `INT8` and the like.
MaybeNumber payloadOf(MaybeNumber count, std::string_view dataType)
{
    static const RE2 bitsInName(R"((?i)^(?:b?fp|u?int)(8|16|32|64|128)$)");
    std::int64_t bits = 0;
    const bool isKnown = count >= 0 && count < largestTransfer && RE2::FullMatch(dataType, bitsInName, &bits);
    return isKnown ? MaybeNumber(*count * bits / 8) : std::nullopt;
}

std::int32_t rankInGroup(MaybeNumber number)
{
    return number >= 0 && number < largestGroup ? static_cast<std::int32_t>(*number) : -1;
}

class CollectiveReader {
public:
    CollectiveReader(CaptureScan& scan, std::span<const StepRow> steps) : m_scan(scan), m_steps(steps) {}

    RankCommunication read()
    {
        readCollectives();
        if (m_result.collectives.empty())
            readMstxRanges();
        else
            measure(readPlaneSteps());
        if (!m_result.isFromMstx)
            readCommKernels();
        m_result.collectives.shrink_to_fit();
        m_result.links.shrink_to_fit();
        return std::move(m_result);
    }

private:
    Collective& add(ScannedBlock& block, const Bar& bar, const std::string& name)
    {
        return add(block.place().track, block.indexOf(bar), {bar.start, bar.end}, name);
    }

    Collective& add(std::uint32_t track, std::uint32_t slice, TimeRange time, const std::string& name)
    {
        const MaybeNumber device = m_scan.capture().tracks[track].device;
        const StepRow* step = stepAt(m_steps, device, time.begin);
        return m_result.collectives.emplace_back(Collective{.jobRank = JobRank::of(m_scan.capture()),
                                                            .device = device,
                                                            .step = step ? step->step : std::nullopt,
                                                            .name = name,
                                                            .kind = kindOfCollective(name),
                                                            .time = time,
                                                            .slice = m_scan.idOf(slice)});
    }

    /// Older traces number their groups from 0 on each rank; then only the digits in the name tell it.
    std::size_t groupOf(std::string_view label, std::string_view name)
    {
        static const RE2 digitsInName(R"(__(\d{1,3})_\d)");
        const bool isNumber = std::ranges::all_of(label, isDigit);
        const bool isVague = label == "?" || label.starts_with("…") || (isNumber && label.size() <= 3);
        if (std::string digits; isVague && RE2::PartialMatch(name, digitsInName, &digits))
            return m_result.groupWith("…" + digits);
        if (isVague || isNumber)
            return m_result.groupWith(label.empty() ? "?" : std::string(label));
        return m_result.groupWith(hashOfGroup(label), std::string(label));
    }

    void readCollectives()
    {
        enum : std::uint8_t { Count, DataType, Size, GpuSize, GpuGroup };

        ArgPicker args(m_scan.capture(), {"count", "data_type", "rank size", "Group size", "Process Group Name"});
        const auto isWanted = [](const Track& track) { return isCollectiveLane(track) || track.layerTitle == "GPU"; };

        m_scan.forEachBar(isWanted, TimeRange::everything(), [&](ScannedBlock& block, const Bar& bar) {
            if (bar.kind != SliceKind::Collective)
                return;

            args.read(block.argsOf(bar));
            const std::string_view heading = m_scan.capture().tracks[block.place().track].group;
            Collective& collective = add(block, bar, m_scan.reader().text(m_scan.capture().id, bar.name));
            collective.payload = payloadOf(args.integer(Count), m_scan.text(args.text(DataType)));
            const std::string_view groupLabel =
                heading.empty() ? m_scan.text(args.text(GpuGroup)) : heading.substr(heading.find(' ') + 1);
            collective.group = groupOf(groupLabel, collective.name);
            raiseGroupSize(collective.group, args.integer(Size).value_or(args.integer(GpuSize).value_or(0)));
            m_byName.emplace_back(bar.name, bar.start, m_result.collectives.size() - 1);
        });
        std::ranges::sort(m_byName);
    }

    void readCommKernels()
    {
        if (std::ranges::none_of(m_steps, [](const StepRow& row) { return row.inKernels > row.computing; }))
            return;

        for (const auto& [device, tasks] : readDeviceTasks(m_scan)) {
            for (const DeviceTask& task : tasks) {
                if (!task.isCommKernel || !task.isWork())
                    continue;
                Collective& collective = add(task.track, task.index, task.time, m_scan.text(task.name));
                collective.group = m_result.groupWith("kernels");
                collective.isKernel = true;
            }
        }
    }

    void readMstxRanges()
    {
        const auto isDeviceRangeLane = [](const Track& track) {
            return track.layer == Layer::Hardware && track.domain;
        };
        std::unordered_map<StringId, MstxMessage> meanings;
        m_scan.forEachBar(isDeviceRangeLane, TimeRange::everything(), [&](ScannedBlock& block, const Bar& bar) {
            if (!meanings.contains(bar.name))
                meanings[bar.name] = parseMstxMessage(m_scan.text(bar.name), {});
            const MstxMessage& meaning = meanings[bar.name];
            if (meaning.role != RangeRole::Communication || bar.end == bar.start)
                return;

            std::map<std::string, std::string> fields(meaning.fields.begin(), meaning.fields.end());
            Collective& collective = add(block, bar, fields["opName"]);
            collective.payload = payloadOf(parseInteger(fields["count"]), fields["dataType"]);
            collective.group = groupOf(fields["groupName"], {});
            m_result.isFromMstx = true;
        });
    }

    void raiseGroupSize(std::size_t group, std::int64_t size)
    {
        m_result.groups[group].leastSize = std::max(m_result.groups[group].leastSize, std::min(size, largestGroup));
    }

    /// The last one of that name that had begun. Times that went through doubles are a little off.
    std::optional<std::size_t> collectiveOfStep(StringId name, Nanos start) const
    {
        constexpr Nanos tolerance = 1000;
        const auto next = std::ranges::upper_bound(m_byName, std::tuple(name, start + tolerance, SIZE_MAX));
        if (next == m_byName.begin() || std::get<StringId>(*std::prev(next)) != name)
            return std::nullopt;
        return std::get<std::size_t>(*std::prev(next));
    }

    std::vector<PlaneStep> readPlaneSteps()
    {
        enum : std::uint8_t { Owner, Source, Target, Bytes, TransportType, LinkType, RdmaType, Master };

        ArgPicker args(m_scan.capture(), {"collective", "src rank", "dst rank", "size(Byte)", "transport type",
                                          "link type", "rdma type", "is master"});
        NameMeanings<PlaneStep::Role> roles(m_scan, roleOfWord);
        NameMeanings<std::optional<Transport>> links(m_scan, [](const std::string& link) {
            return link == "ON_CHIP" ? std::nullopt : std::optional(transportNamed(link).value_or(Transport::Sdma));
        });
        NameMeanings<std::optional<Transport>> transports(m_scan, transportNamed);

        std::vector<PlaneStep> steps;
        const auto isPlane = [](const Track& track) {
            return track.layer == Layer::Communication && track.order >= 0; // Level0 does not tell the planes.
        };
        m_scan.forEachBar(isPlane, TimeRange::everything(), [&](ScannedBlock& block, const Bar& bar) {
            args.read(block.argsOf(bar));
            const std::optional<std::size_t> owner = collectiveOfStep(args.text(Owner), bar.start);
            if (!owner)
                return;

            PlaneStep step{.time = {bar.start, bar.end},
                           .bytes = std::clamp<std::int64_t>(args.integer(Bytes).value_or(0), 0, largestTransfer),
                           .collective = static_cast<std::uint32_t>(*owner),
                           .plane = m_scan.capture().tracks[block.place().track].order,
                           .source = rankInGroup(args.integer(Source)),
                           .target = rankInGroup(args.integer(Target)),
                           .role = roles(bar.name)};
            const std::optional<Transport> link = links(args.text(LinkType));
            if (step.role == PlaneStep::Copy && (!link || transports(args.text(TransportType)) != Transport::Sdma))
                step.role = PlaneStep::Other;
            if (step.role == PlaneStep::Payload && !isPayload(roles, args.text(RdmaType), step.bytes))
                step.role = PlaneStep::Other;
            step.transport = link.value_or(Transport::Sdma);
            step.isMaster = args.integer(Master) == 1;
            steps.push_back(step);
        });

        std::ranges::sort(steps, {}, [](const PlaneStep& step) {
            return std::tuple(step.collective, step.plane, step.time.begin, step.time.end);
        });
        return steps;
    }

    /// Of a task's name or its RDMA type, which come with blanks or underscores.
    static PlaneStep::Role roleOfWord(const std::string& word)
    {
        std::string plain = lowerCase(word);
        std::erase_if(plain, [](char letter) { return letter == '_' || letter == ' '; });
        if (plain == "memcpy" || plain == "reduceinline")
            return PlaneStep::Copy;
        if (plain == "rdmasend" || plain == "rdmasendpayload")
            return PlaneStep::Payload;
        return plain == "notifywait" ? PlaneStep::Wait : PlaneStep::Other;
    }

    /// A trace does not give the RDMA type. A notification carries four bytes.
    static bool isPayload(NameMeanings<PlaneStep::Role>& roles, StringId rdmaType, std::int64_t bytes)
    {
        return rdmaType == StringId::Empty ? bytes > 4 : roles(rdmaType) == PlaneStep::Payload;
    }

    void measure(const std::vector<PlaneStep>& all)
    {
        using LinkKey = std::tuple<MaybeNumber, std::size_t, std::string, std::int32_t, std::int32_t, Transport>;
        std::map<LinkKey, Traffic> links;
        for (std::span<const PlaneStep> steps = all; !steps.empty();) {
            const auto own = std::ranges::equal_range(steps, steps.front().collective, {}, &PlaneStep::collective);
            Collective& collective = m_result.collectives[steps.front().collective];
            measureCollective(collective, own, [&](const PlaneStep& first, const Traffic& traffic) {
                raiseGroupSize(collective.group, std::max(first.source, first.target) + 1);
                if (first.source < 0 || first.target < 0)
                    return;
                const LinkKey key{collective.step, collective.group, collective.kind,
                                  first.source,    first.target,     traffic.transport};
                links[key].add(traffic);
            });
            steps = steps.subspan(own.size());
        }

        for (auto& [key, traffic] : links) {
            const auto& [step, group, kind, source, target, transport] = key;
            traffic.transport = transport;
            m_result.links.push_back({.jobRank = JobRank::of(m_scan.capture()),
                                      .step = step,
                                      .group = group,
                                      .kind = kind,
                                      .sourceInGroup = source,
                                      .targetInGroup = target,
                                      .traffic = traffic});
        }
    }

    CaptureScan& m_scan;
    std::span<const StepRow> m_steps;
    RankCommunication m_result;
    std::vector<std::tuple<StringId, Nanos, std::size_t>> m_byName; ///< Name, start and index, sorted.
};

} // namespace

std::size_t RankCommunication::groupWith(const std::string& key, const std::string& name)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(groups, key, &CommGroup::key) - groups.begin());
    if (index == groups.size())
        groups.push_back({.key = key, .name = name});
    return index;
}

RankCommunication readCaptureCollectives(CaptureScan& scan, std::span<const StepRow> steps)
{
    return CollectiveReader(scan, steps).read();
}

} // namespace faultline::performance
