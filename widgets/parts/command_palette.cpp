#include "widgets/parts/command_palette.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/rich_text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

#include <utility>

namespace faultline::widgets {
namespace {

/// In two columns of about the same length. A section is not split.
QString controlsHtml(UiCommands commands)
{
    std::erase_if(commands,
                  [](const UiCommand& command) { return command.keys.isEmpty() && command.gesture.isEmpty(); });

    QString html = "<table width='100%'><tr><td width='50%'><table>";
    QString section;
    bool isSecondColumn = false;
    for (std::size_t row = 0; row < commands.size(); ++row) {
        const UiCommand& command = commands[row];
        if (std::exchange(section, command.section) != command.section) {
            if (row * 5 >= commands.size() * 2 && !std::exchange(isSecondColumn, true))
                html += "</table></td><td width='50%'><table>";
            html += QString("<tr><td colspan='2' style='padding-top:8px'><b>%1</b></td></tr>").arg(escaped(section));
        }

        QStringList controls = {command.keysText(), command.gesture};
        controls.removeAll(QString());
        html += QString("<tr><td class='label'>%1</td><td>%2</td></tr>")
                    .arg(escaped(command.title), escaped(controls.join(", ")));
    }
    return html + "</table></td></tr></table>";
}

} // namespace

CommandPalette::CommandPalette(UiCommands commands, QWidget* window)
    : QFrame(window, Qt::Popup),
      m_commands(std::move(commands)),
      m_words(named(new QLineEdit, tr("Command"))),
      m_list(named(new QTreeWidget, tr("Commands")))
{
    std::erase_if(m_commands, [](const UiCommand& command) { return !command.canRun(); });
    setObjectName("commandPalette");
    setAttribute(Qt::WA_DeleteOnClose);
    m_words->setPlaceholderText(tr("Type a command"));
    m_words->installEventFilter(this);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    connect(m_words, &QLineEdit::textChanged, this, &CommandPalette::listMatches);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    listMatches();

    resize(QSize(600, 420).boundedTo(window->size()));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 56)));
    show();
    m_words->setFocus();
}

void CommandPalette::listMatches()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    m_list->clear();
    for (std::size_t index = 0; index < m_commands.size(); ++index) {
        const UiCommand& command = m_commands[index];
        const auto occurs = [&](const QString& word) { return command.title.contains(word, Qt::CaseInsensitive); };
        if (!std::ranges::all_of(words, occurs))
            continue;

        auto* item = new QTreeWidgetItem(m_list, {command.title, command.keysText()});
        item->setData(0, Qt::UserRole, qulonglong{index});
        item->setForeground(1, Theme::current().dimText);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    if (!m_list->currentItem())
        (new QTreeWidgetItem(m_list, {tr("No command has these words.")}))->setFlags(Qt::NoItemFlags);
}

void CommandPalette::runCurrent()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    if (!item)
        return;

    // Later, since the command may open a dialog or close what the others refer to.
    QMetaObject::invokeMethod(parentWidget(), m_commands.at(item->data(0, Qt::UserRole).toULongLong()).run,
                              Qt::QueuedConnection);
    close();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;

    QCoreApplication::sendEvent(m_list, event);
    return true;
}

void showControlsSheet(const UiCommands& commands, QWidget* window)
{
    auto* text = named(new RichText(16), CommandPalette::tr("Keyboard and Mouse"));
    text->setWriter([html = controlsHtml(commands)](const Theme&) { return html; });

    auto* sheet = new QDialog(window);
    sheet->setObjectName("controlsSheet");
    sheet->setWindowTitle(CommandPalette::tr("Keyboard and Mouse"));
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    tightColumn(sheet, {text});
    sheet->resize(QSize(1150, 760).boundedTo(window->size() * 0.92));
    sheet->open();
}

} // namespace faultline::widgets
