#pragma once

#include "core/base/path.h"
#include "core/chips/history/fault_history.h"

namespace faultline::app {

/// How a diagnosis uses the history. A synthetic case gets the demo's, and enters nothing.
struct HistoryUse {
    Path dataFolder; ///< Empty for no history at all.
    bool enters = true;
    chips::NamedHost host;
    std::optional<std::vector<Note>> notes; ///< Where they are newer than in the case file. With the removed ones.
};

struct DiagnosedCase {
    failures::Diagnosis diagnosis;
    failures::TimelineLinks links;
    std::optional<Message> warning; ///< Why the history could not be used. The diagnosis stands without it.
};

/// Diagnoses the case, enters its faults in the history, and adds what that knows to their verdicts.
DiagnosedCase diagnoseWithHistory(const Case& source, std::optional<Nanos> utcOffset, const HistoryUse& use,
                                  const Progress& progress);

} // namespace faultline::app
