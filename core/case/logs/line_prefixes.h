#pragma once

#include <string>
#include <string_view>

namespace faultline::inline cases {

/// A line of a console as the program wrote it, and who the tools in between say that was.
struct BareLine {
    std::string text;    ///< Without colour codes.
    std::string host;    ///< Or the pod or the container. Empty if no prefix names it.
    std::string speaker; ///< Equal for the lines of one process: the host, a rank, or both.
};

/// Takes off what mpirun, srun, pdsh, kubectl, docker, the journal and terminal loggers put before each line.
/// The prefixes of the job itself, such as `[rank3]:`, stay.
class LinePrefixes {
public:
    /// `sample` is the start of the text. It tells whether a plain word before a colon is a host.
    explicit LinePrefixes(std::string_view sample = {});

    BareLine strip(std::string_view line) const;

private:
    bool takeHost(std::string_view& rest, BareLine& bare) const;

    bool m_namesHosts = false;
    bool m_namesPods = false;
};

/// Colour codes also arrive escaped, or without their escape byte. Web pages add no-break spaces.
std::string withoutDecoration(std::string_view line);

/// A line with `\n` escapes, as in JSON or a Python repr, gets real line breaks.
std::string withLineBreaks(std::string line);

} // namespace faultline::inline cases
