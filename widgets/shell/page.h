#pragma once

#include "core/case/query/location.h"
#include "widgets/parts/exhibits.h"
#include "widgets/parts/ui_command.h"
#include "widgets/shell/case_snapshot.h"
#include "widgets/shell/rail.h"

#include <QWidget>

#include <functional>
#include <string>
#include <vector>

namespace faultline::chips {
struct NamedHost;
} // namespace faultline::chips

namespace faultline::widgets {

class Marks;
class Notebook;
class SharedScope;

/// What the pages of one case share. All of it outlives them.
struct PageContext {
    Notebook& notebook;
    Marks& marks;
    SharedScope& scope;

    // These renew the diagnosis, which then arrives as a snapshot.
    std::function<void(std::optional<Nanos>)> chooseUtcOffset; ///< Nothing means: infer it.
    std::function<void(const chips::NamedHost&)> nameHost;
};

/// A page of a case. Its constructor makes the widgets, and `refresh` fills them from the snapshot. It lives as long
/// as the case is open, and knows no other page: to lead somewhere, it emits `navigate`.
class Page : public QWidget, public ExhibitHost {
    Q_OBJECT

public:
    void setTitle(const Message& title);

    /// Before the page is first shown, and whenever there is a newer one.
    void setSnapshot(CaseSnapshot snapshot);

    /// By default these restore and tell the values of the page's `Choice` controls.
    virtual void goTo(const Location& location);
    virtual Location location() const;

    /// On what is selected; by default on the whole case.
    virtual void writeNote();

    /// For the command palette and the sheet of keys.
    virtual UiCommands commands() const { return {}; }

    bool takesExhibits() const override;
    void addToReport(const Note& exhibit) override;

signals:
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

protected:
    /// Empty on a page that is shown without a case, as Compare can be.
    const CaseSnapshot& snapshot() const { return m_snapshot; }

    /// By default the page is refreshed if the case itself has changed, and not for a new diagnosis. It must keep the
    /// user's place, filters and selection. `earlier` is empty the first time.
    virtual void takeSnapshot(const CaseSnapshot& earlier);

    /// Starts the work that fills the page.
    virtual void refresh() {}

    /// At once if the page is in view, else when it comes into view.
    void refreshWhenShown();

    /// When the page next comes into view.
    void markStale() { m_isStale = true; }

    /// What a report says under a chart or a table of this page. By default, the choices that can be seen.
    virtual std::vector<Message> summaries() const;

    /// Passes on a part's signals `navigate` and `failed`.
    template<typename Part>
    void forwardFrom(const Part* part)
    {
        connect(part, &Part::navigate, this, &Page::navigate);
        connect(part, &Part::failed, this, &Page::failed);
    }

    void showEvent(QShowEvent* event) override;

private:
    Message m_title;
    CaseSnapshot m_snapshot;
    bool m_isStale = true;
};

/// An entry in the list of pages.
struct PageKind {
    std::string id; ///< For `Location::page` and `screenshot --page`. Notes store it.
    Message title;
    RailEntry entry = RailEntry::Speed;
    int key = 0; ///< The digit that shows it, with Ctrl. 0 for none.
    std::function<Page*(const PageContext&)> make;

    std::string analysis; ///< The id of the analysis whose generic page it replaces, if there is one.

    /// Whether the case has data for it. Null if every case has. Without data it gets no tab, and says what to record.
    std::function<bool(const CaseSnapshot&)> applies;

    /// A number to show beside the title, unless it is 0. It may be null.
    std::function<std::size_t(const CaseSnapshot&)> count;

    /// Only a page that concludes nothing may be shown while an import still adds to the case.
    bool showsPartialCase = false;
};

/// For `PageKind::make`.
template<typename PageType>
Page* makePage(const PageContext& context)
{
    return new PageType(context);
}

} // namespace faultline::widgets
