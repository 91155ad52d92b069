#pragma once

#include "core/base/message.h"
#include "core/case/model/fault.h"

namespace faultline::failures {

/// What kind of error a bit stands for. `Bus` is the scalar unit's access to global memory.
enum class ErrorClass : std::uint8_t {
    Unknown,
    GlobalAddress,
    Bus,
    OnChipBounds,
    Alignment,
    Instruction,
    Parameter,
    Numeric,
    Sync,
    Hardware,
    Timeout,
    Trap
};

/// The name in the knowledge tables, such as `gm_address`.
std::string_view className(ErrorClass errorClass);

struct ErrorBit {
    int index = 0;
    std::string name;
    std::string unit;
    ErrorClass errorClass = ErrorClass::Unknown;
    Message meaning;
};

/// A bit that the table lacks is called `BIT_<index>`.
ErrorBit errorBit(RegisterLayout layout, int index);
std::vector<ErrorBit> errorBitsOf(const CoreReport& core);

/// The bits set on any core, by ascending index.
std::vector<ErrorBit> errorBitsOf(const Fault& fault);

/// The core that says most: those without an error bit were probably waiting for it.
const CoreReport* leadingCore(const Fault& fault);

/// The bit that decides the fault's class.
std::optional<ErrorBit> leadingBit(const Fault& fault);

/// By the bits; where they are cut off, by the printed reason; failing that, by the result codes.
ErrorClass classOf(const Fault& fault);

/// What a reason says that is quoted without its core's report. Unknown for any other line.
ErrorClass classOfExtension(const Clue& clue);

/// What the runtime reported, such as `global_memory_out_of_range`. That is not always the cause.
std::string_view categoryOf(const Fault& fault);

/// A health event at the time of the fault, of a family of the `health_events` table or `unknown`; or null.
const Clue* healthEventOf(const Fault& fault, std::string_view family);

/// Whether the result or status says that the kernel ran out of time.
bool hasTimedOut(const Fault& fault);

} // namespace faultline::failures
