#include "importers/recording/live_marks.h"

#include "core/base/units.h"
#include "importers/lanes/memo.h"
#include "importers/lanes/step_ranges.h"

#include <utility>

namespace faultline::importers {

namespace {

// The higher bit of each is for a mark that was placed on a stream.
constexpr std::uint16_t instantFlags = 1 | 8;
constexpr std::uint16_t endFlags = 4 | 32;

/// The records of one id on one side: the host or the device.
struct MarkEnds {
    MarkEnds(std::span<const LiveMark> marks, bool isOnDevice)
    {
        for (const LiveMark& mark : marks) {
            if ((mark.record.isOnDevice != 0) == isOnDevice)
                ((mark.record.detail & endFlags) != 0 ? end : start) = &mark;
        }
    }

    bool isInstant() const { return (start->record.detail & instantFlags) != 0; }

    bool isOpen() const { return !end && !isInstant(); }

    /// MSPTI's clock may step back between the two.
    TimeRange time(Nanos latest) const
    {
        const auto begin = static_cast<Nanos>(start->record.start);
        return {begin, std::max(begin, isInstant() ? begin : end ? static_cast<Nanos>(end->record.start) : latest)};
    }

    const LiveMark* start = nullptr;
    const LiveMark* end = nullptr;
};

class MarkJoiner {
public:
    MarkJoiner(const DomainFilter& filter, Nanos latest, CaptureBuilder& builder)
        : m_filter(filter), m_latest(latest), m_builder(builder)
    {}

    /// Only the host's start has the name and the domain.
    void join(std::span<const LiveMark> marks)
    {
        const MarkEnds host(marks, false);
        const MarkEnds device(marks, true);
        if (!host.start) {
            ++startless;
            return;
        }
        const StringId domain = host.start->domain == StringId::Empty ? m_defaultDomain : host.start->domain;
        if (!m_isWanted(domain))
            return;

        const StringId name = host.start->name;
        const SliceRef slice =
            m_threads({host.start->record.lane, domain})->add(host.time(m_latest), name, SliceKind::Mstx, argsOf(host));
        unclosed += host.isOpen() ? 1 : 0;
        if (host.end)
            steps.add(m_meanings(name), host.time(m_latest));
        if (!device.start)
            return;

        LaneDraft& stream = *m_streams({device.start->record.place, device.start->record.lane, domain});
        m_builder.link(FlowKind::Mstx, slice,
                       stream.add(device.time(m_latest), name, SliceKind::MstxDevice, argsOf(device)));
    }

    StepRanges steps;
    std::int64_t startless = 0;
    std::int64_t unclosed = 0;

private:
    std::string_view textOf(StringId id) const { return m_builder.strings().text(id); }

    ArgList argsOf(const MarkEnds& ends) const
    {
        ArgList args;
        args.add(m_typeKey, ends.isInstant() ? m_instantType : m_rangeType);
        if (ends.isOpen())
            args.add(m_builder.key("Never closed"), std::int64_t{1});
        return args;
    }

    const DomainFilter& m_filter;
    Nanos m_latest;
    CaptureBuilder& m_builder;
    ArgKey m_typeKey = m_builder.key(argKey::eventType);
    StringId m_defaultDomain = m_builder.strings().intern("default");
    StringId m_instantType = m_builder.strings().intern("marker");
    StringId m_rangeType = m_builder.strings().intern("start/end");

    Memo<StringId, bool> m_isWanted{[this](StringId domain) { return m_filter.allows(std::string(textOf(domain))); }};
    Memo<StringId, MstxMessage> m_meanings{[this](StringId name) { return parseMstxMessage(textOf(name), {}); }};
    Memo<std::pair<std::uint32_t, StringId>, LaneDraft*> m_threads{
        [this](const auto& key) { return &m_builder.lane(mstxTrack(knownPlace(key.first), textOf(key.second))); }};
    Memo<std::tuple<std::uint32_t, std::uint32_t, StringId>, LaneDraft*> m_streams{[this](const auto& key) {
        const auto& [device, stream, domain] = key;
        return &m_builder.lane(streamTrack(knownPlace(device), knownPlace(stream), textOf(domain)));
    }};
};

} // namespace

std::vector<Step> addLiveMarks(std::vector<LiveMark> marks, const DomainFilter& filter, Nanos latest,
                               const ImportWork& work, const std::string& file)
{
    const auto idOf = [](const LiveMark& mark) { return mark.record.id; };
    std::ranges::stable_sort(marks, {}, idOf);

    MarkJoiner joiner(filter, latest, work.builder);
    for (auto first = marks.begin(); first != marks.end();) {
        const auto next =
            std::find_if(first, marks.end(), [&](const LiveMark& mark) { return idOf(mark) != idOf(*first); });
        joiner.join({std::exchange(first, next), next});
    }

    if (joiner.startless > 0)
        work.report.push_back({Severity::Note, file,
                               msg("MSTX ranges left out, since their start is not in the recording: %1.")
                                   .with(formatCount(joiner.startless))});
    if (joiner.unclosed > 0)
        work.report.push_back({Severity::Note, file,
                               msg("MSTX ranges that never closed, and are shown up to the last record: %1.")
                                   .with(formatCount(joiner.unclosed))});
    return joiner.steps.take();
}

} // namespace faultline::importers
