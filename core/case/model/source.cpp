#include "core/case/model/source.h"

namespace faultline::inline cases {

std::string_view severityName(Severity severity)
{
    switch (severity) {
    case Severity::Note:
        return msgid("note");
    case Severity::Warning:
        return msgid("warning");
    case Severity::Error:
        break;
    }
    return msgid("error");
}

ImportNote noteOnMany(Severity severity, const std::string& firstFile, const Message& cause, std::size_t count)
{
    if (count == 1)
        return {severity, firstFile, cause};
    return {severity, firstFile, msg("%1 The same is true of %2 more.").with(cause, count - 1)};
}

} // namespace faultline::inline cases
