#pragma once

#include "app/gui/case_opener.h"
#include "app/gui/history_of_places.h"
#include "core/hosts/devices/device_reader.h"
#include "widgets/shell/rail.h"

namespace faultline::app {

class ChipsController;
class HostController;

/// Takes the window to a `Location`, and back. Links, notes, menus, the rail and screenshots all come through here.
/// It makes the screens that need no case when they are first wanted.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const WindowContext& context, CurrentCase& current, CaseOpener& opener);

    /// The pages of a case, the screens that need none, and `notes`: the timeline beside the list of notes.
    static std::vector<std::string> pageIds();

    /// `keys` opens the sheet of keys. While no case is open, a page of a case says what to open.
    void goTo(const Location& location);
    /// To the page that was last shown under this entry of the rail.
    void goToEntry(widgets::RailEntry entry);
    void goBack();
    void goForward();

    const HistoryOfPlaces& history() const { return m_history; }

    Location here() const;
    widgets::RailEntry currentEntry() const;

    /// Before a host or a chip is first shown. It names the program that calls DCMI, and how long to wait for that.
    void setDeviceReader(hosts::DeviceReader reader) { m_deviceReader = std::move(reader); }

    /// Null unless the chips are in view.
    ChipsController* chipsInView() const;
    /// Makes its screens anew, in the language of now. False if one had to stay, since work is running on it.
    bool retranslate();
    /// Asks, if a capture or a stress test is running.
    bool mayQuit();

signals:
    /// Another page is in view, or other pages have data.
    void moved();
    void keysWanted();
    void folderWanted();
    void filesWanted();

private:
    void show(const Location& location);
    void showInCase(CaseView& view, const Location& location);
    void showWithoutCase(const Location& location);
    void showHosts(const QString& pane);
    void showChips(std::optional<std::int64_t> chip);
    void showComparison(const Location& location);
    void followCase();

    WindowContext m_context;
    CurrentCase& m_current;
    CaseOpener& m_opener;
    hosts::DeviceReader m_deviceReader;
    HistoryOfPlaces m_history;
    Path m_pathOfCase; ///< The history is of this case.
    HostController* m_hosts = nullptr;
    ChipsController* m_chips = nullptr;
    widgets::Page* m_comparison = nullptr; ///< For comparing without a case.
    QWidget* m_withoutCase = nullptr;      ///< Stands in for a page of a case.
    std::string m_pageWithoutCase;
};

} // namespace faultline::app
