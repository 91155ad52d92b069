#pragma once

#include "core/case/model/clue.h"

#include <vector>

namespace faultline::inline cases {

/// What the compiler's `.json` says about a kernel.
struct KernelMetadata {
    std::string file;
    std::string binaryName;
    std::vector<std::string> entryPoints;
    std::vector<std::string> inputTypes; ///< Empty where only the element's width is fixed.
    std::vector<std::string> outputTypes;
    bool needsClearedMemory = false;
};

/// Where in its source a kernel failed. Each part is empty if nothing tells it.
struct SourceLocation {
    std::string object; ///< The `.o`, or the log that located it.
    std::string symbol; ///< With its offset.
    std::string file;
    std::int64_t line = 0;
    std::vector<LogLine> excerpt; ///< The lines around it.
    std::string pythonPlace;      ///< `file.py:12`
};

/// A node of a GE graph that runs the kernel.
struct GraphNode {
    std::string file;
    std::string name;
    std::string type;
    std::vector<std::string> originalOps; ///< The framework's operators before fusion.
    std::vector<std::string> producers;
    std::vector<std::string> consumers;
};

} // namespace faultline::inline cases
