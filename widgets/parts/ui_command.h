#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QKeyEvent;

namespace faultline::widgets {

/// Something that the user can do. Keys, menus, the palette and the help sheet are all made from lists of these.
struct UiCommand {
    QString title;
    QList<QKeySequence> keys;
    std::function<void()> run;         ///< Null for what only the mouse can do.
    std::function<bool()> isAvailable; ///< Null if it always is.
    QString gesture;
    std::function<void(double seconds)> hold; ///< Goes on while its key is held.
    bool isInMenu = false;
    QString section;

    bool canRun() const { return run && (!isAvailable || isAvailable()); }

    bool matches(const QKeyEvent& event) const;

    /// "K, Shift+M"
    QString keysText() const;
};

using UiCommands = std::vector<UiCommand>;

/// Adds `commands` under a heading.
void addSection(UiCommands& list, const QString& section, UiCommands commands);

} // namespace faultline::widgets
