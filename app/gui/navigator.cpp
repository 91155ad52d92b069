#include "app/gui/navigator.h"

#include "app/gui/chips_controller.h"
#include "app/gui/compare_services.h"
#include "app/gui/diagnosis_updater.h"
#include "app/gui/host_controller.h"
#include "core/workspace/analysis_list.h"
#include "widgets/compare/compare_page.h"
#include "widgets/compare/precision_page.h"
#include "widgets/hosts/host_page.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/page_list.h"

#include <utility>

namespace faultline::app {

namespace {

std::vector<widgets::PageKind> allPageKinds()
{
    return widgets::pageList({}, workspace::analyses());
}

widgets::RailEntry entryOfPage(const std::string& page)
{
    for (const widgets::PageKind& kind : allPageKinds()) {
        if (kind.id == page || kind.analysis == page)
            return kind.entry;
    }
    return widgets::RailEntry::Overview;
}

} // namespace

Navigator::Navigator(const WindowContext& context, CurrentCase& current, CaseOpener& opener)
    : QObject(&context.window), m_context(context), m_current(current), m_opener(opener)
{
    connect(&current, &CurrentCase::navigate, this, &Navigator::goTo);
    connect(&current, &CurrentCase::changed, this, &Navigator::followCase);
    connect(&current, &CurrentCase::pagesChanged, this, &Navigator::moved);
}

std::vector<std::string> Navigator::pageIds()
{
    std::vector<std::string> ids;
    for (const widgets::PageKind& kind : allPageKinds()) {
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

/// The places of another case mean nothing in this one.
void Navigator::followCase()
{
    const Path path = m_current.view() ? m_current.view()->source().path() : Path();
    if (std::exchange(m_pathOfCase, path) != path)
        m_history.clear();
    emit moved();
}

Location Navigator::here() const
{
    const QWidget* screen = m_context.screens.currentWidget();
    if (m_current.view() && screen == m_current.view())
        return m_current.view()->pages().location();
    if (screen == m_chips)
        return {.page = "chips"};
    if (m_hosts && screen == &m_hosts->page())
        return {.page = m_hosts->page().currentPane().toStdString()};
    if (screen == m_withoutCase)
        return {.page = m_pageWithoutCase};
    if (screen != m_comparison)
        return {.page = "welcome"};

    Location location = m_comparison->location();
    location.page = "compare";
    return location;
}

widgets::RailEntry Navigator::currentEntry() const
{
    const QWidget* screen = m_context.screens.currentWidget();
    if (m_current.view() && screen == m_current.view())
        return m_current.view()->pages().currentEntry();
    if (screen == m_chips)
        return widgets::RailEntry::Chips;
    if (m_hosts && screen == &m_hosts->page())
        return widgets::RailEntry::Hosts;
    return entryOfPage(here().page);
}

void Navigator::goTo(const Location& location)
{
    if (location.page == "keys") {
        emit keysWanted();
        return;
    }

    Location left = here();
    if (location != Location{.page = left.page})
        m_history.leave(std::move(left));
    show(location);
}

void Navigator::goToEntry(widgets::RailEntry entry)
{
    if (entry == widgets::RailEntry::Chips) {
        goTo({.page = "chips"});
    } else if (entry == widgets::RailEntry::Hosts) {
        goTo({.page = m_hosts ? m_hosts->page().currentPane().toStdString() : "devices"});
    } else if (m_current.view()) {
        goTo({.page = m_current.view()->pages().pageOf(entry)});
    } else {
        const std::vector<widgets::PageKind> kinds = allPageKinds();
        goTo({.page = entry == widgets::RailEntry::Overview
                          ? "welcome"
                          : std::ranges::find(kinds, entry, &widgets::PageKind::entry)->id});
    }
}

void Navigator::goBack()
{
    if (const std::optional<Location> location = m_history.back(here()))
        show(*location);
}

void Navigator::goForward()
{
    if (const std::optional<Location> location = m_history.forward(here()))
        show(*location);
}

void Navigator::show(const Location& location)
{
    const std::string page = location.pageId();
    if (page == "welcome")
        m_context.screens.setCurrentIndex(0);
    else if (page == "chips")
        showChips(location.chip);
    else if (widgets::HostPage::paneNames().contains(widgets::toQString(page)))
        showHosts(widgets::toQString(page));
    else if (m_current.view())
        showInCase(*m_current.view(), location);
    else if (page == "compare")
        showComparison(location);
    else
        showWithoutCase(location);
    if (page == "capture" && location.choices.contains("kernel"))
        m_hosts->offerKernel(location.choices.at("kernel"));
    emit moved();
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

void Navigator::showWithoutCase(const Location& location)
{
    const widgets::RailEntry entry = entryOfPage(location.pageId());
    if (entry == widgets::RailEntry::Overview) {
        m_context.screens.setCurrentIndex(0);
        return;
    }

    if (m_withoutCase)
        m_withoutCase->deleteLater(); // One of its buttons may have led here.
    m_pageWithoutCase = location.pageId();
    if (entry == widgets::RailEntry::Precision) {
        auto* page = new widgets::PrecisionPage;
        connect(page, &widgets::Page::navigate, this, &Navigator::goTo);
        m_withoutCase = page;
    } else {
        const Message& advice =
            std::ranges::find(widgets::railEntries(), entry, &widgets::RailEntryText::entry)->whatToOpen;
        m_withoutCase = widgets::emptyState(tr("No case is open"), widgets::toQString(advice),
                                            {widgets::plainButton(tr("Open folder…"), [this] { emit folderWanted(); }),
                                             widgets::plainButton(tr("Open files…"), [this] { emit filesWanted(); })});
    }
    m_context.screens.setCurrentIndex(m_context.screens.addWidget(m_withoutCase));
}

void Navigator::showHosts(const QString& pane)
{
    if (!m_hosts)
        m_hosts = new HostController(m_context, m_current, m_opener, m_deviceReader);
    m_hosts->showPane(pane);
}

/// The demo's fleet goes with a synthetic case, and the user's own with any other.
void Navigator::showChips(std::optional<std::int64_t> chip)
{
    if (!m_chips) {
        m_chips = new ChipsController(m_context.workspace, m_context.preferences, m_deviceReader);
        m_context.screens.addWidget(m_chips);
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
        connect(m_comparison, &widgets::Page::navigate, this, &Navigator::goTo);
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

bool Navigator::retranslate()
{
    const Location place = here();
    const std::optional<Location> comparison = m_comparison ? std::optional(m_comparison->location()) : std::nullopt;
    delete std::exchange(m_comparison, nullptr);
    if (comparison)
        showComparison(*comparison);

    if (m_chips && !m_chips->isAtWork())
        delete std::exchange(m_chips, nullptr);
    const bool keepsHosts = m_hosts && m_hosts->holdsWork();
    if (m_hosts && !keepsHosts) {
        const hosts::Host host = m_hosts->page().host();
        delete &m_hosts->page();
        delete m_hosts;
        hosts::DeviceReader reader = m_deviceReader;
        reader.host = host;
        m_hosts = new HostController(m_context, m_current, m_opener, reader);
    }

    const bool isWhole = !m_chips && !keepsHosts;
    show({.page = place.page});
    return isWhole;
}

bool Navigator::mayQuit()
{
    return (!m_hosts || m_hosts->mayQuit()) && (!m_chips || m_chips->mayQuit());
}

} // namespace faultline::app
