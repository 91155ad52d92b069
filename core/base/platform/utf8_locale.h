#pragma once

#include <clocale>

namespace faultline::inline base {

/// Gives the thread a UTF-8 locale while it lives. libarchive drops the names that its locale cannot hold.
class Utf8Locale {
public:
    Utf8Locale() : m_previous(uselocale(utf8())) {}

    ~Utf8Locale() { uselocale(m_previous); }

    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    static locale_t utf8()
    {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t m_previous;
};

} // namespace faultline::inline base
