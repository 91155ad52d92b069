#include "widgets/compare/runs_pane.h"

#include "widgets/kit/cards.h"
#include "widgets/kit/page_parts.h"

namespace faultline::widgets {

namespace {

/// It opens the run once. The view's work runs one piece at a time, so no lock is needed.
ComparedPart runAtPath(const CompareServices& services, const Path& path, Message name)
{
    const auto open = [openRun = services.openRun, path,
                       run = std::make_shared<OpenCasePointer>()](Progress& progress) {
        if (!*run)
            *run = std::make_shared<const OpenCase>(openRun(path, progress));
        return *run;
    };
    return {.name = std::move(name), .open = open};
}

} // namespace

RunsPane::RunsPane(CompareServices services)
    : m_services(std::move(services)),
      m_fields(new PathFields({{{msg("Base"), tr("A profile or case")}, {msg("New"), tr("A profile or case")}}}, true)),
      m_view(new ComparisonView("view"))
{
    tightColumn(this, {m_fields, onCanvas(inCard(m_view))});
    setFocusProxy(m_view);
    forwardFrom(m_view);
    connect(m_fields, &PathFields::changed, this, &RunsPane::refreshWhenShown);
}

void RunsPane::takeSnapshot(const CaseSnapshot& earlier)
{
    m_fields->setHint(1, tr("The open case"));
    Page::takeSnapshot(earlier);
}

void RunsPane::refresh()
{
    const PathPair paths = m_fields->paths();
    const OpenCasePointer& openCase = snapshot().openCase;
    if (paths[0].empty() || (paths[1].empty() && !openCase)) {
        m_view->showEmpty(tr("Compare two runs"),
                          tr("Name the base: an earlier profile, or a GPU trace of the same model."));
        return;
    }

    const ComparedPart changed =
        paths[1].empty() ? partOfOpenCase(openCase, msg("New"), {}) : runAtPath(m_services, paths[1], msg("New"));
    m_view->compare(runAtPath(m_services, paths[0], msg("Base")), changed, openCase);
}

} // namespace faultline::widgets
