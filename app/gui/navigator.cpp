#include "app/gui/navigator.h"

#include "app/gui/chips_controller.h"
#include "app/gui/compare_services.h"
#include "app/gui/diagnosis_updater.h"
#include "app/gui/host_controller.h"
#include "core/workspace/analysis_list.h"
#include "widgets/compare/compare_page.h"
#include "widgets/hosts/host_page.h"
#include "widgets/page_list.h"
#include "widgets/parts/qt_text.h"

namespace faultline::app {

Navigator::Navigator(const WindowContext& context, CurrentCase& current, CaseOpener& opener)
    : QObject(&context.window), m_context(context), m_current(current), m_opener(opener)
{
    connect(&current, &CurrentCase::navigate, this, &Navigator::goTo);
}

std::vector<std::string> Navigator::pageIds()
{
    std::vector<std::string> ids;
    for (const widgets::PageKind& kind : widgets::pageList({}, workspace::analyses())) {
        ids.push_back(kind.id);
        if (!kind.analysis.empty() && kind.analysis != kind.id)
            ids.push_back(kind.analysis);
    }
    ids.insert(ids.end(), {"notes", "welcome"});
    for (const QString& pane : widgets::HostPage::paneNames())
        ids.push_back(pane.toStdString());
    ids.emplace_back("chips");
    return ids;
}

void Navigator::goTo(const Location& location)
{
    const std::string page = location.pageId();
    if (page == "keys")
        emit keysWanted();
    else if (page == "welcome")
        m_context.screens.setCurrentIndex(0);
    else if (page == "chips")
        showChips(location.chip);
    else if (widgets::HostPage::paneNames().contains(widgets::toQString(page)))
        showHosts(widgets::toQString(page));
    else if (m_current.view())
        showInCase(*m_current.view(), location);
    else if (page == "compare")
        showComparison(location);
}

void Navigator::showInCase(CaseView& view, const Location& location)
{
    m_context.screens.setCurrentWidget(&view);
    if (location.page == "notes") {
        view.setNotesShown(true);
        view.pages().goTo({.page = view.source().captures().empty() ? "faults" : "timeline"});
    } else if (view.pages().hasPage(location.pageId())) {
        view.pages().goTo(location);
    } else {
        // A later release may have written the note, on a page that this one lacks.
        view.pages().goTo({.subject = location.subject, .note = location.note});
    }
}

void Navigator::showCaseOrWelcome()
{
    if (m_current.view())
        m_context.screens.setCurrentWidget(m_current.view());
    else
        m_context.screens.setCurrentIndex(0);
}

void Navigator::showHosts(const QString& pane)
{
    if (!m_hosts) {
        m_hosts = new HostController(m_context, m_current, m_opener, m_deviceReader);
        connect(m_hosts, &HostController::closeWanted, this, &Navigator::showCaseOrWelcome);
    }
    m_hosts->showPane(pane);
}

/// The demo's fleet goes with a synthetic case, and the user's own with any other.
void Navigator::showChips(std::optional<std::int64_t> chip)
{
    if (!m_chips) {
        m_chips = new ChipsController(m_context.workspace, m_context.preferences, m_deviceReader);
        m_context.screens.addWidget(m_chips);
        connect(m_chips, &ChipsController::closeWanted, this, &Navigator::showCaseOrWelcome);
        connect(m_chips, &ChipsController::historyChanged, this, [this] {
            if (m_current.view())
                m_current.view()->diagnosisUpdater().update();
        });
    }
    m_chips->showFleet(m_current.view() && m_current.view()->source().isSynthetic(), chip);
    m_context.screens.setCurrentWidget(m_chips);
    m_chips->setFocus();
}

void Navigator::showComparison(const Location& location)
{
    if (!m_comparison) {
        m_comparison = new widgets::ComparePage(compareServicesOf(m_context.workspace));
        m_context.screens.addWidget(m_comparison);
        connect(m_comparison, &widgets::Page::failed, &m_context.banner, &widgets::Banner::showError);
    }
    m_context.screens.setCurrentWidget(m_comparison);
    m_comparison->goTo(location);
}

ChipsController* Navigator::chipsInView() const
{
    return m_context.screens.currentWidget() == m_chips ? m_chips : nullptr;
}

bool Navigator::mayQuit()
{
    return (!m_hosts || m_hosts->mayQuit()) && (!m_chips || m_chips->mayQuit());
}

} // namespace faultline::app
