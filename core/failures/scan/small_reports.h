#pragma once

#include "core/failures/logs/log_record.h"

namespace faultline::failures {

/// Short text files that are reports and not logs.
enum class ReportKind : std::uint8_t {
    InfoTable,
    CrashStack,
    VendorAnalysis,
    DeviceList,
    NpuInfo,
    FlightRecorder,
    HcclStatus,
    PythonStacks
};

/// Whether it is taken from a running job, to show where each rank is.
bool tellsStateOfRanks(ReportKind kind);

/// How much of a file `reportKindOf` needs.
constexpr std::size_t reportHeadSize = 4096;

std::optional<ReportKind> reportKindOf(std::string_view name, std::string_view head);

/// Hides, in asys's `software_info.txt`, the value of every environment variable that is not known to be harmless.
std::string withEnvironmentMasked(std::string_view table);

/// Adds what the report says to `content`.
void readReport(ReportKind kind, const std::string& file, std::string_view text, LogContent& content);

} // namespace faultline::failures
