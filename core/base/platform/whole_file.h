#pragma once

#include "core/base/path.h"

#include <string_view>

namespace faultline::inline base {

/// A file that takes the place of an earlier one only once it is complete. Errors are thrown as a `Error`.
///
/// `QSaveFile` cannot serve: Qt takes every name for UTF-8, and commits a cut file on a full disk.
class WholeFile {
public:
    explicit WholeFile(const Path& path);
    ~WholeFile();
    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    void check(bool isDone) const;

    Path m_givenPath;
    Path m_target; ///< With links resolved.
    Path m_part;   ///< Empty while the file has no name, which is best if the program is killed.
    int m_file = -1;
};

void writeWholeFile(const Path& path, std::string_view bytes);

} // namespace faultline::inline base
