#pragma once

#include "app/gui/case_opener.h"
#include "core/hosts/devices/device_reader.h"

#include <QObject>

#include <string>
#include <vector>

namespace faultline::widgets {
class ComparePage;
} // namespace faultline::widgets

namespace faultline::app {

class ChipsController;
class HostController;

/// Takes the window to a `Location`. Links, notes, menus and screenshots all come through here. It makes the screens
/// that need no case when they are first wanted.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const WindowContext& context, CurrentCase& current, CaseOpener& opener);

    /// The pages of a case, the screens that need none, and `notes`: the timeline beside the list of notes.
    static std::vector<std::string> pageIds();

    /// A page of a case is passed over while none is open. `keys` opens the sheet of keys.
    void goTo(const Location& location);

    /// Before a host or a chip is first shown. It names the program that calls DCMI, and how long to wait for that.
    void setDeviceReader(hosts::DeviceReader reader) { m_deviceReader = std::move(reader); }

    /// Null unless the chips are in view.
    ChipsController* chipsInView() const;

    /// Asks, if a capture or a stress test is running.
    bool mayQuit();

signals:
    void keysWanted();

private:
    void showCaseOrWelcome();
    void showInCase(CaseView& view, const Location& location);
    void showHosts(const QString& pane);
    void showChips(std::optional<std::int64_t> chip);
    void showComparison(const Location& location);

    WindowContext m_context;
    CurrentCase& m_current;
    CaseOpener& m_opener;
    hosts::DeviceReader m_deviceReader;
    HostController* m_hosts = nullptr;
    ChipsController* m_chips = nullptr;
    widgets::ComparePage* m_comparison = nullptr; ///< For comparing without a case.
};

} // namespace faultline::app
