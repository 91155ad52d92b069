#pragma once

#include "core/case/model/fault.h"

namespace faultline::failures {

/// Reads the firmware's `<exception_print>` blocks, from the device log of a 310 or 910 or the atrace of a 910B.
class RegisterDumpReader {
public:
    explicit RegisterDumpReader(std::string file) : m_file(std::move(file)) {}

    /// Whether `addLine` has any use for the line.
    static bool concerns(std::string_view line);
    void addLine(std::int64_t number, std::string_view line);

    /// The tasks that have the registers of at least one core. The others were only queued behind them.
    std::vector<Fault> takeFaults();

private:
    void openTask(const LogLine& line);
    void openCore(const LogLine& line, CoreType type, RegisterLayout layout, std::int64_t id);
    void setRegister(std::string_view name, std::uint64_t value);
    void closeCore();

    std::string m_file;
    std::vector<Fault> m_faults;
    std::optional<CoreReport> m_core;
    std::vector<std::uint64_t> m_errorWords;
};

} // namespace faultline::failures
