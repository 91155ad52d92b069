#include "widgets/compare/compare_page.h"

#include "widgets/compare/curves_pane.h"
#include "widgets/compare/dumps_pane.h"
#include "widgets/compare/graphs_pane.h"
#include "widgets/compare/kernels_pane.h"
#include "widgets/compare/runs_pane.h"
#include "widgets/compare/tensors_pane.h"
#include "widgets/kit/page_parts.h"

#include <QTabWidget>

namespace faultline::widgets {

ComparePage::ComparePage(const CompareServices& services) : m_tabs(new QTabWidget)
{
    addPane("runs", tr("Runs"), new RunsPane(services));
    addPane("curves", tr("Curves"), new CurvesPane(services));
    addPane("dumps", tr("Dumps"), new DumpsPane);
    addPane("tensors", tr("Tensors"), new TensorsPane(services));
    addPane("graphs", tr("Graphs"), new GraphsPane(services));
    addPane("kernels", tr("Kernels"), new KernelsPane(services));
    tightColumn(this, {m_tabs});
    setFocusProxy(m_tabs);
}

void ComparePage::addPane(const std::string& id, const QString& title, Page* page)
{
    page->setTitle(msg("Compare"));
    forwardFrom(page);
    m_panes.push_back({.id = id, .page = page});
    m_tabs->addTab(page, title);
}

const ComparePage::Pane& ComparePage::currentPane() const
{
    return m_panes.at(static_cast<std::size_t>(m_tabs->currentIndex()));
}

/// Only runs are compared with the open case.
void ComparePage::takeSnapshot(const CaseSnapshot& /*earlier*/)
{
    m_panes.front().page->setSnapshot(snapshot());
}

void ComparePage::goTo(const Location& location)
{
    const auto subject = location.choices.find("subject");
    for (const Pane& pane : m_panes) {
        if (subject != location.choices.end() && subject->second == pane.id)
            m_tabs->setCurrentWidget(pane.page);
    }
    currentPane().page->goTo(location);
}

Location ComparePage::location() const
{
    Location location = currentPane().page->location();
    location.choices["subject"] = currentPane().id;
    return location;
}

} // namespace faultline::widgets
