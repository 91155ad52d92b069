#pragma once

#include "core/document/document.h"

#include <ostream>

namespace faultline::document {

/// Plain lines, without a character that a terminal would obey. Figures and maps are left out. Without a translator it
/// is English.
void writeToTerminal(const Document& document, const Message::Translator& translate, std::ostream& out);

} // namespace faultline::document
