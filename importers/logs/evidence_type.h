#pragma once

#include "importers/input/file_head.h"

#include <optional>

namespace faultline::importers {

/// What a fault bundle is made of.
enum class EvidenceType : std::uint8_t { Text, KernelObject, Dump, FlightRecorder };

/// Nothing for any other file.
std::optional<EvidenceType> evidenceTypeOf(const FileHead& file);

} // namespace faultline::importers
