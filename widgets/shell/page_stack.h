#pragma once

#include "widgets/shell/page.h"

#include <QStackedWidget>

#include <optional>
#include <string>
#include <vector>

class QTabBar;

namespace faultline::widgets {

/// The pages of one case and their tabs. A page is made when it is first wanted, and then stays.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(std::vector<PageKind> kinds, PageContext context, CaseSnapshot snapshot);

    /// The caller must give it a parent.
    QTabBar* tabs() const { return m_tabs; }

    const CaseSnapshot& snapshot() const { return m_snapshot; }

    void setSnapshot(const CaseSnapshot& snapshot);

    bool hasPage(const std::string& id) const { return indexOf(id).has_value(); }

    /// Does nothing if there is no such page.
    void goTo(const Location& location);
    Location location() const;

    const std::string& currentId() const;
    Page& currentPage() const;

    /// Going to each page, and all that the pages can do.
    UiCommands commands();

signals:
    /// After it has its first snapshot, and before it is shown.
    void pageMade(faultline::widgets::Page* page);

    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    struct Entry {
        PageKind kind;
        Page* page = nullptr; ///< Null until it is wanted.
    };

    std::optional<int> indexOf(const std::string& id) const;
    Page& pageAt(int index);
    void showPageAt(int index);
    void turnPage(int steps);
    void updateTabs();

    std::vector<Entry> m_entries; ///< In the order of the tabs.
    PageContext m_context;
    CaseSnapshot m_snapshot;
    QTabBar* m_tabs;
};

} // namespace faultline::widgets
