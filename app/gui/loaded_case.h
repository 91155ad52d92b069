#pragma once

#include "app/opening/case_history.h"
#include "core/case/file/note_store.h"
#include "widgets/shell/case_snapshot.h"

#include <optional>

namespace faultline::app {

/// A case as background work hands it to the window.
struct LoadedCase {
    widgets::CaseSnapshot snapshot;
    std::optional<TimelineState> savedView;
    Annotations annotations;
    HistoryUse history;
    std::optional<Message> historyWarning;

    static LoadedCase of(const CasePointer& source, Progress& progress, HistoryUse history = {});
};

/// Diagnoses the snapshot with what the history knows, and puts its logs on the profile's clock. Returns what went
/// wrong with the history, if anything did.
std::optional<Message> diagnoseSnapshot(widgets::CaseSnapshot& snapshot, std::optional<Nanos> utcOffset,
                                        const HistoryUse& history, Progress& progress);

} // namespace faultline::app
