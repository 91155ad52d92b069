// The events of one request lie in several processes. They are put in the order of time, and each moves its request on:
//
//     API server   httpReq                                              detokenize ... httpRes
//     scheduler            Enqueue   Dequeue  batch  modelExec
//     request      start   |-- queue time --|        |-- prefill --|    first token    response

#include "importers/serving/request_assembly.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <unordered_map>

namespace faultline::importers {

namespace {

using KeyAliases = std::unordered_map<RequestKey, RequestKey>;

/// A process that has no links of its own uses those of its parent.
std::optional<std::size_t> instanceOfProcess(std::size_t process, const ServingProcesses& processes,
                                             const std::vector<KeyAliases>& numbered)
{
    const ServingEvents& own = *processes.firstParts[process];
    if (!numbered[process].empty())
        return process;
    for (std::size_t other = 0; other < numbered.size(); ++other) {
        if (!numbered[other].empty() && processes.firstParts[other]->host == own.host &&
            processes.firstParts[other]->pid == own.parentPid)
            return other;
    }
    return std::nullopt;
}

/// Gives each member the key of its request's first id. A link may come after the first use of the id that it explains.
void resolveRequestIds(std::vector<ServingEvents>& parts, const ServingProcesses& processes)
{
    KeyAliases named;
    std::vector<KeyAliases> numbered(processes.firstParts.size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const auto& [later, earlier] : parts[part].links) {
            KeyAliases& aliases = later.isNumber ? numbered[processes.ofPart[part]] : named;
            aliases.emplace(later.key, earlier);
        }
    }

    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::optional<std::size_t> instance = instanceOfProcess(processes.ofPart[part], processes, numbered);
        for (EventMember& member : parts[part].members) {
            if (member.isNumber && instance) {
                const auto link = numbered[*instance].find(member.key);
                member.key = link != numbered[*instance].end() ? link->second : member.key + *instance;
            }
            if (const auto link = named.find(member.key); link != named.end())
                member.key = link->second;
        }
    }
}

constexpr Nanos notSeen = -1;

/// Some batches of one scheduler that follow each other.
struct BatchRun {
    std::uint32_t scheduler = 0;
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// What is known of a request so far.
struct RequestState {
    TimeRange seen;
    Nanos arrival = notSeen;
    Nanos response = notSeen;
    Nanos firstToken = notSeen;
    Nanos lastToken = notSeen;
    Nanos firstDecode = notSeen;
    Nanos waitingSince = notSeen;
    Nanos queueTime = notSeen;
    Nanos preemptedSince = notSeen;
    Nanos firstPreemption = notSeen;
    Nanos preemptedTime = 0;
    std::optional<TimeRange> transfer;
    std::vector<BatchRun> runs;
    std::optional<BatchRun> lastPrefill; ///< Before its first decode.
    std::int32_t decodeCount = 0;
    std::int32_t preemptions = 0;
    std::int32_t inputTokens = -1;
    std::int32_t outputTokens = -1;
    float cacheHitRate = -1;
};

class RequestAssembler {
public:
    RequestAssembler(const std::vector<ServingEvents>& parts, const ServingProcesses& processes)
        : m_parts(parts), m_processes(processes), m_batches(processes.firstParts.size())
    {
        std::size_t nameCount = 0;
        for (const ServingEvents& part : parts) {
            nameCount += part.names.size();
            for (const ServingEvent& event : part.events)
                m_hasRole.at(static_cast<std::size_t>(event.role)) = true;
        }
        m_places.reserve(nameCount);
    }

    void take(const ServingEvent& event, std::size_t part)
    {
        const std::span members = std::span(m_parts[part].members).subspan(event.firstMember, event.memberCount);
        const auto process = static_cast<std::uint32_t>(m_processes.ofPart[part]);
        if (event.role == EventRole::Scheduling || (event.role == EventRole::Execution && !has(EventRole::Scheduling) &&
                                                    beginsBatch(members.front(), event))) {
            addBatch(event, members, process);
            return;
        }
        for (const EventMember& member : event.role == EventRole::Execution ? members.first(1) : members) {
            RequestState& request = stateOf(member.key, event.time);
            request.inputTokens = std::max(request.inputTokens, event.inputTokens);
            request.outputTokens = std::max(request.outputTokens, event.outputTokens);
            request.cacheHitRate = std::max(request.cacheHitRate, event.cacheHitRate);
            advance(request, event, process);
        }
    }

    performance::ServingTrace finish(const GaugeSeries& gauges)
    {
        performance::ServingTrace trace;
        std::vector<std::size_t> firstNumbers;
        for (std::size_t process = 0, scheduler = 0; process < m_batches.size(); ++process) {
            firstNumbers.push_back(trace.batches.size());
            for (const OpenBatch& open : m_batches[process])
                trace.batches.push_back(withGauges(open, process, gauges));
            for (performance::ScheduledBatch& batch : std::span(trace.batches).subspan(firstNumbers.back()))
                batch.scheduler = static_cast<std::int64_t>(scheduler);
            scheduler += m_batches[process].empty() ? 0 : 1;
        }

        trace.requests.reserve(m_requests.size());
        for (const RequestState& state : m_requests)
            trace.requests.push_back(requestOf(state, firstNumbers));
        nameRequests(trace.requests);
        if (!std::ranges::is_sorted(trace.requests, {}, &performance::ServedRequest::start))
            std::ranges::stable_sort(trace.requests, {}, &performance::ServedRequest::start);
        return trace;
    }

private:
    struct OpenBatch {
        performance::ScheduledBatch batch;
        Nanos scheduled = 0;

        /// MindIE's `modelExec` may only hand the batch over, and no model runs in a millisecond.
        bool hasTrueEnd() const { return batch.time.end - scheduled > 1'000'000; }
    };

    bool has(EventRole role) const { return m_hasRole.at(static_cast<std::size_t>(role)); }

    OpenBatch& lastBatchOf(const BatchRun& run) { return m_batches[run.scheduler][run.last]; }

    RequestState& stateOf(RequestKey key, TimeRange time)
    {
        const auto [place, isNew] = m_places.try_emplace(key, m_requests.size());
        if (isNew)
            m_requests.push_back({.seen = time});
        RequestState& request = m_requests[place->second];
        request.seen = request.seen.united(time);
        return request;
    }

    /// Without the scheduler's events, the first of the spans that execute a batch stands for it.
    bool beginsBatch(const EventMember& member, const ServingEvent& event)
    {
        const RequestState& request = stateOf(member.key, event.time);
        return request.runs.empty() || lastBatchOf(request.runs.back()).batch.time.end <= event.time.begin;
    }

    void addBatch(const ServingEvent& event, std::span<const EventMember> members, std::uint32_t process)
    {
        const auto number = static_cast<std::uint32_t>(m_batches[process].size());
        OpenBatch open{.batch = {.time = event.time},
                       .scheduled = event.role == EventRole::Scheduling ? event.time.end : event.time.begin};
        for (const EventMember& member : members) {
            RequestState& request = stateOf(member.key, event.time);
            const bool isFirst = request.runs.empty() && request.arrival != notSeen;
            const bool isPrefill =
                member.phase == RequestPhase::Prefill || (member.phase == RequestPhase::Unknown && isFirst);
            open.batch.prefills += isPrefill ? 1 : 0;
            open.batch.decodes += isPrefill ? 0 : 1;
            if (member.tokens >= 0)
                open.batch.tokens = open.batch.tokens.value_or(0) + member.tokens;
            request.inputTokens = request.inputTokens < 0 ? member.promptTokens : request.inputTokens;
            joinBatch(request, {.scheduler = process, .first = number, .last = number}, isPrefill, event.time.begin);
        }
        m_batches[process].push_back(open);
    }

    static void joinBatch(RequestState& request, const BatchRun& batch, bool isPrefill, Nanos time)
    {
        if (!request.runs.empty() && request.runs.back().scheduler == batch.scheduler &&
            request.runs.back().last + 1 >= batch.first)
            request.runs.back().last = batch.last;
        else
            request.runs.push_back(batch);

        leaveQueue(request, time);
        if (request.preemptedSince != notSeen)
            request.preemptedTime += std::max<Nanos>(0, time - std::exchange(request.preemptedSince, notSeen));
        if (!isPrefill) {
            request.firstDecode = request.decodeCount == 0 ? time : request.firstDecode;
            ++request.decodeCount;
        } else if (request.decodeCount == 0 && (request.preemptions == 0 || request.firstToken == notSeen)) {
            request.lastPrefill = batch;
            request.firstToken = notSeen; // The chunk before has given none.
        }
    }

    static void leaveQueue(RequestState& request, Nanos time)
    {
        if (request.waitingSince != notSeen)
            request.queueTime = std::max<Nanos>(request.queueTime, 0) +
                                std::max<Nanos>(0, time - std::exchange(request.waitingSince, notSeen));
    }

    static void preempt(RequestState& request, Nanos time)
    {
        if (request.preemptedSince != notSeen)
            return;
        request.preemptedSince = time;
        request.firstPreemption = request.preemptions == 0 ? time : request.firstPreemption;
        ++request.preemptions;
    }

    /// A request that comes to another node's queue has not been preempted.
    static void enterQueue(RequestState& request, const ServingEvent& event, std::uint32_t process)
    {
        const bool isFirstQueue = request.runs.empty() && request.queueTime == notSeen;
        if (request.waitingSince == notSeen && (event.role == EventRole::EnterWaiting || isFirstQueue))
            request.waitingSince = event.time.begin;
        if (event.role == EventRole::EnterWaiting && !request.runs.empty() && request.runs.back().scheduler == process)
            preempt(request, event.time.begin);
    }

    void advance(RequestState& request, const ServingEvent& event, std::uint32_t process)
    {
        using enum EventRole;
        const TimeRange time = event.time;
        if ((event.role == Execution || event.role == StepEnd) && !request.runs.empty()) {
            Nanos& end = lastBatchOf(request.runs.back()).batch.time.end;
            end = std::max(end, event.role == Execution ? time.end : time.begin);
        }
        switch (event.role) {
        case Arrival:
            request.arrival = request.arrival == notSeen ? time.begin : request.arrival;
            break;
        case Response:
            request.response = std::max(request.response, time.end);
            break;
        case Token:
        case StepEnd:
            request.firstToken = request.firstToken == notSeen ? time.begin : request.firstToken;
            request.lastToken = time.begin;
            break;
        case LaterToken:
            request.lastToken = time.begin;
            break;
        case EnterWaiting:
        case EnterSomeQueue:
            enterQueue(request, event, process);
            break;
        case LeaveWaiting:
            leaveQueue(request, time.begin);
            break;
        case Preemption:
            preempt(request, time.begin);
            break;
        case Transfer:
            request.transfer = request.transfer.value_or(time).united(time);
            break;
        default:
            break;
        }
    }

    Nanos firstTokenOf(const RequestState& state)
    {
        if (state.firstToken != notSeen || !state.lastPrefill)
            return state.firstToken;
        const OpenBatch& prefill = lastBatchOf(*state.lastPrefill);
        const bool isFinished = state.decodeCount > 0 || state.response != notSeen;
        return prefill.hasTrueEnd() && isFinished ? prefill.batch.time.end : state.firstDecode;
    }

    std::optional<Nanos> timePerTokenOf(const RequestState& state, Nanos firstToken)
    {
        Nanos lastToken = state.lastToken;
        if (!state.runs.empty() && lastBatchOf(state.runs.back()).hasTrueEnd() &&
            lastToken < lastBatchOf(state.runs.back()).batch.time.begin)
            lastToken = lastBatchOf(state.runs.back()).batch.time.end;

        // The first recorded token of a request that came before the recording is not its first.
        const bool isWhole = state.arrival != notSeen && state.response != notSeen;
        const std::int64_t laterTokens = state.outputTokens >= 0 ? state.outputTokens - 1 : state.decodeCount;
        if (!isWhole || firstToken == notSeen || lastToken <= firstToken || laterTokens < 1)
            return std::nullopt;
        return (lastToken - firstToken) / laterTokens;
    }

    performance::ServedRequest requestOf(const RequestState& state, const std::vector<std::size_t>& firstNumbers)
    {
        const bool hasArrival = state.arrival != notSeen;
        const Nanos start = hasArrival ? state.arrival : state.seen.begin;
        const auto sinceStart = [start](Nanos time) {
            return time >= start ? std::optional(time - start) : std::nullopt;
        };
        const auto sinceArrival = [&](Nanos time) { return hasArrival ? sinceStart(time) : std::nullopt; };
        const auto known = [](std::int64_t figure) { return figure >= 0 ? std::optional(figure) : std::nullopt; };

        const Nanos firstToken = firstTokenOf(state);
        performance::ServedRequest request{.start = start,
                                           .lastSeen = sinceStart(state.response).value_or(state.seen.end - start),
                                           .latency = sinceArrival(state.response),
                                           .queueTime = known(state.queueTime),
                                           .firstToken = sinceArrival(firstToken),
                                           .timePerToken = timePerTokenOf(state, firstToken),
                                           .firstPreemption = sinceStart(state.firstPreemption),
                                           .inputTokens = known(state.inputTokens),
                                           .outputTokens = known(state.outputTokens)};
        if (!state.runs.empty())
            request.firstBatch =
                sinceArrival(m_batches[state.runs.front().scheduler][state.runs.front().first].batch.time.begin);
        if (!request.queueTime)
            request.queueTime = request.firstBatch;
        if (state.transfer) {
            request.transferStart = sinceStart(state.transfer->begin);
            request.transferTime = state.transfer->length();
        }
        const bool wouldShowPreemption =
            !state.runs.empty() && (has(EventRole::EnterWaiting) || has(EventRole::StepEnd));
        if (state.preemptions > 0 || wouldShowPreemption)
            request.preemptions = state.preemptions;
        if (state.preemptedTime > 0)
            request.preemptedTime = state.preemptedTime;
        if (state.cacheHitRate >= 0)
            request.cacheHitRate = state.cacheHitRate;
        for (const BatchRun& run : state.runs) {
            const std::size_t offset = firstNumbers[run.scheduler];
            fmt::format_to(std::back_inserter(request.batches), "{}{}-{}", request.batches.empty() ? "" : ",",
                           offset + run.first, offset + run.last);
        }
        return request;
    }

    /// A number that no link explains has lost its name with the change of its key, and gets a running one.
    void nameRequests(std::vector<performance::ServedRequest>& requests) const
    {
        for (const ServingEvents& part : m_parts) {
            for (const auto& [key, name] : part.names) {
                if (const auto place = m_places.find(key); place != m_places.end())
                    requests[place->second].name = name;
            }
        }
        for (std::size_t index = 0; index < requests.size(); ++index) {
            if (requests[index].name.empty())
                requests[index].name = fmt::format("#{}", index);
        }
    }

    /// The parsed files give their gauges for no process, which is the first.
    static performance::ScheduledBatch withGauges(const OpenBatch& open, std::size_t process, const GaugeSeries& gauges)
    {
        const auto latest = [&](Gauge gauge) -> std::optional<double> {
            auto series = gauges.find({process, gauge});
            series = series == gauges.end() ? gauges.find({0, gauge}) : series;
            if (series == gauges.end())
                return std::nullopt;
            const auto next = std::ranges::upper_bound(series->second, open.scheduled, {}, &Sample::time);
            return next == series->second.begin() ? std::nullopt : std::optional(std::prev(next)->value);
        };
        performance::ScheduledBatch batch = open.batch;
        batch.waiting = latest(Gauge::Waiting);
        batch.running = latest(Gauge::Running);
        batch.cacheUse = latest(Gauge::CacheUse);
        return batch;
    }

    const std::vector<ServingEvents>& m_parts;
    const ServingProcesses& m_processes;
    std::array<bool, static_cast<std::size_t>(EventRole::Transfer) + 1> m_hasRole{};
    std::unordered_map<RequestKey, std::size_t> m_places;
    std::deque<RequestState> m_requests;
    std::vector<std::vector<OpenBatch>> m_batches; ///< By process.
};

} // namespace

ServingProcesses ServingProcesses::of(const std::vector<ServingEvents>& parts)
{
    ServingProcesses processes;
    std::map<std::pair<std::string, std::int64_t>, std::size_t> places;
    for (const ServingEvents& part : parts) {
        const auto [place, isNew] = places.try_emplace({part.host, part.pid}, places.size());
        processes.ofPart.push_back(place->second);
        if (isNew)
            processes.firstParts.push_back(&part);
    }
    return processes;
}

GaugeSeries gaugesOfParts(const std::vector<ServingEvents>& parts)
{
    const ServingProcesses processes = ServingProcesses::of(parts);
    GaugeSeries gauges;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const GaugeReading& reading : parts[part].readings)
            gauges[{processes.ofPart[part], reading.gauge}].push_back({.time = reading.time, .value = reading.value});
    }
    for (auto& [key, samples] : gauges) {
        if (!std::ranges::is_sorted(samples, {}, &Sample::time))
            std::ranges::stable_sort(samples, {}, &Sample::time);
    }

    for (std::size_t process = 0; process < processes.firstParts.size(); ++process) {
        auto free = gauges.extract({process, Gauge::FreeBlocks});
        if (!free || gauges.contains({process, Gauge::CacheUse}))
            continue;
        const double total = std::max(1.0, std::ranges::max(free.mapped(), {}, &Sample::value).value);
        for (const Sample& sample : free.mapped())
            gauges[{process, Gauge::CacheUse}].push_back({.time = sample.time, .value = 1 - sample.value / total});
    }
    return gauges;
}

performance::ServingTrace assembleRequests(std::vector<ServingEvents>& parts, const GaugeSeries& gauges,
                                           const Progress& progress)
{
    const ServingProcesses processes = ServingProcesses::of(parts);
    resolveRequestIds(parts, processes);

    // A scheduler changes its queues while it makes a batch, so the batch counts from the end of that.
    struct Place {
        Nanos time = 0;
        std::uint32_t part = 0;
        std::uint32_t event = 0;
    };

    std::vector<Place> order;
    for (std::uint32_t part = 0; part < parts.size(); ++part) {
        for (std::uint32_t index = 0; const ServingEvent& event : parts[part].events) {
            order.push_back({.time = event.role == EventRole::Scheduling ? event.time.end : event.time.begin,
                             .part = part,
                             .event = index});
            ++index;
        }
    }
    std::ranges::stable_sort(order, {}, &Place::time);

    RequestAssembler assembler(parts, processes);
    for (const Place& place : order) {
        progress.throwIfCancelled();
        assembler.take(parts[place.part].events[place.event], place.part);
    }
    return assembler.finish(gauges);
}

} // namespace faultline::importers
