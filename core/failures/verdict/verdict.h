#pragma once

#include "core/base/message.h"
#include "core/case/model/fault.h"

namespace faultline::failures {

enum class Blame : std::uint8_t { Software, Hardware, Remote, Undetermined };
enum class Confidence : std::uint8_t { Possible, Likely, Certain };

std::string_view blameName(Blame blame);
std::string_view confidenceName(Confidence confidence);

struct Verdict {
    std::string family;
    Message summary; ///< One sentence.
    Blame blame = Blame::Undetermined;
    Confidence confidence = Confidence::Possible;
    std::vector<LogLine> evidence; ///< The most telling first.
    std::vector<Message> nextSteps;
    std::vector<Message> against; ///< What speaks against it.
    std::vector<Message> missing; ///< Evidence that would tell more, and how to collect it.
    std::vector<Message> history; ///< What earlier tests and faults say.
};

/// The outcome of one of the tests that the vendor's msaicerr makes without an NPU.
struct Check {
    enum class Outcome : std::uint8_t { Passed, Failed, NotRun };

    std::string id;
    Message title;
    Outcome outcome = Outcome::NotRun;
    Message detail;
    std::vector<LogLine> evidence;

    bool hasFailed() const { return outcome == Outcome::Failed; }
};

std::string_view outcomeName(Check::Outcome outcome);

} // namespace faultline::failures
