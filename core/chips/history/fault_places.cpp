#include "core/chips/history/fault_places.h"

#include "core/base/files/foreign_names.h"
#include "core/base/re2.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace faultline::chips {

namespace {

/// The origins that a name is about, or none if that cannot be told.
std::set<std::string> originsNamedBy(const NamedHost& named, const failures::Diagnosis& diagnosis)
{
    if (named.origin)
        return {*named.origin};

    std::set<std::string> all;
    std::set<std::string> ofThatName;
    for (const failures::Failure& diagnosed : diagnosis.faults()) {
        all.insert(diagnosed.aiCore->fault.origin);
        if (failures::pathNamesHost(diagnosed.aiCore->fault.origin, plainHostName(named.name)))
            ofThatName.insert(diagnosed.aiCore->fault.origin);
    }
    return all.size() == 1 ? all : ofThatName;
}

/// The captures whose process is that of the logs of exactly one folder. In containers, hosts share process ids.
std::set<CaptureId> capturesOfOneOrigin(const failures::Diagnosis& diagnosis, const failures::TimelineLinks& links)
{
    std::map<CaptureId, std::set<std::string>> origins;
    for (std::size_t index = 0; index < links.faults.size(); ++index) {
        const failures::FaultLink& link = links.faults[index];
        if (link.launch && link.isSameProcess)
            origins[link.launch->kernel.id.capture].insert(diagnosis.failures.at(index).aiCore->fault.origin);
    }

    std::set<CaptureId> captures;
    for (const auto& [capture, ofCapture] : origins) {
        if (ofCapture.size() == 1)
            captures.insert(capture);
    }
    return captures;
}

/// An A3 card has two dies, each with a physical id of its own; an A2 card has one.
std::optional<std::int64_t> slotOfFault(const Fault& fault, const std::string& model, bool hasSecondDie)
{
    static const RE2 a3(R"(910_9|910C|Ascend910(?:$|[, ]))");
    static const RE2 a2(R"(910B\d)");
    if (!fault.chip)
        return std::nullopt; // The fault's `device` is local to its process, and never stands in.
    if (hasSecondDie || RE2::PartialMatch(model, a3))
        return fault.die ? std::optional(*fault.chip * 2 + *fault.die) : std::nullopt;
    if (RE2::PartialMatch(model, a2) || (fault.chip == 0 && fault.die == 0))
        return fault.chip;
    return std::nullopt;
}

} // namespace

std::string fetchedHostOf(const std::string& path)
{
    return plainHostName(destinationOfSource(path));
}

void setGivenHosts(failures::Diagnosis& diagnosis, const NamedHost& named)
{
    const std::set<std::string> origins = originsNamedBy(named, diagnosis);
    for (failures::Failure& diagnosed : diagnosis.faults()) {
        const Fault& fault = diagnosed.aiCore->fault;
        const bool isNamed =
            !named.name.empty() && (origins.empty() || origins.contains(diagnosed.aiCore->fault.origin));
        diagnosed.aiCore->historyHost =
            isNamed ? plainHostName(named.name)
                    : fetchedHostOf(fault.clues.empty() ? fault.origin : fault.clues.front().line.file);
        diagnosed.aiCore->isHostUnsure = isNamed && origins.empty();
        if (!diagnosed.aiCore->historyHost.empty())
            diagnosed.host = diagnosed.aiCore->historyHost;
    }
}

void inferHosts(failures::Diagnosis& diagnosis, const Case& source, const failures::TimelineLinks& links,
                const NamedHost& named, const History& history)
{
    const std::set<CaptureId> ownCaptures = capturesOfOneOrigin(diagnosis, links);
    std::set<std::string> profiledHosts;
    for (const Capture& capture : source.captures())
        profiledHosts.insert(history.nameOfHost(capture.host.value_or("")));

    for (std::size_t index = 0; index < diagnosis.faults().size(); ++index) {
        failures::Failure& diagnosed = diagnosis.failures[index];
        const std::optional<PastFault> stored = history.fault(historyKeyOf(diagnosed.aiCore->fault));
        const bool isWithdrawn = named.origin == diagnosed.aiCore->fault.origin;

        // A stored host that only a profile of this case has told is worked out again.
        if (diagnosed.aiCore->historyHost.empty() && stored && !isWithdrawn &&
            (!profiledHosts.contains(stored->host) || history.wasNamed(stored->host)))
            diagnosed.aiCore->historyHost = stored->host;

        const failures::FaultLink& link = links.faults.at(index);
        if (diagnosed.aiCore->historyHost.empty() && link.launch && link.isSameProcess &&
            ownCaptures.contains(link.launch->kernel.id.capture))
            diagnosed.aiCore->historyHost =
                plainHostName(source.capture(link.launch->kernel.id.capture).host.value_or(""));
        if (!diagnosed.aiCore->historyHost.empty())
            diagnosed.host = diagnosed.aiCore->historyHost;
    }
}

std::vector<std::optional<std::int64_t>> slotsOfFaults(const failures::Diagnosis& diagnosis, const History& history)
{
    std::set<std::string> originsWithSecondDie;
    std::map<std::string, std::string> models;
    for (const failures::Failure& diagnosed : diagnosis.faults()) {
        if (diagnosed.aiCore->fault.die > 0)
            originsWithSecondDie.insert(diagnosed.aiCore->fault.origin);
        if (!models.contains(diagnosed.aiCore->historyHost))
            models[diagnosed.aiCore->historyHost] =
                diagnosed.aiCore->historyHost.empty() ? "" : history.modelOn(diagnosed.aiCore->historyHost);
    }

    std::vector<std::optional<std::int64_t>> faultSlots;
    faultSlots.reserve(diagnosis.faults().size());
    for (const failures::Failure& diagnosed : diagnosis.faults()) {
        const std::string model = diagnosed.aiCore->hostDetails + ", " + models.at(diagnosed.aiCore->historyHost);
        faultSlots.push_back(
            slotOfFault(diagnosed.aiCore->fault, model, originsWithSecondDie.contains(diagnosed.aiCore->fault.origin)));
    }
    return faultSlots;
}

/// Without a time and a process, only its lines tell a fault from its like.
std::string historyKeyOf(const Fault& fault)
{
    std::string key =
        fmt::format("{} {} {} {} {} {}", fault.pid.value_or(-1), fault.time.value_or(""), fault.chip.value_or(-1),
                    fault.die.value_or(-1), fault.stream.value_or(-1), fault.task.value_or(-1));
    if (!fault.pid || !fault.time) {
        for (const Clue& clue : fault.clues)
            key += clue.line.text;
    }
    return fingerprintOf(key);
}

} // namespace faultline::chips
