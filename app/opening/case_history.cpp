#include "app/opening/case_history.h"

#include "app/demo/demo_fleet.h"
#include "app/opening/workspace.h"
#include "core/case/file/note_store.h"
#include "core/chips/history/event_history.h"
#include "core/chips/history/history_writer.h"

namespace faultline::app {

namespace {

void enterInHistory(const Path& path, const std::vector<chips::PastFault>& faults, const std::string& namedHost,
                    const Progress& progress)
{
    if (faults.empty() && namedHost.empty())
        return;

    chips::HistoryWriter history(path);
    if (!namedHost.empty())
        history.rememberNamedHost(namedHost);
    history.correct(faults, progress);
    history.summarize();
}

void consultHistory(const Case& source, const HistoryUse& use, DiagnosedCase& diagnosed, const Progress& progress)
{
    const Path path = source.isSynthetic() ? prepareDemoHistory(use.dataFolder) : Workspace(use.dataFolder).history();
    diagnosed.links.tests = chips::testsDuring(source, diagnosed.links.utcOffset, chips::History(path));

    std::vector<chips::PastFault> own;
    if (!diagnosed.diagnosis.faults().empty()) {
        const std::vector<Note> notes = use.notes ? *use.notes : NoteStore(source.path()).read().notes;
        chips::inferHosts(diagnosed.diagnosis, source, diagnosed.links, use.host, chips::History(path));
        own = chips::pastFaultsOf(diagnosed.diagnosis, diagnosed.links, notes, chips::History(path), progress);
    }
    std::vector<chips::PastFault> all = own;
    if (!source.isSynthetic())
        std::ranges::move(
            chips::pastEventsOf(diagnosed.diagnosis, use.host, diagnosed.links.utcOffset, chips::History(path)),
            std::back_inserter(all));

    const Result<void> entered = attempt([&] {
        if (use.enters && !source.isSynthetic())
            enterInHistory(path, all, use.host.name, progress);
    });
    chips::applyHistory(diagnosed.diagnosis, own, chips::History(path));
    required(entered);
}

} // namespace

DiagnosedCase diagnoseWithHistory(const Case& source, std::optional<Nanos> utcOffset, const HistoryUse& use,
                                  const Progress& progress)
{
    DiagnosedCase diagnosed{failures::diagnose(source, progress)};
    chips::setGivenHosts(diagnosed.diagnosis, use.host);
    diagnosed.links = failures::linkToTimeline(source, diagnosed.diagnosis, utcOffset, progress);
    if (use.dataFolder.empty())
        return diagnosed;

    const Result<void> consulted = attempt([&] { consultHistory(source, use, diagnosed, progress); });
    progress.throwIfCancelled();
    if (!consulted)
        diagnosed.warning = msg("The history of the chips cannot be used. %1").with(consulted.error().message());
    return diagnosed;
}

} // namespace faultline::app
