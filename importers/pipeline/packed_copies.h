#pragma once

#include "core/case/file/case_writer.h"

namespace faultline::importers {

/// A profile often lies beside its own archive. This replaces each import from an archive that repeats another
/// source with a note that says so, under the same origin.
void dropPackedCopies(CaseWriter& writer);

/// If the fingerprint is that of such a note: the origin and the fingerprint of the source that is read in its place.
std::optional<std::pair<std::string, std::string>> originalOfCopy(const std::string& fingerprint);

} // namespace faultline::importers
