#pragma once

#include "core/chips/results/stress_run.h"
#include "core/failures/verdict/verdict.h"

#include <set>

namespace faultline::chips {

/// From the least worrying on. The values are stored in histories.
enum class ChipState : std::uint8_t { Healthy, Untested, Watch, Suspect, Faulty };

constexpr std::array<std::string_view, 5> chipStateNames = {"healthy", "untested", "watch", "suspect", "faulty"};

std::string_view stateName(ChipState state);
Message stateTitle(ChipState state);

/// A diagnosed fault, as the history keeps it. Its blame is that of the case alone.
struct PastFault {
    std::string key; ///< Equal whenever the same logs are diagnosed.
    std::optional<std::int64_t> chip;
    std::string host;
    std::optional<std::int64_t> slot;
    std::optional<Moment> time;
    std::string kernel;
    std::string op;
    std::string signature;
    std::string family;
    failures::Blame blame = failures::Blame::Undetermined;
    failures::Confidence confidence = failures::Confidence::Possible;
    Message summary;
    std::string source;
    std::string note;
    std::int64_t chipsWithSignature = 0; ///< Set on reading.

    bool operator==(const PastFault&) const = default;
};

/// What the fleet's grid shows of a chip.
struct ChipSummary {
    std::int64_t id = 0;
    ChipIdentity identity;   ///< With the place where it sat last.
    bool isInService = true; ///< False once it is replaced, or another chip is seen in its slot.
    std::optional<Moment> replaced;
    std::string note; ///< On its replacement.

    ChipState state = ChipState::Untested;
    std::optional<StressVerdict> lastVerdict;
    std::optional<Moment> lastRun;
    std::optional<Nanos> testedAt; ///< Of its last conclusive run.
    std::int64_t runCount = 0;
    std::int64_t faultCount = 0;

    /// "npu7, chip 3"
    Message title() const;

    /// `die_id`, `serial` or `slot`: what tells it from other chips.
    std::string_view identifiedBy() const;
    Message describeIdentity() const;
};

struct Assessment {
    ChipState state = ChipState::Untested;
    std::vector<Message> evidence; ///< The weightiest first.
    Message advice;
};

/// All that the history knows of one chip.
struct ChipRecord : ChipSummary {
    std::vector<StressRun> runs; ///< Oldest first, and without their output.
    std::vector<PastFault> faults;
    Assessment assessment;
    std::vector<ChipSummary> slotMates; ///< The other chips that its slot has held.

    /// Of its hosts, and its own ids: what a redacted report must hide.
    std::set<std::string> names() const;
};

/// Runs by verdict, and faults, of one day.
struct DayTally {
    std::int64_t day = 0; ///< Since the epoch.
    std::array<std::int64_t, stressVerdictNames.size()> runs{};
    std::int64_t faults = 0;
};

} // namespace faultline::chips
