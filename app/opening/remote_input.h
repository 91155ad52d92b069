#pragma once

#include "app/opening/host_import.h"
#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/hosts/ssh/host.h"
#include "importers/import.h"

namespace faultline::app {

/// Brings a mirror under `mirrors` up to date, and names it `HOST:PATH`. It holds the case of an import on the host, if
/// `onHost` is given and can make one, and else those files that an import would read. After a dropped link, it logs in
/// again and goes on. Mirrors that have been unused for a week are deleted. Throws an `Error`.
importers::GivenInput fetchInput(const hosts::RemotePath& place, const Path& mirrors, HostImports* onHost,
                                 Progress& progress);

/// Copies the same choice of files from a folder that a capture has made, with their secrets masked. Returns what could
/// not be fetched.
ImportReport fetchCapture(const hosts::RemotePath& place, const Path& folder, Progress& progress);

/// Has large exports of a capture imported on the host, and puts their case beside where `folder` would be. Returns
/// whether it has; `notes` may tell why not.
bool fetchCaseOfCapture(const hosts::RemotePath& place, const Path& folder, const Path& dataFolder, ImportReport& notes,
                        Progress& progress);

} // namespace faultline::app
