#include "core/failures/verdict/verdict.h"

namespace faultline::failures {

std::string_view blameName(Blame blame)
{
    switch (blame) {
    case Blame::Software:
        return msgid("software");
    case Blame::Hardware:
        return msgid("hardware");
    case Blame::Remote:
        return msgid("remote");
    case Blame::Undetermined:
        break;
    }
    return msgid("undetermined");
}

std::string_view confidenceName(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Certain:
        return msgid("certain");
    case Confidence::Likely:
        return msgid("likely");
    case Confidence::Possible:
        break;
    }
    return msgid("possible");
}

std::string_view outcomeName(Check::Outcome outcome)
{
    switch (outcome) {
    case Check::Outcome::Passed:
        return msgid("passed");
    case Check::Outcome::Failed:
        return msgid("failed");
    case Check::Outcome::NotRun:
        break;
    }
    return msgid("not_run");
}

} // namespace faultline::failures
