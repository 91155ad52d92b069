#pragma once

#include "core/workspace/report/markdown_writer.h"

namespace faultline {

/// One page with its style and no script. Its policy lets the browser load nothing but `data:` pictures, which is
/// what `link` must give.
std::string htmlOf(const Report& report, const Wording& wording, const PictureLinker& link);

} // namespace faultline
