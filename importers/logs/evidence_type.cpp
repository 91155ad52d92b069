#include "importers/logs/evidence_type.h"

#include "core/base/re2.h"
#include "importers/logs/flight_recorder.h"

namespace faultline::importers {

namespace {

/// A dump has no magic: it starts with a small length and its version field. A damaged one is known by its name.
bool isDump(const std::string& name, std::string_view head)
{
    static const RE2 start(R"((?s)...\x00{5}\x0a\x03\d\.\d)", RE2::Latin1);
    static const RE2 dumpName(R"(.*(?:/exception_info\.[\d.]+|/data-dump/.*[./]\d{16,}))", RE2::Latin1);
    return start.Match(head, 0, head.size(), RE2::ANCHOR_START, nullptr, 0) || RE2::FullMatch(name, dumpName);
}

} // namespace

std::optional<EvidenceType> evidenceTypeOf(const FileHead& file)
{
    if (file.bytes.starts_with("\177ELF") || file.name.ends_with(".o"))
        return EvidenceType::KernelObject;
    if (file.bytes.starts_with("\223NUMPY"))
        return std::nullopt;
    if (isFlightRecorderPickle(file.bytes))
        return EvidenceType::FlightRecorder;
    if (isDump(file.name, file.bytes))
        return EvidenceType::Dump;
    if (!file.bytes.empty() && file.isText())
        return EvidenceType::Text;
    return std::nullopt;
}

} // namespace faultline::importers
