#pragma once

#include "widgets/parts/ui_command.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace faultline::widgets {

/// A popup that finds a command by the words of its title. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    /// Lists the commands that can run now.
    CommandPalette(UiCommands commands, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listMatches();
    void runCurrent();

    UiCommands m_commands;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

/// Opens a sheet with every command that has a key or a gesture.
void showControlsSheet(const UiCommands& commands, QWidget* window);

} // namespace faultline::widgets
