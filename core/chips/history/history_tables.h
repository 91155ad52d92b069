#pragma once

#include "core/chips/history/history.h"
#include "core/failures/fault_tables.h"

#include <span>

namespace faultline::chips {

/// Scripts get the names of verdicts and states, and ISO times. People get titles.
enum class Audience : std::uint8_t { Scripts, People };

std::vector<Column> stressRunColumns();
std::vector<Cell> stressRunCells(const StressRun& run, Audience audience);
Table stressRunTable(std::span<const StressRun> runs, Audience audience);
Table pastFaultTable(std::span<const PastFault> faults, Audience audience);
Table fleetTable(std::span<const ChipSummary> chips, Nanos now, Audience audience);

/// What a replacement request needs to name the chip.
std::vector<document::Fact> factsOf(const ChipSummary& chip);

/// Which chips are wanted. What is not set lets all through. A state or an age asks for chips in service only.
struct ChipFilter {
    std::string text; ///< Part of its host, die id, serial numbers or model.
    ChipState leastState = ChipState::Healthy;
    std::optional<std::int64_t> untestedDays;

    bool accepts(const ChipSummary& chip, Nanos now) const;
    bool operator==(const ChipFilter&) const = default;
};

} // namespace faultline::chips
