#include "core/base/platform/utf8_locale.h"

#include <clocale>

namespace faultline::inline base {

Utf8Locale::Utf8Locale()
{
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    m_previous = uselocale(utf8);
}

Utf8Locale::~Utf8Locale()
{
    uselocale(static_cast<locale_t>(m_previous));
}

} // namespace faultline::inline base
