#include "widgets/parts/ui_command.h"

#include <QKeyEvent>

namespace faultline::widgets {

/// Whether a sign such as `?` or `/` needs Shift depends on the keyboard, so for signs Shift does not count.
bool UiCommand::matches(const QKeyEvent& event) const
{
    const auto key = static_cast<Qt::Key>(event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key());
    const bool isSign = key < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(key));
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    if (isSign)
        modifiers &= ~Qt::ShiftModifier;
    return keys.contains(QKeySequence(QKeyCombination(modifiers, key)));
}

QString UiCommand::keysText() const
{
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts << key.toString().replace("Return", "Enter");
    return texts.join(", ");
}

void addSection(UiCommands& list, const QString& section, UiCommands commands)
{
    for (UiCommand& command : commands) {
        command.section = section;
        list.push_back(std::move(command));
    }
}

} // namespace faultline::widgets
