#pragma once

#include "core/base/files/foreign_names.h"
#include "core/base/path.h"
#include "core/base/platform/file_facts.h"

#include <string>

namespace faultline::importers {

/// A path to read, and what to call it: standard input and the profiles in archives are read from copies.
struct InputPath {
    Path path;
    std::string name;

    /// Absolute, with links resolved, and called by that.
    static InputPath of(const Path& path)
    {
        const Path resolved = resolvedPath(path);
        return {resolved, resolved.string()};
    }

    /// Another path of the same tree, called to match.
    InputPath relative(const Path& other) const
    {
        if (name == path.string())
            return {other, other.string()};

        const std::string joined =
            (Path(name) / originalNameOf(other.lexically_relative(path))).lexically_normal().string();
        return {other, joined.ends_with('/') ? joined.substr(0, joined.size() - 1) : joined};
    }
};

} // namespace faultline::importers
