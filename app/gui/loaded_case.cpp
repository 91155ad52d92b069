#include "app/gui/loaded_case.h"

#include "core/case/file/view_records.h"
#include "core/case/logs/log_head.h"
#include "core/performance/overview/stored_overview.h"

namespace faultline::app {

LoadedCase LoadedCase::of(const CasePointer& source, Progress& progress, HistoryUse history)
{
    const Path resultFolder = history.dataFolder.empty() ? Path() : history.dataFolder / "overviews";
    LoadedCase loaded{.snapshot = {.source = source,
                                   .openCase = std::make_shared<const OpenCase>(source, resultFolder),
                                   .logs = std::make_shared<const LogIndex>(source->bundles())},
                      .savedView = parseTimelineState(source->setting(viewSetting).value_or("")),
                      .annotations = NoteStore(source->path()).read(),
                      .history = std::move(history)};
    performance::restoreOverview(*loaded.snapshot.openCase);
    const std::optional<Nanos> utcOffset = parseUtcOffset(source->setting(failures::utcOffsetSetting).value_or(""));
    loaded.historyWarning = diagnoseSnapshot(loaded.snapshot, utcOffset, loaded.history, progress);
    return loaded;
}

std::optional<Message> diagnoseSnapshot(widgets::CaseSnapshot& snapshot, std::optional<Nanos> utcOffset,
                                        const HistoryUse& history, Progress& progress)
{
    const Case& source = *snapshot.source;
    DiagnosedCase diagnosed = diagnoseWithHistory(source, utcOffset, history, progress);
    snapshot.diagnosis = std::make_shared<const failures::Diagnosis>(std::move(diagnosed.diagnosis));
    snapshot.links = std::make_shared<const failures::TimelineLinks>(std::move(diagnosed.links));
    snapshot.markers = std::make_shared<const std::vector<widgets::Marker>>(
        widgets::markersOf(source, *snapshot.diagnosis, *snapshot.links, *snapshot.logs, progress));
    return diagnosed.warning;
}

} // namespace faultline::app
