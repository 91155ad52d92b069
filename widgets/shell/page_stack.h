#pragma once

#include "widgets/shell/case_snapshot.h"
#include "widgets/shell/page.h"

#include <QStackedWidget>

class QTabBar;

namespace faultline::widgets {

/// The pages of one case, and the tabs of those that share an entry of the rail. A page is made when it is first
/// wanted, and then stays. Tabs and keys only emit `navigate`, so that Back knows of every turn.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(std::vector<PageKind> kinds, PageContext context, CaseSnapshot snapshot);

    /// The caller must give it a parent. It is hidden while the entry of the rail has only one page.
    QTabBar* tabs() const { return m_tabs; }

    const CaseSnapshot& snapshot() const { return m_snapshot; }

    void setSnapshot(const CaseSnapshot& snapshot);

    bool hasPage(const std::string& id) const { return indexOf(id).has_value(); }

    /// Does nothing if there is no such page.
    void goTo(const Location& location);
    Location location() const;
    const std::string& currentId() const;
    Page& currentPage() const;

    /// Of every page that has been made.
    std::vector<Location> allLocations() const;
    /// Each page goes there when it is made.
    void startAt(const std::vector<Location>& locations);

    RailEntry currentEntry() const { return m_entries.at(m_current).kind.entry; }

    bool hasData(RailEntry entry) const;
    std::size_t countOf(RailEntry entry) const;
    /// The page of that entry that was shown last, or else its first.
    std::string pageOf(RailEntry entry) const;

    /// Going to each page, and all that the pages can do.
    UiCommands commands();

signals:
    /// After it has its first snapshot, and before it is shown.
    void pageMade(faultline::widgets::Page* page);
    /// Another page is shown, or other pages have data.
    void pagesChanged();
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    struct Entry {
        PageKind kind;
        Page* page = nullptr; ///< Null until it is wanted.
        bool hasData = false;
        std::optional<Location> start;
    };

    std::optional<std::size_t> indexOf(const std::string& id) const;
    Page& pageAt(std::size_t index);
    bool mustWait(std::size_t index) const;
    Page& waitingPage();
    void askForPage(std::size_t index);
    void turnPage(bool isForward);
    void checkForData();
    void updateTabs();

    std::vector<Entry> m_entries;
    std::size_t m_current = 0;
    std::map<RailEntry, std::size_t> m_lastShown;
    std::vector<std::size_t> m_tabbed; ///< The entry of each tab.
    PageContext m_context;
    CaseSnapshot m_snapshot;
    QTabBar* m_tabs;
    Page* m_waitingPage = nullptr; ///< Stands in for a page that needs the whole case.
};

} // namespace faultline::widgets
