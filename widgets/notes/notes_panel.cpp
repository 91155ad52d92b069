#include "widgets/notes/notes_panel.h"

#include "core/workspace/notes/note_table.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/notes/note_editor.h"

#include <QAction>
#include <QEvent>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPainter>
#include <QScrollBar>
#include <QStackedWidget>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QUndoStack>

namespace faultline::widgets {

namespace {

enum NoteRole : std::uint16_t { UidRole = Qt::UserRole, SubjectRole, BylineRole, ColourRole };

/// The subject, the text and the byline, beside a bar of the note's colour.
class NoteDelegate : public QStyledItemDelegate {
public:
    explicit NoteDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {0, textHeight(option, index) + 2 * option.fontMetrics.height() + 4 * gap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const QRect cell = option.rect;
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(cell, theme.tinted(theme.accent, 0.16F));
        painter->fillRect(cell.left() + gap, cell.top() + gap, 4, cell.height() - 2 * gap,
                          index.data(ColourRole).value<QColor>());
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, theme.rule);

        QRect box(cell.left() + indent, cell.top() + gap, textWidth(), option.fontMetrics.height());
        const auto drawLine = [&](NoteRole role) {
            painter->setPen(theme.dimText);
            painter->drawText(box, Qt::TextSingleLine,
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, box.width()));
        };
        drawLine(SubjectRole);

        const QRect body(box.left(), box.bottom() + gap, box.width(), textHeight(option, index));
        painter->setPen(theme.text);
        painter->drawText(body, Qt::TextWordWrap, index.data().toString());
        box.moveTop(body.bottom() + gap);
        drawLine(BylineRole);
    }

private:
    static constexpr int gap = 4;
    static constexpr int indent = 16;
    static constexpr int maxLines = 6;

    int textWidth() const { return m_list.viewport()->width() - indent - 2 * gap; }

    int textHeight(const QStyleOptionViewItem& option, const QModelIndex& index) const
    {
        const QString text = index.data().toString();
        const QRect needed = option.fontMetrics.boundingRect(0, 0, textWidth(), 0, Qt::TextWordWrap, text);
        return text.isEmpty() ? 0 : std::min(needed.height(), maxLines * option.fontMetrics.lineSpacing());
    }

    const QListWidget& m_list;
};

} // namespace

NotesPanel::NotesPanel(Notebook& notebook, QWidget* parent)
    : QWidget(parent), m_notebook(notebook), m_list(named(new QListWidget, tr("Notes"))), m_stack(new QStackedWidget)
{
    m_list->setObjectName("notes");
    m_list->setAccessibleName(tr("Notes"));
    m_list->setItemDelegate(new NoteDelegate(m_list));
    m_list->viewport()->installEventFilter(this);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(tr("Show"), Qt::Key_Return, this, &NotesPanel::chooseCurrent);
    m_list->addAction(tr("Edit…"), Qt::Key_F2, this, &NotesPanel::editCurrent);
    m_list->addAction(tr("Delete"), Qt::Key_Delete, this, &NotesPanel::removeCurrent);
    for (QAction* action : m_list->actions())
        action->setShortcutContext(Qt::WidgetShortcut);

    m_stack->addWidget(m_list);
    m_stack->addWidget(emptyState(tr("No notes yet"),
                                  tr("Ctrl+N writes one on what is selected. A right click on a chart or table adds it "
                                     "to the report.")));
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    tightColumn(this, {makeButtons(), m_stack});

    connect(m_list, &QListWidget::itemClicked, this, &NotesPanel::chooseCurrent);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &NotesPanel::editCurrent);
    connect(&m_notebook, &Notebook::changed, this, &NotesPanel::refill);
    refill();
}

/// The height of a note follows the width of the list.
bool NotesPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_list->doItemsLayout();
    return false;
}

QWidget* NotesPanel::makeButtons()
{
    QUndoStack& history = m_notebook.history();
    QToolButton* edit = flatButton(tr("Edit"), tr("Edit the note (F2)"), [this] { editCurrent(); });
    QToolButton* remove = flatButton(tr("Delete"), tr("Delete the note (Del)"), [this] { removeCurrent(); });
    QToolButton* undo =
        flatButton(tr("Undo"), tr("Undo the last change of a note (Ctrl+Z)"), [&history] { history.undo(); });
    QToolButton* redo = flatButton(tr("Redo"), tr("Redo it (Ctrl+Shift+Z)"), [&history] { history.redo(); });

    const auto enable = [=, this, &history] {
        edit->setEnabled(m_list->currentItem() != nullptr);
        remove->setEnabled(m_list->currentItem() != nullptr);
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
    };
    enable();
    connect(m_list, &QListWidget::currentRowChanged, edit, enable, Qt::QueuedConnection);
    connect(&history, &QUndoStack::indexChanged, edit, enable);
    return toolRow(
        {flatButton(tr("New…"), tr("Write a note on the whole case"), [this] { askForNote({}, *this); }), edit, remove},
        {undo, redo});
}

void NotesPanel::refill()
{
    constexpr qsizetype longestShown = 1000;
    const QVariant chosen = m_list->currentIndex().data(UidRole);
    const int scroll = m_list->verticalScrollBar()->value();
    m_list->clear();

    for (const Note& note : m_notebook.notes()) {
        const QString about =
            toQString(workspace::describeAnchor(m_notebook.source(), note.anchor)).left(longestShown).simplified();
        auto* item = new QListWidgetItem(toQString(note.text).left(longestShown), m_list);
        item->setData(UidRole, QByteArray::fromStdString(note.uid));
        item->setData(SubjectRole, note.isExhibit() ? tr("In the report · %1").arg(about) : about);
        item->setData(BylineRole, toQString(document::bylineOf(note)));
        item->setData(ColourRole, QColor(note.colour));
        item->setToolTip(
            plainTooltip((about + '\n' + toQString(note.text) + '\n' + toQString(note.filterSummary)).trimmed()));
        if (item->data(UidRole) == chosen)
            m_list->setCurrentItem(item);
    }

    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scroll);
    m_stack->setCurrentIndex(m_list->count() > 0 ? 0 : 1);
}

const Note* NotesPanel::current() const
{
    return m_notebook.find(m_list->currentIndex().data(UidRole).toByteArray().toStdString());
}

/// The keys stay with the list, so that one can go on to the next note.
void NotesPanel::chooseCurrent()
{
    if (const Note* note = current()) {
        emit navigate(Location::of(*note));
        m_list->setFocus();
    }
}

void NotesPanel::editCurrent()
{
    if (const Note* note = current())
        new NoteEditor(*note, *this);
}

void NotesPanel::removeCurrent()
{
    if (const Note* note = current())
        m_notebook.remove(std::string(note->uid));
}

} // namespace faultline::widgets
