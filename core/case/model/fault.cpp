#include "core/case/model/fault.h"

#include <algorithm>

namespace faultline::inline cases {

std::string_view coreTypeName(CoreType type)
{
    if (type == CoreType::Unknown)
        return "unknown";
    return type == CoreType::Aic ? "aic" : "aiv";
}

std::optional<std::uint64_t> CoreReport::pcOffset() const
{
    if (!pcStart || !pcCurrent || *pcCurrent == 0 || pcAddress(*pcCurrent) < pcAddress(*pcStart))
        return std::nullopt;
    return pcAddress(*pcCurrent) - pcAddress(*pcStart);
}

const Clue* Fault::clue(ClueKind kind) const
{
    const auto found = std::ranges::find(clues, kind, &Clue::kind);
    return found == clues.end() ? nullptr : &*found;
}

std::string Fault::process() const
{
    return Clue{
        .line = clues.empty() ? LogLine() : clues.front().line, .origin = origin, .pid = pid, .namesake = namesake}
        .process();
}

std::vector<int> bitsOfErrorWords(std::span<const std::uint64_t> words)
{
    // The third word holds two registers, of which the lower has only 17 bits.
    constexpr int lastOfLowerRegister = 128 + 16;
    constexpr int firstOfUpperRegister = 128 + 32;

    std::vector<int> bits;
    for (int position = 0; const std::uint64_t word : words.first(std::min<std::size_t>(words.size(), 3))) {
        for (int bit = 0; bit < 64; ++bit, ++position) {
            if ((word >> bit & 1) == 0)
                continue;
            if (position <= lastOfLowerRegister)
                bits.push_back(position);
            else if (position >= firstOfUpperRegister)
                bits.push_back(position - firstOfUpperRegister + lastOfLowerRegister + 1);
        }
    }
    return bits;
}

bool Fault::hasEvidenceFromFiles() const
{
    const bool hasDump = !dumpFile.empty() || !dumpedTensors.empty();
    const bool isKnownByDumpAlone = !clues.empty() && clues.front().kind == ClueKind::DumpFile;
    const bool hasSource = !source.object.empty() || !source.excerpt.empty() || !source.pythonPlace.empty();
    return hasDump || isKnownByDumpAlone || hasSource || metadata || !graphNodes.empty();
}

} // namespace faultline::inline cases
