#pragma once

namespace faultline::inline base {

/// Gives the thread a UTF-8 locale while it lives. libarchive drops the names that its locale cannot hold.
class Utf8Locale {
public:
    Utf8Locale();
    ~Utf8Locale(); // NOLINT(performance-trivially-destructible): it is trivial on Windows only.
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    [[maybe_unused]] void* m_previous = nullptr;
};

} // namespace faultline::inline base
