#pragma once

#include "core/document/document.h"
#include "core/document/wording.h"

namespace faultline::document {

/// Gives the address of a picture, which it may have to save first.
using PictureLinker = std::function<std::string(const Drawing&)>;

/// In GitHub's flavour, which Gitee, GitCode and GitLab read too. Without a linker the figures are left out.
std::string markdownOf(const Document& document, const Wording& wording, const PictureLinker& link = {});

} // namespace faultline::document
