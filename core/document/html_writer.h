#pragma once

#include "core/document/markdown_writer.h"

namespace faultline::document {

/// One page with its style and no script. Its policy lets the browser load nothing but `data:` pictures, which is
/// what `link` must give.
std::string htmlOf(const Document& document, const Wording& wording, const PictureLinker& link);

} // namespace faultline::document
