#include "widgets/shell/page_stack.h"

#include "widgets/parts/qt_text.h"

#include <QShortcut>
#include <QSignalBlocker>
#include <QTabBar>

namespace faultline::widgets {

namespace {

/// Ctrl+1 to Ctrl+9.
QList<QKeySequence> keysOfPage(int index)
{
    constexpr int pagesWithKeys = 9;
    if (index >= pagesWithKeys)
        return {};
    return {QKeySequence(QString("Ctrl+%1").arg(index + 1))};
}

} // namespace

PageStack::PageStack(std::vector<PageKind> kinds, PageContext context, CaseSnapshot snapshot)
    : m_context(std::move(context)), m_snapshot(std::move(snapshot)), m_tabs(new QTabBar)
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);

    for (PageKind& kind : kinds) {
        m_entries.push_back({.kind = std::move(kind)});
        const int index = m_tabs->addTab({});
        for (const QKeySequence& keys : keysOfPage(index))
            new QShortcut(keys, this, [this, index] { showPageAt(index); });
    }
    updateTabs();

    new QShortcut(QKeySequence("Ctrl+PgDown"), this, [this] { turnPage(1); });
    new QShortcut(QKeySequence("Ctrl+PgUp"), this, [this] { turnPage(-1); });
    connect(m_tabs, &QTabBar::currentChanged, this, &PageStack::showPageAt);
}

void PageStack::setSnapshot(const CaseSnapshot& snapshot)
{
    m_snapshot = snapshot;
    updateTabs();
    for (const Entry& entry : m_entries) {
        if (entry.page)
            entry.page->setSnapshot(snapshot);
    }
}

/// The page in view keeps its tab, even if it does not apply.
void PageStack::updateTabs()
{
    for (int index = 0; const Entry& entry : m_entries) {
        const PageKind& kind = entry.kind;
        const std::size_t count = kind.count ? kind.count(m_snapshot) : 0;
        m_tabs->setTabText(index,
                           plainCaption(toQString(count > 0 ? msg("%1 (%2)").with(kind.title, count) : kind.title)));

        const bool isListed = !kind.applies || kind.applies(m_snapshot) || index == m_tabs->currentIndex();
        if (m_tabs->isTabVisible(index) != isListed)
            m_tabs->setTabVisible(index, isListed);
        ++index;
    }
}

std::optional<int> PageStack::indexOf(const std::string& id) const
{
    for (int index = 0; const Entry& entry : m_entries) {
        if (!id.empty() && (entry.kind.id == id || entry.kind.analysis == id))
            return index;
        ++index;
    }
    return std::nullopt;
}

Page& PageStack::pageAt(int index)
{
    Entry& entry = m_entries.at(static_cast<std::size_t>(index));
    if (entry.page)
        return *entry.page;

    entry.page = entry.kind.make(m_context);
    entry.page->setTitle(entry.kind.title);
    connect(entry.page, &Page::navigate, this, &PageStack::navigate);
    connect(entry.page, &Page::failed, this, &PageStack::failed);
    entry.page->setSnapshot(m_snapshot);
    emit pageMade(entry.page);
    addWidget(entry.page);
    return *entry.page;
}

void PageStack::showPageAt(int index)
{
    const QSignalBlocker quiet(m_tabs);
    if (!m_tabs->isTabVisible(index))
        m_tabs->setTabVisible(index, true);
    m_tabs->setCurrentIndex(index);
    setCurrentWidget(&pageAt(index));
    currentWidget()->setFocus();
}

void PageStack::turnPage(int steps)
{
    int index = m_tabs->currentIndex();
    do {
        index = (index + steps + m_tabs->count()) % m_tabs->count();
    } while (!m_tabs->isTabVisible(index));
    showPageAt(index);
}

void PageStack::goTo(const Location& location)
{
    if (const std::optional<int> index = indexOf(location.pageId())) {
        showPageAt(*index);
        currentPage().goTo(location);
    }
}

Location PageStack::location() const
{
    Location location = currentPage().location();
    location.page = currentId();
    return location;
}

const std::string& PageStack::currentId() const
{
    return m_entries.at(static_cast<std::size_t>(m_tabs->currentIndex())).kind.id;
}

Page& PageStack::currentPage() const
{
    return *static_cast<Page*>(currentWidget());
}

UiCommands PageStack::commands()
{
    UiCommands commands;
    UiCommands turning;
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (!m_tabs->isTabVisible(index))
            continue;

        const auto showIt = [this, index] { showPageAt(index); };
        for (UiCommand& command : pageAt(index).commands()) {
            if (command.run && index != m_tabs->currentIndex()) {
                command.run = [showIt, run = command.run] {
                    showIt();
                    run();
                };
            }
            commands.push_back(std::move(command));
        }
        const QString title = toQString(m_entries.at(static_cast<std::size_t>(index)).kind.title);
        turning.push_back({.title = tr("Go to %1").arg(title), .keys = keysOfPage(index), .run = showIt});
    }

    turning.push_back(
        {.title = tr("Go to the next page"), .keys = {QKeySequence("Ctrl+PgDown")}, .run = [this] { turnPage(1); }});
    turning.push_back(
        {.title = tr("Go to the previous page"), .keys = {QKeySequence("Ctrl+PgUp")}, .run = [this] { turnPage(-1); }});
    addSection(commands, tr("Window"), std::move(turning));
    return commands;
}

} // namespace faultline::widgets
