#pragma once

#include "core/case/model/kernel_files.h"

namespace faultline::importers {

/// Looks up an offset from a kernel's entry in its ELF object: the symbol and, with DWARF, the source line.
/// Nothing if the object lacks that kernel. Throws if it is no valid ELF file.
std::optional<SourceLocation> locateInObject(std::string object, const std::string& kernel, std::uint64_t offset);

} // namespace faultline::importers
