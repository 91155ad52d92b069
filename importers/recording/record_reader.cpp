#include "importers/recording/record_reader.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/model/kernel_names.h"
#include "importers/lanes/overlap_lanes.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace faultline::importers {

namespace {

using wire::Kind;

std::string_view prefixOfCall(Kind kind)
{
    if (kind == Kind::NodeCall)
        return "Node@";
    return kind == Kind::AclCall ? "AscendCL@" : "Runtime@";
}

/// MSPTI's `KERNEL_AIVEC` is the exports' `AI_VECTOR_CORE`.
std::string_view coreOfKernelType(std::string_view type)
{
    const std::string_view core = coreOfTaskType(type);
    return core.empty() ? type : core;
}

std::set<std::string> domainsListedIn(std::string_view list)
{
    std::set<std::string> domains;
    for (const std::string_view name : split(list, ',')) {
        if (!name.empty())
            domains.emplace(name);
    }
    return domains;
}

/// Empty if the number has no name.
std::string_view detailOf(const wire::Record& record)
{
    static const std::vector<std::string_view> dataTypes = split(
        "INT8,INT16,INT32,FP16,FP32,INT64,UINT64,UINT8,UINT16,UINT32,FP64,BFP16,INT128,,HIF8,FP8E4M3,FP8E5M2,FP8E8M0",
        ',');
    static const std::vector<std::string_view> directions =
        split(",host to host,host to device,device to host,device to device", ',');
    const auto& names = record.kind == Kind::Collective ? dataTypes : directions;
    return record.detail < names.size() ? names[record.detail] : "";
}

} // namespace

void RecordReader::add(const wire::Frame& frame)
{
    const wire::FrameHeader& header = frame.header();
    m_process = header.process;
    m_dropped += static_cast<std::int64_t>(std::min<std::uint64_t>(header.dropped, UINT32_MAX));
    ++m_frameCount;
    if (header.type == wire::FrameType::Facts)
        m_facts.merge(frame.facts());

    m_textsOfFrame.clear();
    for (std::size_t index = 0; index < header.records; ++index)
        addRecord(frame, frame.record(index));
}

StringId RecordReader::textAt(const wire::Frame& frame, std::uint32_t offset, std::string_view prefix)
{
    const auto [entry, isNew] = m_textsOfFrame.try_emplace(std::uint64_t{offset} << 8 | prefix.size());
    if (isNew)
        entry->second = m_work.builder.strings().intern(std::string(prefix).append(frame.text(offset)));
    return entry->second;
}

void RecordReader::addRecord(const wire::Frame& frame, const wire::Record& record)
{
    const bool isMoment = record.kind == Kind::Marker || record.kind == Kind::Reading;
    const std::uint64_t end = isMoment ? record.start : record.end;
    if (record.start == 0 || end < record.start || end > latestTime || end - record.start > longestSlice) {
        m_skipped.add(msg("their time is missing or not valid"), m_frameCount);
        return;
    }

    const TimeRange time{static_cast<Nanos>(record.start), static_cast<Nanos>(end)};
    m_latest = std::max(m_latest, time.end);
    switch (record.kind) {
    case Kind::Marker:
        m_marks.push_back({record, textAt(frame, record.name), textAt(frame, record.family)});
        return;
    case Kind::Reading:
        if (const auto value = std::bit_cast<double>(record.amount); std::isfinite(value))
            m_readings[{record.place, textAt(frame, record.name), textAt(frame, record.family)}].push_back(
                {time.begin, value});
        return;
    case Kind::NodeCall:
    case Kind::AclCall:
    case Kind::RuntimeCall:
        addCall(frame, record, time);
        return;
    case Kind::Kernel:
    case Kind::Collective:
    case Kind::OldCollective:
    case Kind::Memcpy:
    case Kind::Memset:
        addTask(frame, record, time);
        return;
    }
    m_skipped.add(msg("their kind is not known"), m_frameCount);
}

void RecordReader::addCall(const wire::Frame& frame, const wire::Record& record, TimeRange time)
{
    const SliceRef slice =
        m_callLanes({Kind::NodeCall, 0, record.lane, {}})
            ->add(time, textAt(frame, record.name, prefixOfCall(record.kind)), SliceKind::Api, argsOf(frame, record));
    if (m_detail == Detail::Whole && record.id != 0 && record.kind != Kind::AclCall)
        m_launches.add(static_cast<std::int64_t>(record.id), {slice, time});
}

void RecordReader::addTask(const wire::Frame& frame, const wire::Record& record, TimeRange time)
{
    LaneKey lane{Kind::Kernel, record.place, record.lane, {}};
    SliceKind kind = SliceKind::Kernel;
    StringId name = textAt(frame, record.name);
    if (record.kind == Kind::Collective || record.kind == Kind::OldCollective) {
        lane = {Kind::Collective, record.place, 0, textAt(frame, record.family)};
        kind = SliceKind::Collective;
    } else if (record.kind != Kind::Kernel) {
        lane = {Kind::Memcpy, record.place, 0, {}}; // Its times are those of the host's call.
        kind = SliceKind::Api;
        name = m_work.builder.strings().intern(record.kind == Kind::Memcpy ? "MEMCPY" : "MEMSET");
    }

    const SliceRef slice = m_taskLanes(lane)->add(time, name, kind, argsOf(frame, record));
    if (m_detail == Detail::Whole && record.id != 0 && kind != SliceKind::Api)
        m_tasks.add(static_cast<std::int64_t>(record.id), slice);
}

const ArgList& RecordReader::argsOf(const wire::Frame& frame, const wire::Record& record)
{
    m_args.clear();
    if (m_detail == Detail::Outline)
        return m_args;

    CaptureBuilder& builder = m_work.builder;
    const auto addText = [&](const char* key, std::string_view text) {
        if (!text.empty())
            m_args.add(builder.key(key), builder.strings().intern(text));
    };
    if (record.id != 0)
        m_args.add(m_connectionKey, static_cast<std::int64_t>(record.id));

    if (record.kind == Kind::Kernel && record.family != 0) {
        const auto [core, isNew] = m_coreOfType.try_emplace(textAt(frame, record.family));
        if (isNew)
            core->second = builder.strings().intern(coreOfKernelType(frame.text(record.family)));
        m_args.add(m_coreKey, core->second);
    } else if (record.kind == Kind::Collective) {
        m_args.add(builder.key("count"), static_cast<std::int64_t>(record.amount));
        addText("data_type", detailOf(record));
        addText("alg_type", frame.text(record.algorithm));
    } else if (record.kind == Kind::Memcpy || record.kind == Kind::Memset) {
        m_args.add(builder.key("size(B)"), static_cast<std::int64_t>(record.amount));
        addText("operation", record.kind == Kind::Memcpy ? detailOf(record) : "");
    }
    return m_args;
}

LaneDraft* RecordReader::openLane(const LaneKey& key) const
{
    const auto& [kind, place, lane, group] = key;
    if (kind == Kind::NodeCall)
        return &m_work.builder.lane(threadTrack(Layer::Cann, knownPlace(lane)));
    if (kind == Kind::Memcpy) {
        const std::string device = knownPlace(place) ? std::to_string(place) : "?";
        return &m_work.builder.lane({.layer = Layer::Cann, .name = "Copies and memsets (device " + device + ')'});
    }
    if (kind == Kind::Collective)
        return &m_work.builder.lane(collectiveTrack(knownPlace(place), m_work.builder.strings().text(group)));
    return &m_work.builder.lane(streamTrack(knownPlace(place), knownPlace(lane)));
}

/// Of the calls that share a task's id, the outermost is the launch.
void RecordReader::linkLaunches()
{
    m_launches.sort();
    const auto timeOf = [](const auto& call) { return call.value.second; };
    for (const auto& [id, task] : m_tasks.entries()) {
        if (const auto calls = m_launches.all(id); !calls.empty())
            m_work.builder.link(FlowKind::HostToDevice,
                                std::ranges::min_element(calls, opensBefore, timeOf)->value.first, task);
    }
}

void RecordReader::addReadings()
{
    const StringPool& strings = m_work.builder.strings();
    for (const auto& [key, samples] : m_readings) {
        const auto& [device, name, unit] = key;
        m_work.builder.addCounter({.layer = Layer::DeviceCounters,
                                   .device = knownPlace(device),
                                   .name = std::string(strings.text(name)),
                                   .unit = std::string(strings.text(unit))},
                                  samples);
    }
}

void RecordReader::reportLosses(const std::string& name) const
{
    const auto report = [&](Severity severity, Message text) {
        m_work.report.push_back({severity, name, std::move(text)});
    };
    m_skipped.report(name, msg("records skipped: %1, since %2. The first is in frame %3."), m_work.report);
    if (m_dropped > 0)
        report(Severity::Warning,
               msg("records that the collector dropped: %1. The link did not keep up, or MSPTI wrote "
                   "a kind that is not known.")
                   .with(formatCount(m_dropped)));
    if (m_facts.contains("forgotten"))
        report(Severity::Note,
               msg("only the last seconds were kept; earlier records left out: %1.").with(m_facts.at("forgotten")));
    if (m_facts.contains("profiled"))
        report(Severity::Note,
               msg("AI Core utilization is unknown, since the driver reports 0 while a profiler runs."));
    if (m_process != 0 && !m_facts.contains("ended"))
        report(Severity::Note,
               msg("the process did not exit normally, so the records of its last moment may be missing."));
}

CaptureInfo RecordReader::describe()
{
    const std::optional<std::int64_t> rank = parseInteger(m_facts["rank"]);
    CaptureInfo info{.label = m_process != 0 ? fmt::format("Process {}", m_process) : "Chip readings",
                     .rank = rank >= 0 ? rank : std::nullopt};
    if (!m_facts["host"].empty())
        info.host = m_facts["host"];
    if (m_dropped > 0)
        info.properties["dropped_records"] = std::to_string(m_dropped);
    return info;
}

std::optional<EncodedCapture> RecordReader::finish(const std::string& name)
{
    CaptureInfo info = describe();
    const DomainFilter filter{domainsListedIn(m_facts["domains"]), domainsListedIn(m_facts["excluded_domains"])};
    info.steps = addLiveMarks(std::move(m_marks), filter, m_latest, m_work, name);
    addReadings();
    if (m_detail == Detail::Whole) {
        linkLaunches();
        addOverlapLanes(m_work.builder, m_work.workers());
    }
    reportLosses(name);

    EncodedCapture capture = m_work.builder.seal(std::move(info), m_work.workers());
    return capture.tracks.empty() ? std::nullopt : std::optional(std::move(capture));
}

} // namespace faultline::importers
