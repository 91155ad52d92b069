#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace faultline::inline base {

constexpr bool isWindows = std::filesystem::path::preferred_separator == '\\';

/// A path whose text is UTF-8 with `/` between its parts, on every system, so that cases hold the same names
/// everywhere. It passes for a `std::filesystem::path`, and the parts taken from it are `Path`s again.
class Path : public std::filesystem::path {
public:
    Path() = default;

    /// Windows cannot hold bytes that are not UTF-8, so they become U+FFFD there.
    Path(std::string_view text);

    Path(const std::string& text) : Path(std::string_view(text)) {}

    Path(const char* text) : Path(std::string_view(text)) {}

    Path(std::filesystem::path other) : path(std::move(other)) {}

    Path(const std::filesystem::directory_entry& entry) : path(entry.path()) {}

    std::string string() const;

    operator std::string() const { return string(); }

    Path filename() const { return path::filename(); }

    Path stem() const { return path::stem(); }

    Path extension() const { return path::extension(); }

    // NOLINTBEGIN(readability-identifier-naming): they hide the members of the base class.
    Path parent_path() const { return path::parent_path(); }

    Path relative_path() const { return path::relative_path(); }

    Path lexically_normal() const;

    Path lexically_relative(const Path& base) const { return path::lexically_relative(base); }

    // NOLINTEND(readability-identifier-naming)

    template<typename Part>
    Path operator/(const Part& part) const
    {
        Path joined = *this;
        joined /= Path(part);
        return joined;
    }
};

} // namespace faultline::inline base
