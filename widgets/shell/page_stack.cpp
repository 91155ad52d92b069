#include "widgets/shell/page_stack.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QPushButton>
#include <QShortcut>
#include <QTabBar>

namespace faultline::widgets {

namespace {

QList<QKeySequence> keysOfPage(const PageKind& kind)
{
    if (kind.key == 0)
        return {};
    return {QKeySequence(QString("Ctrl+%1").arg(kind.key))};
}

} // namespace

PageStack::PageStack(std::vector<PageKind> kinds, PageContext context, CaseSnapshot snapshot)
    : m_context(std::move(context)), m_snapshot(std::move(snapshot)), m_tabs(named(new QTabBar, tr("Pages")))
{
    m_tabs->setObjectName("pageTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);

    for (PageKind& kind : kinds) {
        for (const QKeySequence& keys : keysOfPage(kind))
            new QShortcut(keys, this, [this, index = m_entries.size()] { askForPage(index); });
        m_entries.push_back({.kind = std::move(kind)});
    }
    checkForData();

    new QShortcut(QKeySequence("Ctrl+PgDown"), this, [this] { turnPage(true); });
    new QShortcut(QKeySequence("Ctrl+PgUp"), this, [this] { turnPage(false); });
    // Later, since going there may change the tabs under the click.
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        const std::size_t index = m_tabbed.at(static_cast<std::size_t>(tab));
        QMetaObject::invokeMethod(this, [this, index] { askForPage(index); }, Qt::QueuedConnection);
    });
}

void PageStack::setSnapshot(const CaseSnapshot& snapshot)
{
    m_snapshot = snapshot;
    checkForData();
    updateTabs();
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (m_entries[index].page && !mustWait(index))
            m_entries[index].page->setSnapshot(snapshot);
    }

    if (currentWidget())
        setCurrentWidget(mustWait(m_current) ? &waitingPage() : &pageAt(m_current));
}

void PageStack::checkForData()
{
    for (Entry& entry : m_entries)
        entry.hasData = !entry.kind.applies || entry.kind.applies(m_snapshot);
}

/// The page in view keeps its tab, even without data.
void PageStack::updateTabs()
{
    std::vector<std::size_t> tabbed;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (m_entries[index].kind.entry == currentEntry() && (m_entries[index].hasData || index == m_current))
            tabbed.push_back(index);
    }
    m_tabbed = std::move(tabbed);

    QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(m_tabbed))
        m_tabs->removeTab(m_tabs->count() - 1);
    while (m_tabs->count() < std::ssize(m_tabbed))
        m_tabs->addTab({});
    for (int tab = 0; const std::size_t index : m_tabbed) {
        const PageKind& kind = m_entries[index].kind;
        const std::size_t count = kind.count ? kind.count(m_snapshot) : 0;
        m_tabs->setTabText(tab,
                           plainCaption(toQString(count > 0 ? msg("%1 (%2)").with(kind.title, count) : kind.title)));
        if (index == m_current)
            m_tabs->setCurrentIndex(tab);
        ++tab;
    }
    m_tabs->setVisible(m_tabbed.size() > 1);
    quiet.unblock();
    emit pagesChanged();
}

std::optional<std::size_t> PageStack::indexOf(const std::string& id) const
{
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const PageKind& kind = m_entries[index].kind;
        if (!id.empty() && (kind.id == id || kind.analysis == id))
            return index;
    }
    return std::nullopt;
}

Page& PageStack::pageAt(std::size_t index)
{
    Entry& entry = m_entries.at(index);
    if (entry.page)
        return *entry.page;

    entry.page = entry.kind.make(m_context);
    entry.page->setParent(this); // Before it grows, since a new parent styles all its widgets again.
    entry.page->setTitle(entry.kind.title);
    connect(entry.page, &Page::navigate, this, &PageStack::navigate);
    connect(entry.page, &Page::failed, this, &PageStack::failed);
    entry.page->setSnapshot(m_snapshot);
    emit pageMade(entry.page);
    if (entry.start)
        entry.page->goTo(*entry.start);
    addWidget(entry.page);
    return *entry.page;
}

bool PageStack::mustWait(std::size_t index) const
{
    return m_snapshot.source && m_snapshot.source->isPartial() && !m_entries.at(index).kind.showsPartialCase;
}

Page& PageStack::waitingPage()
{
    if (!m_waitingPage) {
        m_waitingPage = new Page;
        QPushButton* button = plainButton(tr("Go to %1").arg(toQString(msg("Timeline"))),
                                          [this] { emit navigate({.page = "timeline"}); });
        tightColumn(
            m_waitingPage,
            {emptyState(
                tr("The import is still running"),
                tr("This page appears when all data is there, since an answer from a part of it could be wrong."),
                {button})});
        addWidget(m_waitingPage);
    }
    return *m_waitingPage;
}

void PageStack::askForPage(std::size_t index)
{
    emit navigate({.page = m_entries.at(index).kind.id});
}

void PageStack::turnPage(bool isForward)
{
    const std::size_t step = isForward ? 1 : m_entries.size() - 1;
    std::size_t index = (m_current + step) % m_entries.size();
    while (!m_entries[index].hasData)
        index = (index + step) % m_entries.size();
    askForPage(index);
}

void PageStack::goTo(const Location& location)
{
    const std::optional<std::size_t> index = indexOf(location.pageId());
    if (!index)
        return;

    const bool areTabsInUse = m_tabs->hasFocus();
    m_current = *index;
    m_lastShown[currentEntry()] = m_current;
    if (mustWait(m_current) && !m_entries[m_current].page)
        m_entries[m_current].start = location;
    setCurrentWidget(mustWait(m_current) ? &waitingPage() : &pageAt(m_current));
    updateTabs();
    if (areTabsInUse && m_tabs->isVisible())
        m_tabs->setFocus();
    else
        currentWidget()->setFocus();
    currentPage().goTo(location);
}

Location PageStack::location() const
{
    Location location = currentPage().location();
    location.page = currentId();
    return location;
}

const std::string& PageStack::currentId() const
{
    return m_entries.at(m_current).kind.id;
}

Page& PageStack::currentPage() const
{
    return *static_cast<Page*>(currentWidget());
}

std::vector<Location> PageStack::allLocations() const
{
    std::vector<Location> locations;
    for (const Entry& entry : m_entries) {
        if (entry.page)
            locations.emplace_back(entry.page->location()).page = entry.kind.id;
        else if (entry.start)
            locations.push_back(*entry.start);
    }
    return locations;
}

void PageStack::startAt(const std::vector<Location>& locations)
{
    for (const Location& location : locations) {
        if (const std::optional<std::size_t> index = indexOf(location.page))
            m_entries[*index].start = location;
    }
}

bool PageStack::hasData(RailEntry entry) const
{
    return std::ranges::any_of(m_entries, [entry](const Entry& one) { return one.kind.entry == entry && one.hasData; });
}

std::size_t PageStack::countOf(RailEntry entry) const
{
    std::size_t count = 0;
    for (const Entry& one : m_entries) {
        if (one.kind.entry == entry && one.kind.count)
            count += one.kind.count(m_snapshot);
    }
    return count;
}

std::string PageStack::pageOf(RailEntry entry) const
{
    if (m_lastShown.contains(entry))
        return m_entries.at(m_lastShown.at(entry)).kind.id;
    auto first =
        std::ranges::find_if(m_entries, [entry](const Entry& one) { return one.kind.entry == entry && one.hasData; });
    if (first == m_entries.end())
        first = std::ranges::find(m_entries, entry, [](const Entry& one) { return one.kind.entry; });
    return first == m_entries.end() ? std::string() : first->kind.id;
}

UiCommands PageStack::commands()
{
    UiCommands commands;
    UiCommands turning;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const PageKind& kind = m_entries[index].kind;
        const auto showIt = [this, index] { askForPage(index); };
        turning.push_back(
            {.title = tr("Go to %1").arg(toQString(kind.title)), .keys = keysOfPage(kind), .run = showIt});
        if (!m_entries[index].hasData || mustWait(index))
            continue;

        for (UiCommand& command : pageAt(index).commands()) {
            if (command.run && index != m_current) {
                command.run = [showIt, run = command.run] {
                    showIt();
                    run();
                };
            }
            commands.push_back(std::move(command));
        }
    }

    turning.push_back(
        {.title = tr("Go to the next page"), .keys = {QKeySequence("Ctrl+PgDown")}, .run = [this] { turnPage(true); }});
    turning.push_back({.title = tr("Go to the previous page"), .keys = {QKeySequence("Ctrl+PgUp")}, .run = [this] {
                           turnPage(false);
                       }});
    addSection(commands, tr("Window"), std::move(turning));
    return commands;
}

} // namespace faultline::widgets
