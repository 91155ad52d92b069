#pragma once

#include <cstdint>
#include <string_view>

namespace faultline::inline cases {

/// What a text file in a folder or an archive is, as far as its name tells. A case stores only logs and evidence.
enum class TextKind : std::uint8_t {
    Log,
    Plain, ///< Such as `out.txt`. It is a log if it reads like one, or tells of an error.
    Data,  ///< Such as JSON or Markdown. It is a log only if it is an export of one, or quotes CANN's records.
    NoLog, ///< Source code, settings and keys.
};

TextKind textKindOf(std::string_view path);

/// A folder of a tool or of installed programs, such as `.ssh` or `site-packages`, in which no job's logs lie.
bool isPrivateFolder(std::string_view name);

/// Whether lines of the text start with times or levels, or tell of training steps.
bool readsLikeLog(std::string_view head);

/// Whether the text has a dated record of CANN or torch_npu.
bool quotesCannRecord(std::string_view text);

/// Whether the text is CSV or JSON in which a log service has exported lines.
bool isLogExport(std::string_view head);

/// Whether the text is a report or an answer that Faultline has written, in any release and language.
bool isOwnReport(std::string_view head);

/// Whether it is the start of a trace that Faultline has exported.
bool isOwnTrace(std::string_view head);

} // namespace faultline::inline cases
