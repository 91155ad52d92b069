#include "core/performance/findings/finding_notes.h"

#include <algorithm>

namespace faultline::performance {

/// More ranks change a finding's figures and may change whom it costs most, so its check is what must agree.
std::optional<std::size_t> findFinding(const Findings& findings, const NoteAnchor& anchor)
{
    std::optional<std::size_t> best;
    bool hasSameTitle = false;
    for (std::size_t index = 0; index < findings.found.size() && anchor.kind == NoteKind::Finding; ++index) {
        const Finding& finding = findings.found[index];
        const bool hasRank = finding.jobRank.rank == anchor.rank || std::ranges::count(finding.ranks, anchor.rank) > 0;
        if (finding.id != anchor.key || !hasRank || hasSameTitle)
            continue;

        hasSameTitle = finding.title.english() == anchor.title;
        best = hasSameTitle ? index : best.value_or(index);
    }
    return best;
}

std::vector<Note> notesOnFinding(std::span<const Note> notes, const Findings& findings, std::size_t finding)
{
    std::vector<Note> found;
    for (const Note& note : notes) {
        if (findFinding(findings, note.anchor) == finding)
            found.push_back(note);
    }
    return found;
}

} // namespace faultline::performance
