#include "core/base/platform/utf8_locale.h"

namespace faultline::inline base {

// libarchive is built to use the program's code page, which the manifest sets to UTF-8.
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;

} // namespace faultline::inline base
