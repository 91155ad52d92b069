// Every file that is built for Windows begins with this one. There, GCC 12 takes the bytes of a text for Latin-1 when
// it makes a path of them. So the compiler refuses that, and the text must go through `Path`.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

template<>
std::filesystem::path::path(const std::string&, format) = delete;
template<>
std::filesystem::path::path(const std::string_view&, format) = delete;
template<>
std::filesystem::path& std::filesystem::path::operator=(const std::string&) = delete;
template<>
std::filesystem::path& std::filesystem::path::operator/=(const std::string&) = delete;
template<>
std::filesystem::path& std::filesystem::path::operator/=(const std::string_view&) = delete;
template<>
std::filesystem::path& std::filesystem::path::operator+=(const std::string&) = delete;
template<>
std::filesystem::path& std::filesystem::path::operator+=(const std::string_view&) = delete;
