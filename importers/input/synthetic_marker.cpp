#include "importers/input/synthetic_marker.h"

namespace faultline::importers {

bool isSynthetic(const Path& path)
{
    std::error_code error;
    for (Path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
        if (std::filesystem::exists(folder / syntheticMarker, error))
            return true;
    }
    return false;
}

} // namespace faultline::importers
