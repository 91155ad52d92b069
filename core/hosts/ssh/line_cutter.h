#pragma once

#include <string>
#include <string_view>

namespace faultline::hosts {

/// Cuts pieces of output into lines. A progress bar's `\r` ends one too.
class LineCutter {
public:
    /// The lines that this piece completes, each with its `\n`.
    std::string add(std::string_view piece);

private:
    std::string m_rest;
};

} // namespace faultline::hosts
