#pragma once

#include "core/base/path.h"
#include "tests/support/rooms.h"

#include <array>
#include <string>
#include <vector>

namespace faultline {

// The names that `writeFiles` may give, for each family.
inline constexpr std::array traceNames = {"trace_view.json", "kernel_details.csv", "profiler_info_0.json"};
inline constexpr std::array tableNames = {
    "kernel_details.csv",         "memory_record.csv",         "operator_memory.csv",
    "npu_module_mem.csv",         "msprof_tx_1.csv",           "step_trace_time.csv",
    "communication.json",         "communication_matrix.json", "communication_group.json",
    "op_summary_1.csv",           "operator_details.csv",      "api_statistic_1.csv",
    "cluster_step_trace_time.csv"};
inline constexpr std::array logNames = {"log/plog-900_1.log",
                                        "console.txt",
                                        "ops/kernel.json",
                                        "graph/ge_proto_1_Build.txt",
                                        "data-dump/0/exception_info.2.42.20260105080010000",
                                        "info.txt",
                                        "ops/kernel.cce",
                                        "ops/kernel_loc.json",
                                        "ops/kernel.o"};

std::vector<std::string> traceSeeds();
std::vector<std::string> tableSeeds();
std::vector<std::string> recordingSeeds();
std::vector<std::string> logSeeds();
std::vector<std::string> tensorSeeds();
std::vector<std::string> pickleSeeds();
std::vector<std::string> savedTensorSeeds();
std::vector<std::string> curveSeeds();
std::vector<std::string> snapshotSeeds();
std::vector<std::string> kernelProfileSeeds();
std::vector<std::string> graphSeeds();
std::vector<std::string> archiveSeeds();
std::vector<std::string> stressSeeds();
std::vector<std::string> hostSeeds();
std::vector<std::string> valueSeeds();

// Small databases, written once.
const Path& seedProfile();
const Path& seedCase();
const Path& seedHistory();
const Path& seedServer();

} // namespace faultline
