#pragma once

#include "core/failures/diagnosis.h"
#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"

namespace faultline {

/// The messages of one synthetic AI Core error, in the wording of a 910B.
struct ErrorReport {
    int chip = 0;
    int serial = 7;
    int core = 5;
    std::string unit = "aivec";
    std::string words = "0x800000, 0, 0";
    std::string reason = "Made-up reason.";
    std::string retCode = "0x31";
    std::string kernel = "Mul_0123456789abcdef0123456789abcdef_high_performance_1";
    int task = 42;

    std::string trigger() const;
    std::string coreReport() const;
    std::string extension() const;
    std::string result() const;
    std::string kernelLine() const;

    Lines all() const { return {coreReport(), extension(), result(), kernelLine()}; }
};

/// The messages as a plog, a microsecond apart from `second` on.
std::string asPlog(const Lines& messages, int pid = 900, int second = 10);

/// The messages as the runtime prints them on a console.
std::string asConsole(const Lines& messages, int pid = 900, const std::string& prefix = {});

/// Imports the text as a file and diagnoses it.
Diagnosis diagnoseText(const std::string& text);

/// Contents by name.
using Files = std::map<std::string, std::string>;

/// Diagnoses a folder that has the messages as its plog, and the other files.
Failure firstFaultOf(const Lines& messages, const Files& files = {});

Lines with(Lines lines, const Lines& more);

/// Throws if there are not that many.
inline Failure problemAt(const Diagnosis& diagnosis, std::size_t index)
{
    return diagnosis.failures.at(diagnosis.faultCount() + index);
}

} // namespace faultline
