#include "app/opening/case_history.h"

#include "app/demo/demo_fleet.h"
#include "app/opening/workspace.h"
#include "core/case/file/note_store.h"
#include "core/chips/history/history_writer.h"

namespace faultline {

namespace {

void enterInHistory(const Path& path, const std::vector<PastFault>& faults, const std::string& namedHost,
                    const Progress& progress)
{
    if (faults.empty() && namedHost.empty())
        return;

    HistoryWriter history(path);
    if (!namedHost.empty())
        history.rememberNamedHost(namedHost);
    history.correct(faults, progress);
    history.summarize();
}

void consultHistory(const Case& source, const HistoryUse& use, DiagnosedCase& diagnosed, const Progress& progress)
{
    const Path path = source.isSynthetic() ? prepareDemoHistory(use.dataFolder) : Workspace(use.dataFolder).history();
    diagnosed.links.tests = testsDuring(source, diagnosed.links.utcOffset, History(path));

    std::vector<PastFault> own;
    if (!diagnosed.diagnosis.faults().empty()) {
        const std::vector<Note> notes = use.notes ? *use.notes : NoteStore(source.path()).read().notes;
        inferHosts(diagnosed.diagnosis, source, diagnosed.links, use.host, History(path));
        own = pastFaultsOf(diagnosed.diagnosis, diagnosed.links, notes, History(path), progress);
    }
    const Result<void> entered = attempt([&] {
        if (use.enters && !source.isSynthetic())
            enterInHistory(path, own, use.host.name, progress);
    });
    applyHistory(diagnosed.diagnosis, own, History(path));
    required(entered);
}

} // namespace

DiagnosedCase diagnoseWithHistory(const Case& source, std::optional<Nanos> utcOffset, const HistoryUse& use,
                                  const Progress& progress)
{
    DiagnosedCase diagnosed{diagnose(source, progress)};
    setGivenHosts(diagnosed.diagnosis, use.host);
    diagnosed.links = linkToTimeline(source, diagnosed.diagnosis, utcOffset, progress);
    if (use.dataFolder.empty())
        return diagnosed;

    const Result<void> consulted = attempt([&] { consultHistory(source, use, diagnosed, progress); });
    progress.throwIfCancelled();
    if (!consulted)
        diagnosed.warning = msg("The history of the chips cannot be used. %1").with(consulted.error().message());
    return diagnosed;
}

} // namespace faultline
