#pragma once

#include <filesystem>
#include <string_view>

namespace faultline {

/// A file that takes the place of an earlier one only once it is complete. Errors are thrown as a `Failure`.
///
/// `QSaveFile` cannot serve: Qt takes every name for UTF-8, and commits a cut file on a full disk.
class WholeFile {
public:
    explicit WholeFile(const std::filesystem::path& path);
    ~WholeFile();
    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    void check(bool isDone) const;

    std::filesystem::path m_givenPath;
    std::filesystem::path m_target; ///< With links resolved.
    std::filesystem::path m_part;   ///< Empty while the file has no name, which is best if the program is killed.
    int m_file = -1;
};

void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace faultline
