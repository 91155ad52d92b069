#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace faultline::inline base {

/// A path whose text is UTF-8 on every system. The standard's own would take narrow text in the code page of Windows.
/// It passes for a `std::filesystem::path`, and the parts taken from it are `Path`s again.
class Path : public std::filesystem::path {
public:
    Path() = default;

    Path(std::string_view text) : path(std::u8string(text.begin(), text.end())) {}

    Path(const std::string& text) : Path(std::string_view(text)) {}

    Path(const char* text) : Path(std::string_view(text)) {}

    Path(std::filesystem::path other) : path(std::move(other)) {}

    Path(const std::filesystem::directory_entry& entry) : path(entry.path()) {}

    std::string string() const
    {
        const std::u8string text = u8string();
        return {text.begin(), text.end()};
    }

    Path filename() const { return path::filename(); }

    Path stem() const { return path::stem(); }

    Path extension() const { return path::extension(); }

    // NOLINTBEGIN(readability-identifier-naming): they hide the members of the base class.
    Path parent_path() const { return path::parent_path(); }

    Path relative_path() const { return path::relative_path(); }

    Path lexically_normal() const { return path::lexically_normal(); }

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
