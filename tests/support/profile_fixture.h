#pragma once

#include "core/base/path.h"
#include "tests/support/rooms.h"

#include <string>

namespace faultline {

/// Writes a synthetic profile of schema 1.0.0, then applies `changes` to it, as SQL.
///
/// In step 7, `aten::mul` launches the kernel `Mul` through the task queue and has a backward pass, and an all-reduce
/// runs in two steps inside a wrapper task. In `changes`, `S('text')` is the string id of a text.
Path writeProfile(const Path& path, const std::string& changes = {});

/// Changes that add `MSTX_EVENTS` with these rows of (start, end, type, message, domain, connection), on the main
/// thread.
std::string mstxRows(const std::string& values);

} // namespace faultline
