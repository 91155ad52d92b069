#pragma once

#include "core/base/message.h"
#include "core/base/time.h"

#include <cstdint>
#include <optional>

namespace faultline::hosts {

struct ChipProcess {
    std::int64_t pid = 0;
    std::optional<std::int64_t> containerPid;
    std::string name; ///< It may be cut, or empty.
    std::optional<std::int64_t> megabytes;
};

struct HealthCode {
    std::uint32_t code = 0;
    std::string text; ///< The driver's own; it may be empty.
};

/// Errors that ECC corrected (single) or could not correct (double), in HBM or else in DDR.
struct EccCounts {
    std::int64_t singleSinceBoot = 0;
    std::int64_t doubleSinceBoot = 0;
    std::int64_t singleEver = 0;
    std::int64_t doubleEver = 0;
    std::int64_t isolatedPages = 0;
};

/// One chip at one moment. What its source does not tell is not set.
struct Chip {
    std::int64_t card = 0;                ///< Sparse. On a 950, which has no cards, the device.
    std::optional<std::int64_t> chip;     ///< Within the card.
    std::optional<std::int64_t> logical;  ///< Renumbered in a container.
    std::optional<std::int64_t> physical; ///< The N of the host's `/dev/davinciN`.
    std::optional<std::string> name;
    std::optional<std::string> busId;
    std::optional<std::string> dieId;

    std::optional<std::string> health; ///< `OK`, `Warning`, `Alarm`, `Critical` or `UNKNOWN`.
    std::optional<std::vector<HealthCode>> codes;
    std::optional<EccCounts> ecc;

    std::optional<double> watts;
    std::optional<double> volts;
    std::optional<std::int64_t> celsius;
    std::optional<std::int64_t> aiCorePercent;
    std::optional<std::int64_t> aiCoreMegahertz;
    std::optional<std::int64_t> hbmUsed; ///< This and the next three are in MB.
    std::optional<std::int64_t> hbmTotal;
    std::optional<std::int64_t> ddrUsed;
    std::optional<std::int64_t> ddrTotal;
    std::vector<ChipProcess> processes;

    /// "3", or "3/1" on a card of several chips.
    std::string label() const { return std::to_string(card) + (chip > 0 ? '/' + std::to_string(*chip) : ""); }
};

struct DeviceReading {
    enum class Source : std::uint8_t { None, Dcmi, NpuSmi };

    Source source = Source::None; ///< `None` on a machine without the driver.
    std::optional<Nanos> time;    ///< By the host's clock.
    std::optional<std::string> driverVersion;
    std::vector<Chip> chips;
    std::vector<Message> warnings;
};

} // namespace faultline::hosts
