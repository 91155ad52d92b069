#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/hosts/ssh/host.h"
#include "importers/import.h"

namespace faultline::app {

/// Brings a mirror under `mirrors` up to date with those files of a host's path that an import would read, and names it
/// `HOST:PATH`. Mirrors that have been unused for a week are deleted. Throws a `Error`.
importers::GivenInput fetchInput(const hosts::RemotePath& place, const Path& mirrors, Progress& progress);

/// Copies the same choice of files from a folder that a capture has made, with their secrets masked. Returns what could
/// not be fetched.
ImportReport fetchCapture(const hosts::RemotePath& place, const Path& folder, Progress& progress);

} // namespace faultline::app
