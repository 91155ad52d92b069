#pragma once

#include "core/chips/results/found_run.h"

#include <map>

namespace faultline::chips {

/// Reads what `stress_detect` writes into plogs and onto the console, line by line.
class TorchMessageReader {
public:
    explicit TorchMessageReader(FoundRuns& found) : m_found(found) {}

    void addLine(std::string_view line);
    void finish();

    /// The order in which one call says things. Any may be missing.
    enum class Phase : std::uint8_t { Start, Cause, Result, Conclusion, Skip };

private:
    struct Call {
        FoundRun found;
        Phase phase = Phase::Start;
        std::optional<Nanos> firstClock;
        std::optional<Nanos> lastClock;
    };

    static bool continues(const Call& call, const Call& next);
    static void extend(Call& call, const Call& next);
    void addExitLine(std::string_view line);

    FoundRuns& m_found;
    std::map<std::string, Call> m_latest; ///< By process.
    std::size_t m_callCount = 0;
};

} // namespace faultline::chips
