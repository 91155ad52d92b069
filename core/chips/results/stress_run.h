#pragma once

#include "core/chips/results/moment.h"

#include <array>

namespace faultline::chips {

/// The values of the enums in this file are stored in histories.
enum class StressVerdict : std::uint8_t { Pass, HardwareFault, Degraded, Inconclusive, NotRun, VoltageNotRestored };

constexpr std::array<std::string_view, 6> stressVerdictNames = {
    "pass", "hardware_fault", "degraded", "inconclusive", "not_run", "voltage_not_restored"};

std::string_view verdictName(StressVerdict verdict);
Message verdictTitle(StressVerdict verdict);

/// One call of torch_npu can leave a trace in each of these. They are bits, and a higher one tells more.
enum ResultChannel : std::uint8_t { ConsoleChannel = 1, PlogChannel = 2, RecordChannel = 4 };

constexpr std::string_view ownTestSource = "faultline stress run";

constexpr std::string_view torchTool = "torch_npu";
constexpr std::string_view asysTool = "asys";
constexpr std::string_view dmiTool = "ascend-dmi";

/// What is known of a chip and of where it sits. Unknown texts are empty.
struct ChipIdentity {
    std::string host;
    std::optional<std::int64_t> slot; ///< The physical id: the N of `/dev/davinciN`.
    std::string dieId;
    std::string serial; ///< The chip's own.
    std::string model;
    std::string busId;
    std::string board; ///< The serial number of its card, which two chips may share.
    std::string firmware;
    std::string driver;

    /// Takes over what is unknown here.
    void completeFrom(const ChipIdentity& other);
};

/// One test of one chip.
struct StressRun {
    std::int64_t id = 0;              ///< This and the next are the history's own.
    std::optional<std::int64_t> chip; ///< Not set if the chip is not known.

    ChipIdentity where;
    std::optional<std::int64_t> device; ///< As the tool counts. For torch_npu it is local to the process.
    std::optional<std::int64_t> pid;
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> step;
    std::optional<Moment> time; ///< Its start; or its end, where only that is told and no duration.
    std::optional<Nanos> duration;

    std::string tool;
    std::string version;
    std::string test;
    std::string raw; ///< The value, word or exception that the tool gave.
    StressVerdict verdict = StressVerdict::Inconclusive;
    Message reason;         ///< Without arguments, since only its template is stored.
    bool isFinished = true; ///< False if it is only known to have started.

    std::optional<std::int64_t> celsius;
    std::optional<std::int64_t> eccSingle; ///< This and the next are totals of the chip's life.
    std::optional<std::int64_t> eccDouble;
    std::optional<std::int64_t> eccAdded; ///< Uncorrectable errors during the test.
    std::string voltageBefore;            ///< Such as "AI Core 850 mV, bus 850 mV".
    std::string voltageAfter;

    std::string source; ///< The file or command that it came from.
    std::string output;

    /// Two runs that share a key are one, unless their hosts or times differ.
    std::vector<std::string> keys;
    std::uint8_t channels = 0;             ///< The `ResultChannel`s that told of it.
    std::optional<std::int64_t> endInYear; ///< See `secondInYear`; it finds the same call in other channels.

    bool hasLeftVoltageChanged() const;

    /// Whether it is bad news about its chip.
    bool hasFailed() const;

    /// Whether it tested the chip and came to a result.
    bool isConclusive() const;

    /// Takes over what is unknown here.
    void completeFrom(const StressRun& other);

    /// Marks it as started, with no end known.
    void leaveUnfinished();
};

/// A place in any year, since PyTorch's warnings leave the year out.
std::int64_t secondInYear(Nanos clock);

/// In lower case, without a `user@` before it.
std::string plainHostName(std::string_view destination);

/// Five words of upper-case hexadecimal with dashes, however they were separated. Empty for all zeros or `NA`.
std::string plainDieId(std::string_view text);

} // namespace faultline::chips
