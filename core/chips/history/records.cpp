#include "core/chips/history/records.h"

namespace faultline::chips {

std::string_view stateName(ChipState state)
{
    switch (state) {
    case ChipState::Healthy:
        return "healthy";
    case ChipState::Untested:
        return "untested";
    case ChipState::Watch:
        return "watch";
    case ChipState::Suspect:
        return "suspect";
    case ChipState::Faulty:
        return "faulty";
    }
    return {};
}

Message stateTitle(ChipState state)
{
    switch (state) {
    case ChipState::Healthy:
        return msg("Healthy");
    case ChipState::Untested:
        return msg("Untested");
    case ChipState::Watch:
        return msg("Watch");
    case ChipState::Suspect:
        return msg("Suspect");
    case ChipState::Faulty:
        return msg("Faulty");
    }
    return {};
}

Message ChipSummary::title() const
{
    const Message host = identity.host.empty() ? msg("unknown host") : verbatim(identity.host);
    return identity.slot ? msg("%1, chip %2").with(host, *identity.slot) : msg("%1, unknown slot").with(host);
}

std::string_view ChipSummary::identifiedBy() const
{
    if (!identity.dieId.empty())
        return "die_id";
    return identity.serial.empty() ? "slot" : "serial";
}

Message ChipSummary::describeIdentity() const
{
    if (!identity.dieId.empty())
        return msg("its die id, wherever it sits");
    if (!identity.serial.empty())
        return msg("its serial number, wherever it sits");
    return msg("host and slot only, so mark it when it is replaced");
}

std::set<std::string> ChipRecord::names() const
{
    std::set<std::string> all = {identity.host, identity.dieId, identity.serial, identity.board};
    for (const StressRun& run : runs)
        all.insert(run.where.host);
    all.erase("");
    return all;
}

} // namespace faultline::chips
