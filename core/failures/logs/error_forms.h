#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace faultline::failures {

/// How much a line tells about a failure, from the least on. The values are stored in case files.
enum class ErrorWeight : std::uint8_t {
    Echo,     ///< It follows from an error elsewhere.
    Mention,  ///< It only has the word "error". By itself, it counts at the very end of a log.
    Ending,   ///< A process was killed or has exited, and it does not say why.
    Wrapper,  ///< A call into CANN failed, or an exception has no text.
    Specific, ///< It says what went wrong.
};

struct ErrorForm {
    ErrorWeight weight = ErrorWeight::Mention;
    bool endsProcess = false; ///< Nobody has caught this error, whatever follows in the log.
    bool isVendors = false;   ///< It comes from CANN or torch_npu, and so may repeat a failure that has a name.
    std::string text;         ///< Without the head that a logger gave it.
};

/// Nothing if the line tells of no error. `line` is free of prefixes, but for those of the job itself.
/// A traceback that is open lets any exception's name count.
std::optional<ErrorForm> errorFormOf(std::string_view line, bool isInTraceback);

/// Whether the line only quotes an error in a user's request, or warns of a lack of memory that the job handles.
bool mentionsErrorInPassing(std::string_view line);

/// Matches in every line for which `errorFormOf` may find something, or that opens a traceback.
std::string errorHintPattern();

/// Matches in a line that shows the job at work: a training step, or a request that was served.
std::string progressPattern();

/// Matches in a line with which a framework ends a whole run.
std::string completionPattern();

/// The line without what the job's own loggers put before it, such as `[rank3]:` or `ERROR 12-16 [core.py:845]`.
std::string_view withoutLoggerHead(std::string_view line);

/// The job's own prefix for a process, such as `[rank3]` or `pid=17`, or empty.
std::string processTagOf(std::string_view line);

/// Without the runtime's note on its own source, and cut between two characters if it is long.
std::string quoteOfError(std::string_view text);

} // namespace faultline::failures
