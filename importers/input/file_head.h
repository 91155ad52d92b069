#pragma once

#include "core/base/files/compressed_file.h"

#include <string>
#include <string_view>

namespace faultline::importers {

/// What a file is known by.
struct FileHead {
    FileHead(std::string_view name, std::string_view bytes);

    std::string name;          ///< The whole path, in lower case.
    std::string_view bytes;    ///< The first `fileHeadSize`, or all.
    std::string text;          ///< The same in UTF-8, if they are in another encoding.
    bool isCompressed = false; ///< The above are of what the file holds, and the name lacks its `.gz`.

    bool isText() const;
};

/// Whether a file that cannot be read is named like a log or an archive, and so may hide a failure.
bool mayHoldLogs(std::string_view name);

} // namespace faultline::importers
